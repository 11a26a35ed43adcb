"""A cell as text, the same however it was typed or saved."""

import json
import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd

# The word lists are spelled with the typewriter's marks.
TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013", "''\"\"---")
# Controls other than spacing, soft hyphens, zero-width spaces, byte-order marks and halves of surrogate pairs.
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ud800-\udfff]")
EMPTY_LINE = re.compile(r"\n\s*\n")


def as_text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False)
    if isinstance(cell, float | np.floating) and cell.is_integer():
        return str(int(cell))
    return "" if pd.isna(cell) is True else str(cell)


def cleaned(cell: object) -> str:
    """A line for each paragraph. Only an empty line ends one, since a single break may be the cell's wrapping."""
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", as_text(cell))).translate(TYPOGRAPHY)
    paragraphs = EMPTY_LINE.split("\n".join(text.splitlines()))
    return "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))


def folded(cell: object) -> str:
    """For comparing headers and labels."""
    return " ".join(unicodedata.normalize("NFKC", cleaned(cell)).casefold().split())
