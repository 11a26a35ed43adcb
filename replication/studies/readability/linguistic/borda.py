"""One order of the features from the three classifiers' importances, and the concepts at its two ends."""

from typing import Literal

import pandas as pd

Tie = Literal["best-rank", "name"]


def rank(importance: pd.DataFrame, tie: Tie) -> pd.DataFrame:
    """Each classifier's ranks (1 is the most important) and their sum, the lowest sum first."""
    ranks = importance.rank(ascending=False).sort_index()
    ranking = ranks.assign(score=ranks.sum(axis=1), best=ranks.min(axis=1))
    order = ["score", "best"] if tie == "best-rank" else ["score"]
    return ranking.sort_values(order, kind="stable").drop(columns="best")


def concepts(ranking: pd.DataFrame, per_end: int) -> pd.DataFrame:
    """With too few features for both ends, each feature is a concept once."""
    top = ranking.index[:per_end].tolist()
    bottom = ranking.index[per_end:][-per_end:].tolist()
    return pd.DataFrame({"concept": top + bottom, "end": ["top"] * len(top) + ["bottom"] * len(bottom)})
