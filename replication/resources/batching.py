"""How many texts a parser gets at a time."""

import heapq
from collections.abc import Iterable
from itertools import accumulate

# spaCy's small pipeline takes about 3 KB of memory for each character of a batch.
CHARACTERS_AT_A_TIME = 300_000


def batch_size(texts: Iterable[str], usual: int) -> int:
    """Fewer than usual if that many of the longest texts would not fit."""
    totals = accumulate(heapq.nlargest(usual, map(len, texts)))
    return next((max(fitting, 1) for fitting, total in enumerate(totals) if total > CHARACTERS_AT_A_TIME), usual)
