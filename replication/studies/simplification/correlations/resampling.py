"""Intervals and chance levels. Rows that share an original are not independent, so they move together."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from replication.studies.simplification.correlations.correlation import Array, pearson

LEVEL = 0.95
NEARLY_ONE = 1 - 1e-9


def bootstrap_weights(originals: pd.Series, draws: int, seed: int) -> Array:
    """By row and draw, how often the row's original was drawn."""
    group, distinct = pd.factorize(originals)
    drawn = np.random.default_rng(seed).multinomial(len(distinct), [1 / len(distinct)] * len(distinct), size=draws)
    return drawn.T[group].astype(float)


def intervals(values: pd.DataFrame, targets: pd.DataFrame, originals: pd.Series, draws: int, seed: int) -> pd.DataFrame:
    """The percentile bootstrap over originals, of each measure's r with each target."""
    weights = bootstrap_weights(originals, draws, seed)
    bounds = []
    for target in targets.columns:
        r, _ = pearson(values.to_numpy(float), targets[[target]].to_numpy(float), weights)
        low, high = pd.DataFrame(r.T).quantile([(1 - LEVEL) / 2, (1 + LEVEL) / 2]).to_numpy()
        bounds.append(pd.DataFrame({"measure": values.columns, "target": target, "low": low, "high": high}))
    return pd.concat(bounds)


def simultaneous_intervals(values: pd.DataFrame, targets: pd.DataFrame, weights: Array) -> pd.DataFrame:
    """For each |r|, limits that hold for all of a target's measures at once, and so for the one picked as the best.

    They are Fisher's z, plus or minus its bootstrap error times the 95th percentile of the largest standardised error.
    """
    bounds = []
    for target in targets.columns:
        left, right = values.to_numpy(float), targets[[target]].to_numpy(float)
        z, drawn = (np.arctanh(pearson(left, right, each)[0].clip(-NEARLY_ONE, NEARLY_ONE)) for each in (1.0, weights))
        errors = pd.DataFrame((drawn - z).T)
        spread = errors.std().to_numpy()
        margin = (errors.abs() / spread).max(axis=1).quantile(LEVEL) * spread
        low, high = np.tanh(abs(z[:, 0]) - margin).clip(min=0), np.tanh(abs(z[:, 0]) + margin)
        bounds.append(pd.DataFrame({"measure": values.columns, "target": target, "least": low, "most": high}))
    return pd.concat(bounds)


def permute(originals: pd.Series, draws: int, seed: int) -> NDArray[np.intp]:
    """A column of row numbers for each draw. Originals with equally many rows trade them, in a random order."""
    random = np.random.default_rng(seed)
    blocks = pd.Series(range(len(originals))).groupby(originals.to_numpy(), sort=False).agg(list)
    orders = np.empty((len(originals), draws), dtype=np.intp)
    for _, alike in blocks.groupby(blocks.map(len)):
        rows = np.array(alike.tolist())
        for draw in range(draws):
            orders[rows, draw] = random.permuted(random.permutation(rows), axis=1)
    return orders


def chance_levels(values: pd.DataFrame, targets: pd.DataFrame, orders: NDArray[np.intp]) -> dict[str, float]:
    """For each target, the size that the best of all measures stays under in 95% of the permutations."""
    levels, values = {}, values.dropna(axis="columns", thresh=len(values) // 2)  # a few rows can give any r
    for target in targets.columns:
        r, _ = pearson(values.to_numpy(float), targets[target].to_numpy(float)[orders])
        levels[target] = float(np.quantile(np.nan_to_num(abs(r)).max(axis=0), LEVEL))
    return levels
