"""The paper's test: a t-test of the scores against chance, under one Bonferroni threshold."""

from typing import Literal

import numpy as np
import pandas as pd
from scipy import stats

ZeroVariance = Literal["limit", "untested"]

CHANCE = 0.5


def t_test(scores: np.ndarray, zero_variance: ZeroVariance) -> np.ndarray:
    """Two-sided p-values over the last axis."""
    repeats = scores.shape[-1]
    with np.errstate(divide="ignore", invalid="ignore"):
        t = (scores.mean(-1) - CHANCE) / (scores.std(-1, ddof=1) / np.sqrt(repeats))
    limit = (scores[..., 0] == CHANCE).astype(float) if zero_variance == "limit" else np.nan
    return np.where(np.ptp(scores, axis=-1) == 0, limit, 2 * stats.t.sf(np.abs(t), repeats - 1))


def bonferroni(alpha: float, plot_of_each_test: "pd.Series[str]") -> float:
    return alpha / int(plot_of_each_test.value_counts().max())


def decide(
    scores: np.ndarray,
    concepts: pd.DataFrame,
    alpha: float,
    one_plot_per: list[str],
    zero_variance: ZeroVariance,
) -> pd.DataFrame:
    """One row per concept, level (from 0) and layer (from 1)."""
    concept, level, layer = np.indices(scores.shape[:3]).reshape(3, -1)
    tests = concepts.iloc[concept].reset_index(drop=True)
    tests = tests.assign(level=level, layer=layer + 1, score=scores.mean(-1).ravel())
    tests["p"] = t_test(scores, zero_variance).ravel()
    tests["plot"] = tests[one_plot_per].astype(str).agg("/".join, axis=1) if one_plot_per else "all"
    tests["threshold"] = bonferroni(alpha, tests["plot"])
    tests["significant"] = tests["p"] < tests["threshold"]
    return tests
