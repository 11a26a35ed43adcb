"""Laying text out for a terminal."""

import re
import shutil
import textwrap

from replication.harness.records import Table
from replication.harness.wording import show


def width() -> int:
    return max(shutil.get_terminal_size((120, 24)).columns, 80)


def wrap(text: str, lead: str = "") -> str:
    """With a hanging indent. Ids and `commands` stay whole, so that they can be copied."""
    glued = re.sub("`[^`]+`", lambda command: command[0].replace(" ", "\0"), text)
    hanging = " " * len(lead)
    return textwrap.fill(
        glued, width(), initial_indent=lead, subsequent_indent=hanging, break_on_hyphens=False, break_long_words=False
    ).replace("\0", " ")


def aligned(table: Table) -> str:
    lines = [table.columns, *([show(cell) for cell in row] for row in table.rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
