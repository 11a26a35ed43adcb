"""The arithmetic that the tools share."""

import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

WINDOW = 50


@dataclass(frozen=True)
class Arithmetic:
    """`undefined` is the value of an index with nothing to divide by. The tools write 0."""

    undefined: float

    def ratio(self, numerator: float, denominator: float) -> float:
        return numerator / denominator if denominator else self.undefined

    def mean(self, values: Iterable[float]) -> float:
        listed = list(values)
        return self.ratio(sum(listed), len(listed))

    def deviation(self, values: Sequence[float]) -> float:
        """The population's, not the sample's."""
        mean = self.mean(values)
        return math.sqrt(fmean((value - mean) ** 2 for value in values)) if values else self.undefined

    def simple_ttr(self, text: Sequence[Hashable]) -> float:
        return self.ratio(len(set(text)), len(text))

    def windowed_ttr(self, text: Sequence[Hashable], stride: int) -> float:
        windows = [text[start : start + WINDOW] for start in range(0, len(text) - WINDOW + 1, stride)]
        return fmean(map(self.simple_ttr, windows or [text]))


def ngrams(words: Sequence[str], length: int) -> list[tuple[str, ...]]:
    return list(zip(*(words[start:] for start in range(length)), strict=False))
