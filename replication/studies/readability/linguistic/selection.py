"""Clustering correlated features, and keeping one of each cluster."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from scipy import stats
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

Tie = Literal["first", "last"]


@dataclass(frozen=True)
class Selection:
    distance: pd.DataFrame
    merges: np.ndarray
    clusters: pd.DataFrame  # feature, cluster, level_correlation, selected

    @property
    def selected(self) -> list[str]:
        return list(self.clusters.loc[self.clusters["selected"], "feature"])


def select(table: pd.DataFrame, levels: np.ndarray, cut: float, tie: Tie) -> Selection:
    table = drop_constant(table)
    rho = correlations(np.column_stack([table.to_numpy(), levels]))
    distance = pd.DataFrame(to_distance(rho[:-1, :-1]), index=table.columns, columns=table.columns)
    merges = link(distance)
    clusters = pd.DataFrame(
        {"feature": table.columns, "cluster": cut_tree(merges, cut), "level_correlation": rho[-1, :-1]}
    )
    return Selection(distance, merges, clusters.assign(selected=representatives(clusters, tie)))


def drop_constant(table: pd.DataFrame) -> pd.DataFrame:
    return table.loc[:, table.max() > table.min()]


def correlations(columns: np.ndarray) -> np.ndarray:
    # Rounded, so that duplicate features tie exactly and the same one wins on every machine.
    return np.asarray(np.corrcoef(stats.rankdata(columns, axis=0), rowvar=False)).round(12)


def to_distance(rho: np.ndarray) -> np.ndarray:
    distance: np.ndarray = 1 - np.abs(rho)
    return distance


def link(distance: pd.DataFrame) -> np.ndarray:
    return hierarchy.linkage(squareform(distance.to_numpy(), checks=False), method="complete")


def cut_tree(merges: np.ndarray, cut: float) -> np.ndarray:
    return hierarchy.fcluster(merges, cut, criterion="distance")


def representatives(clusters: pd.DataFrame, tie: Tie) -> np.ndarray:
    ordered = clusters if tie == "first" else clusters[::-1]
    return clusters.index.isin(ordered["level_correlation"].abs().groupby(ordered["cluster"]).idxmax())
