"""The search for the pairing of rows that gives a panel's printed values. The study itself knows only the file's."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

from replication.harness.tolerances import Correlation
from replication.simplification.correlation import pearson

OFFSETS = [0, 1, -1, 2, -2, 3, -3]
FINDERS = 2
SHUFFLES = 199
SIGNIFICANCE = 0.01


class Pairing(NamedTuple):
    """Which texts go with the target of row k. The default is the file's own pairing."""

    simplified: int = 0
    original: int = 0
    distinct: bool = False  # originals are counted once each, and not row by row

    def describe(self, mode):
        simplified, original = (f"k{offset:+}" if offset else "k" for offset in (self.simplified, self.original))
        minuend = f"distinct original {original}" if self.distinct else f"the original of row {original}"
        return f"{minuend} minus " * (mode == "delta") + f"the simplification of row {simplified}, with target k"


def family(mode):
    if mode == "simp":
        return [Pairing(offset) for offset in OFFSETS]
    return [Pairing(*choice) for choice in product(OFFSETS, OFFSETS, [False, True])]


@dataclass(frozen=True)
class Sides:
    """A panel's measures on both sides of each row, with a column for each cell."""

    mode: str
    original: np.ndarray
    simplified: np.ndarray
    first_rows: np.ndarray  # where each distinct original first appears

    def paired(self, pairing):
        """The values, and the rows of the targets that they go with."""
        originals = self.original[self.first_rows] if pairing.distinct else self.original
        start = max(0, -pairing.simplified, -pairing.original)
        stop = min(len(self.simplified) - max(pairing.simplified, 0), len(originals) - pairing.original)
        rows = np.arange(start, stop)
        simplified = self.simplified[rows + pairing.simplified]
        return simplified if self.mode == "simp" else originals[rows + pairing.original] - simplified, rows


@dataclass(frozen=True)
class Diagnosis:
    best: Pairing
    n: int
    cells: pd.DataFrame  # printed, best, aligned, finder, matches
    shuffled_matches: np.ndarray

    @property
    def p(self):
        return (1 + (self.shuffled_matches >= self.cells["matches"].sum()).sum()) / (1 + len(self.shuffled_matches))

    @property
    def is_significant(self):
        return self.p <= SIGNIFICANCE

    @property
    def is_affected(self):
        aligned_matches = (abs(self.cells["aligned"] - self.cells["printed"]) <= Correlation.DRIFT).sum()
        return self.cells["matches"].sum() > aligned_matches and self.is_significant


def diagnose(sides, target, printed, predicted=None):
    """The first cells of `printed` choose the pairing, and the others can only confirm it.

    With a pairing `predicted` from elsewhere nothing is chosen, and every cell can confirm it. The same search
    runs on shuffled targets. It has a fixed seed, since it is a yardstick and not a result.
    """
    random = np.random.default_rng(0)
    targets = np.column_stack([target, *(random.permutation(target) for _ in range(SHUFFLES))])
    pairings = [Pairing(), predicted] if predicted else family(sides.mode)
    finders = 0 if predicted else FINDERS
    r = np.array([pearson(values, targets[rows])[0] for values, rows in map(sides.paired, pairings)])
    gaps = np.nan_to_num(abs(r - printed.to_numpy()[:, None]), nan=2)  # by pairing, cell and target
    best = gaps[:, :finders].sum(axis=1).argmin(axis=0) if finders else np.full(targets.shape[1], 1)
    matches = gaps[best, :, np.arange(len(best))] <= Correlation.DRIFT
    cells = printed.to_frame("printed").assign(
        best=r[best[0], :, 0], aligned=r[0, :, 0], finder=np.arange(len(printed)) < finders, matches=matches[0]
    )
    return Diagnosis(pairings[best[0]], len(sides.paired(pairings[best[0]])[1]), cells, matches[1:].sum(axis=1))
