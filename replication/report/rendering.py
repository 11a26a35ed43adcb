"""report.json as a page, a Markdown summary and JUnit XML; one claim as text; all claims as a page of the manual."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from replication.engine.tasks import Settings
from replication.harness.outline import Placed
from replication.harness.records import ClaimRecord, Report, Verdict
from replication.harness.wording import counted, series, show
from replication.report import alarms, cells, details, downloads, findings, headlines, papers, plot, robustness, text
from replication.tables.pages import templates_in

TITLE = "Replication conformance report"

RENDERED = ("index.html", "summary.md", "junit.xml")

_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")  # illegal in XML, unsafe in a terminal
_MARKDOWN_SYNTAX = re.compile(r"([\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_]))")  # inside a word, _ is only a character


def render(report: Report) -> dict[str, str]:
    context = {"report": report, "run": report.run, "papers": papers.papers(report), "alarms": alarms.alarms(report)}
    return {name: _render(name, findings=findings.by_gravity(report), **context) for name in RENDERED}


def render_claim(claim: ClaimRecord, report: Report) -> str:
    (paper,) = (paper for paper in papers.papers(report) if paper.study == claim.study)
    return _render(
        "claim.txt",
        sentences=paper.sentences_of(claim),
        claim=claim,
        report=report,
        wrap=text.wrap,
        aligned=text.aligned,
    )


def render_rows(claim: ClaimRecord, report: Report) -> str:
    return _render("rows.txt", details=details.details(claim, report.claims), wrap=text.wrap)


def render_catalogue(studies: Mapping[str, Mapping[str, Sequence[Placed]]], settings: Settings) -> str:
    """`studies` gives the claims by the titles of their paper and section."""
    return _render("claims.md", studies=studies, settings=settings)


def _render(name: str, **context: object) -> str:
    environment = templates_in(Path(__file__).with_name("templates"))
    environment.filters |= {"show": show, "counted": counted, "series": series, "markdown": _as_markdown_text}
    environment.globals |= {
        "title": TITLE,
        "not_the_papers": alarms.NOT_THE_PAPERS,
        "verdicts": list(Verdict),
        "outcomes": list(papers.OUTCOMES),
        "headlines": headlines,
        "robustness": robustness,
        "downloads": downloads,
        "words_for": papers.words_for,
        "details_of": details.details,
        "printed_tables": cells.printed_tables,
        "plot_of": plot.plot,
        "plot_side": plot.SIDE,
    }
    return _CONTROL_CHARACTERS.sub("", environment.get_template(f"{name}.jinja").render(context))


def _as_markdown_text(words: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\1", " ".join(words.split()))
