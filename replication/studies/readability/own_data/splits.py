"""A split that keeps related sentences on one side."""

import warnings

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedGroupKFold

from replication.tables.columns import BadTable, bad_cell, quoted
from replication.tables.texts import folded

FOLDS = 20  # so that a share is met to within 0.025


def group_numbers(cells: pd.Series) -> np.ndarray:
    """A row without a group is one of its own."""
    names = cells.map(folded).to_numpy()
    return np.where(names == "", -1 - np.arange(len(names)), pd.factorize(names)[0])


def drawn_parts(levels: np.ndarray, groups: np.ndarray, shares: dict[str, float], seed: int) -> np.ndarray:
    """Whole groups for each named part, as evenly over the levels as they allow. The rest is for training."""
    if (count := len(set(groups))) < FOLDS:
        raise BadTable(f"the sentences to split are in {count} groups, and it takes {FOLDS}; give your own --split")
    names = [part for part, share in shares.items() for _ in range(max(1, round(share * FOLDS)))]
    parts = np.full(len(levels), "train", dtype=object)
    with warnings.catch_warnings(action="ignore"):  # that a level can't be in every fold, which it need not be
        folds = list(StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed).split(levels, levels, groups))
    # The splitter gives the largest groups to its first folds.
    for fold, (_, rows) in zip(np.random.default_rng(seed).permutation(FOLDS), folds, strict=True):
        parts[rows] = names[fold] if fold < len(names) else "train"
    return parts


def check_groups_are_whole(parts: pd.Series, groups: pd.Series) -> None:
    first = parts.groupby(group_numbers(groups)).transform("first")
    for row, group in groups[(parts != first).to_numpy()].items():
        raise bad_cell(row, groups.name, f"the group {quoted(group)} is in two parts of your split")
