"""Correlating each measure with each rating or metric."""

import itertools
import math

import numpy as np
import pandas as pd
from scipy import stats


def modes(texts: pd.DataFrame, measures: pd.DataFrame, delta: str) -> dict[str, pd.DataFrame]:
    """Each pair's measures in both modes. `measures` is indexed by text."""
    original, simplified = (measures.loc[texts[side]].set_axis(texts.index) for side in ("original", "simplified"))
    return {
        "simp": simplified,
        "delta": original - simplified if delta == "original-simplified" else simplified - original,
    }


def correlate(values: pd.DataFrame, targets: pd.DataFrame) -> pd.DataFrame:
    """Pearson's r over the rows, joined by index, on which both are defined. NaN where either is constant."""
    targets = targets.loc[values.index]
    rows = []
    for measure, target in itertools.product(values.columns, targets.columns):
        both = np.column_stack([values[measure], targets[target]])
        both = both[np.isfinite(both).all(axis=1)]
        r, p = stats.pearsonr(*both.T) if len(both) > 2 and np.ptp(both, axis=0).all() else (math.nan, math.nan)
        rows.append((measure, target, r, p, len(both)))
    return pd.DataFrame(rows, columns=["measure", "target", "r", "p", "n"])
