"""A user's file as text. Legacy encodings can't be told apart, so none is guessed."""

import codecs
from collections.abc import Callable
from pathlib import Path

from replication.engine.errors import UsageError
from replication.tables.columns import BadTable

NAME_IT = "name its encoding with --encoding (cp1252 for Excel on Western Windows)"


def decoded(path: Path, encoding: str | None, place_after: Callable[[str], str]) -> str:
    """`place_after` names the row or line on which the given start of the text ends."""
    data = path.read_bytes()
    assumed = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        text = data.decode(encoding or assumed).removeprefix("\ufeff")
    except LookupError as error:
        raise UsageError(f"unknown encoding {encoding!r}") from error
    except UnicodeDecodeError as error:
        place = place_after(data[: error.start].decode(encoding or assumed, "replace"))
        raise BadTable(f"{place} is not text in {encoding or assumed.upper()}; save it as UTF-8", NAME_IT) from error
    if "\0" in text[:2]:  # as in UTF-16 without its mark, or UTF-32
        raise BadTable(f"{place_after('')} is not text in {encoding or assumed.upper()}; save it as UTF-8", NAME_IT)
    return text


def line_after(start: str) -> str:
    return f"line {len(f'{start}.'.splitlines())}"
