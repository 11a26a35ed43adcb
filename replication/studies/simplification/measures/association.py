"""TAALES's n-gram indices: frequency, share among the most frequent, and strength of association."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from replication.studies.simplification.measures.arithmetic import Arithmetic, ngrams
from replication.studies.simplification.measures.lists import Norm

BAND = 10_000
BANDS = 10
# Each way to cut an n-gram in two: its length, and that of its first part.
CUTS = {"bi": (2, 1), "tri": (3, 1), "tri_2": (3, 2)}


def _delta_p(both: float, first: float, second: float, total: float) -> float:
    return both / first - (second - both) / (total - first)


# From the counts of the n-gram, its two parts and the corpus.
STRENGTHS: dict[str, Callable[[float, float, float, float], float]] = {
    "MI": lambda both, first, second, total: math.log(both * total / (first * second)),
    "MI2": lambda both, first, second, total: math.log(both**2 * total / (first * second)),
    "T": lambda both, first, second, total: (both - first * second / total) / math.sqrt(both),
    "DP": _delta_p,
    "AC": lambda both, first, second, total: _delta_p(both, first, second, total) * first,
}


@dataclass(frozen=True)
class Ngrams(Arithmetic):
    corpus: str
    counts: dict[int, Norm]  # by length, for 1 to 3

    def indices(self, texts: Sequence[Sequence[str]]) -> dict[str, list[float]]:
        return {f"{self.corpus}_{name}": values for name, values in [*self._frequency(texts), *self._strength(texts)]}

    def _frequency(self, texts: Sequence[Sequence[str]]) -> Iterator[tuple[str, list[float]]]:
        per_million = 1e6 / sum(self.counts[1].values())
        for length, short in {2: "bi", 3: "tri"}.items():
            counts = self.counts[length]
            grams = [list(map(" ".join, ngrams(text, length))) for text in texts]
            known = [[counts[gram] * per_million for gram in text if gram in counts] for text in grams]
            yield f"{short.title()}gram_Frequency", [self.mean(text) for text in known]
            yield f"{short.title()}gram_Frequency_Log", [self.mean(map(math.log10, text)) for text in known]
            ranked = sorted(counts, key=counts.__getitem__, reverse=True)
            for band in range(1, min(BANDS, len(ranked) // BAND) + 1):
                top = set(ranked[: band * BAND])
                yield f"{short}_prop_{band}0k", [self.mean(gram in top for gram in text) for text in grams]

    def _strength(self, texts: Sequence[Sequence[str]]) -> Iterator[tuple[str, list[float]]]:
        total = sum(self.counts[1].values())
        for short, (length, cut) in CUTS.items():
            known = [[found for gram in ngrams(text, length) if all(found := self._parts(gram, cut))] for text in texts]
            for name, strength in STRENGTHS.items():
                yield f"{short}_{name}", [self.mean(strength(*found, total) for found in text) for text in known]

    def _parts(self, gram: tuple[str, ...], cut: int) -> tuple[float, float, float]:
        both, first, second = (self.counts[len(part)].get(" ".join(part), 0) for part in (gram, gram[:cut], gram[cut:]))
        return both, first, second
