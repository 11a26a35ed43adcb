"""A cell as text, the same however it was typed or saved."""

import json
import re
import unicodedata
from typing import Any

import numpy as np
import pandas as pd

from replication.tables.paragraphs import paragraphs

# The word lists are spelled with the typewriter's marks.
TYPOGRAPHY = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2011\u2013", "''\"\"---")
DASH_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])\u2013(?=[^\W\d])")  # elsewhere an en dash is typed for a hyphen
# A terminal's colour codes, controls other than spacing, soft hyphens, zero-width spaces, byte-order marks and
# halves of surrogate pairs.
INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff\ud800-\udfff]")


def as_text(cell: Any) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False)
    if isinstance(cell, float | np.floating) and cell.is_integer():
        return str(int(cell))
    return "" if pd.isna(cell) is True else str(cell)


def cleaned(cell: object) -> str:
    """A line for each paragraph."""
    text = unicodedata.normalize("NFC", INVISIBLE.sub("", as_text(cell)))
    text = DASH_BETWEEN_WORDS.sub("\N{EM DASH}", text).translate(TYPOGRAPHY)
    return "\n".join(paragraphs(text)) if len(text.splitlines()) > 1 else " ".join(text.split())


def folded(cell: object) -> str:
    """For comparing headers and labels."""
    return " ".join(unicodedata.normalize("NFKC", cleaned(cell)).casefold().split())
