"""The search for the pairing of rows that gives a panel's printed values. All other steps use the file's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from replication.studies.simplification.correlations.correlation import pearson
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.printed import Panel, Printed

OFFSETS = [0, 1, -1, 2, -2, 3, -3]
FINDERS = 2
SHUFFLES = 199
SIGNIFICANCE = 0.01
MATCH = 0.005  # as for a cell that holds
# These lists were found after the pairings had been fixed. Their cells go last, so that they can confirm them.
LATER_LISTS = {"elp", "bnc"}


class Pairing(NamedTuple):
    """Which texts go with the target of row k. The default is the file's own pairing."""

    simplified: int = 0
    original: int = 0
    distinct: bool = False  # originals are counted once each, and not row by row

    def describe(self, mode: str) -> str:
        simplified, original = (f"k{offset:+}" if offset else "k" for offset in (self.simplified, self.original))
        minuend = f"distinct original {original}" if self.distinct else f"the original of row {original}"
        subtrahend = f"the simplification of row {simplified}, with target k"
        return f"{minuend} minus {subtrahend}" if mode == "delta" else subtrahend


def family(mode: str) -> list[Pairing]:
    if mode == "simp":
        return [Pairing(offset) for offset in OFFSETS]
    return [Pairing(*choice) for choice in product(OFFSETS, OFFSETS, [False, True])]


@dataclass(frozen=True)
class Sides:
    """Measures on both sides of each row."""

    mode: str
    original: np.ndarray
    simplified: np.ndarray
    first_rows: np.ndarray  # where each distinct original first appears

    @classmethod
    def of(cls, measures: pd.DataFrame, names: pd.DataFrame, mode: str) -> "Sides":
        original, simplified = (measures.loc[names[side]].to_numpy() for side in ("original", "simplified"))
        return cls(mode, original, simplified, np.flatnonzero(~names["original"].duplicated()))

    def paired(self, pairing: Pairing) -> tuple[np.ndarray, np.ndarray]:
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
    def p(self) -> float:
        return float((1 + (self.shuffled_matches >= self.cells["matches"].sum()).sum()) / (1 + SHUFFLES))

    @property
    def is_significant(self) -> bool:
        return self.p <= SIGNIFICANCE

    @property
    def is_affected(self) -> bool:
        aligned_matches = (abs(self.cells["aligned"] - self.cells["printed"]) <= MATCH).sum()
        return self.is_significant and bool(self.cells["matches"].sum() > aligned_matches)

    def summary(self, panel: Panel) -> dict[str, Any]:
        return {
            "mode": panel.mode,
            "target": panel.target,
            "pairing": self.best,
            "n": self.n,
            "p": self.p,
            "significant": self.is_significant,
            "affected": self.is_affected,
            "shuffled_matches": self.shuffled_matches.tolist(),
        }


def diagnose(sides: Sides, target: np.ndarray, printed: pd.Series, predicted: Pairing | None = None) -> Diagnosis:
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
    matches = gaps[best, :, np.arange(len(best))] <= MATCH
    cells = printed.to_frame("printed").assign(
        best=r[best[0], :, 0], aligned=r[0, :, 0], finder=np.arange(len(printed)) < finders, matches=matches[0]
    )
    return Diagnosis(pairings[best[0]], len(sides.paired(pairings[best[0]])[1]), cells, matches[1:].sum(axis=1))


def diagnose_all(
    paper: Printed,
    panels: Sequence[Panel],
    names: pd.DataFrame,
    measures: pd.DataFrame,
    sources: Mapping[str, str],
    targets: pd.DataFrame,
) -> dict[Panel, Diagnosis]:
    """On the cells that we can compute, each with its `source`.

    A panel with too few cells for a search of its own is tried under the pairing of the other panels of its table
    and mode, if they agree.
    """

    def search(panel: Panel, predicted: Pairing | None = None) -> Diagnosis:
        ours = {variable: name for variable in panel.cells if (name := paper.locate_among_all(variable, sources))}
        # The search starts from the cells that are surest to be the tool's own values.
        doubtful = {name for name, each in FAMILIES.items() if each.stand_in} | LATER_LISTS
        order = sorted(ours, key=lambda variable: sources[ours[variable]] in doubtful)
        columns = [ours[variable] for variable in order]
        sides = Sides.of(measures[columns], names, panel.mode)
        found = diagnose(sides, targets[panel.target].to_numpy(), pd.Series(panel.cells)[order], predicted)
        return replace(found, cells=found.cells.assign(source=[sources[name] for name in columns]))

    alone = {panel: search(panel) for panel in panels}
    found = {}
    for panel, own in alone.items():
        alike = [each for other, each in alone.items() if (other.table, other.mode) == (panel.table, panel.mode)]
        agreed = {each.best for each in alike if each.is_significant}
        found[panel] = search(panel, agreed.pop()) if not own.is_significant and len(agreed) == 1 else own
    return found
