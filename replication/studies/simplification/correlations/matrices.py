"""Figure 1: how the measures correlate with each other."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from replication.studies.simplification.correlations.correlation import Array, pearson

DRAWS = 100  # enough for a standard error


def matrix(values: pd.DataFrame) -> pd.DataFrame:
    """Over the measures that vary. A column is named TOOL:measure."""
    r, _ = pearson(values.to_numpy(float), values.to_numpy(float))
    varies = np.isfinite(r.diagonal())
    return pd.DataFrame(r[varies][:, varies], values.columns[varies], values.columns[varies])


def by_tool(r: pd.DataFrame) -> pd.DataFrame:
    """The mean |r| of each block, and its number of pairs of two different measures."""
    sizes = np.where(np.eye(len(r), dtype=bool), np.nan, abs(r.to_numpy()))
    tools = _tools(r)
    cells = pd.DataFrame({"tool": tools.repeat(len(r)), "with": np.tile(tools, len(r)), "size": sizes.ravel()})
    return cells.groupby(["tool", "with"], sort=False)["size"].agg(mean="mean", pairs="count").reset_index()


def mean_sizes(values: pd.DataFrame, weights: Array) -> pd.DataFrame:
    """The mean |r| of all pairs of measures, and by tool that of its own pairs less that of its pairs with others.

    The first row is of the data, and the others of the bootstrap's draws. An undefined value counts as the mean.
    """
    filled = ((values - values.mean()) / values.std()).fillna(0).to_numpy(np.float32)
    tools = pd.get_dummies(_tools(values), dtype=np.float32)
    members, rows = tools.to_numpy(), []
    for counts in np.column_stack([np.ones(len(values)), weights]).T:
        drawn = filled.repeat(counts.astype(int), axis=0)
        varies = np.ptp(drawn, axis=0) > 0
        sizes, own = abs(np.corrcoef(drawn[:, varies], rowvar=False, dtype=np.float32)), members[varies]
        measures = own.sum(axis=0)
        sums, pairs = own.T @ sizes @ own - np.diag(measures), np.outer(measures, measures) - np.diag(measures)
        with np.errstate(divide="ignore", invalid="ignore"):
            within = sums.diagonal() / pairs.diagonal()
            between = (sums.sum(axis=1) - sums.diagonal()) / (pairs.sum(axis=1) - pairs.diagonal())
        rows.append([sums.sum() / pairs.sum(), *(within - between)])
    return pd.DataFrame(rows, columns=["all", *tools.columns], dtype=float)


def draw(r: pd.DataFrame, title: str) -> Figure:
    figure = Figure(figsize=(7.5, 6.5), layout="constrained")
    axes = figure.subplots()
    figure.colorbar(axes.imshow(r, cmap="RdBu_r", vmin=-1, vmax=1, interpolation="nearest"), label="Pearson's r")
    places = pd.Series(range(len(r))).groupby(_tools(r), sort=False)
    for end in places.max().iloc[:-1]:
        for line in (axes.axhline, axes.axvline):
            line(end + 0.5, color="black", linestyle="--", linewidth=0.6)
    middles = places.mean()
    axes.set_xticks(middles, middles.index, rotation=45, ha="right")
    axes.set_yticks(middles, middles.index)
    axes.set_title(title)
    return figure


def _tools(r: pd.DataFrame) -> "pd.Index[str]":
    return pd.Index([name.partition(":")[0] for name in r.columns])
