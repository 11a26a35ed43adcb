"""The one Jinja setup, in which a user's text stays text."""

from pathlib import Path

import jinja2


def templates_in(folder: Path) -> jinja2.Environment:
    """With page.html.jinja, the frame of a command's page."""
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, Path(__file__).with_name("templates")]),
        autoescape=jinja2.select_autoescape(["html.jinja", "xml.jinja"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
