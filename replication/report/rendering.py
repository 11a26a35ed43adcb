"""report.json as a page, a Markdown summary and JUnit XML."""

import re
from pathlib import Path

import jinja2

from replication.harness.records import Report
from replication.harness.row import show
from replication.report import headlines

# Near the top of every rendered file, so that a run can tell its own files from a user's.
SIGNATURE = "Replication conformance report"

RENDERED = ("index.html", "summary.md", "junit.xml")

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_MARKDOWN_SYNTAX = re.compile(r"([\\`*_\[\]<>|&~])")


def render(report: Report) -> dict[str, str]:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=jinja2.select_autoescape(["html.jinja", "xml.jinja"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"show": show, "markdown": _as_markdown_text}
    context = {"report": report, "run": report.run, "headlines": headlines, "signature": SIGNATURE}
    return {
        name: _ILLEGAL_IN_XML.sub("", environment.get_template(f"{name}.jinja").render(context)) for name in RENDERED
    }


def _as_markdown_text(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\1", " ".join(text.split()))
