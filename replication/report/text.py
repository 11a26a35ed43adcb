"""Laying text out for a terminal."""

import io
import re
import shutil
import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table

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


def aligned(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table without wrapping or markup. With no column names it has no header."""
    table = Table(*columns, box=None, pad_edge=False, show_header=bool(columns))
    for row in rows:
        table.add_row(*map(show, row))
    console = Console(file=io.StringIO(), width=10**6, markup=False, emoji=False, color_system=None)
    with console.capture() as captured:
        console.print(table)
    return "\n".join(line.rstrip() for line in captured.get().splitlines())
