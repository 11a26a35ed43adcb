"""A coefficient and its p-value, where rows may share an original and most measures are far from normal."""

from typing import Literal

import numpy as np
import pandas as pd
from scipy import sparse, stats

from replication.studies.simplification.correlations.correlation import LEAST_VARIANCE, Array, p_value, pearson
from replication.studies.simplification.correlations.resampling import LEVEL, NEARLY_ONE

Method = Literal["pearson", "spearman", "kendall"]

# A measure is tested if it is defined for so many originals, and on such a share of the rows that have the target.
FEWEST_ORIGINALS = 10
LEAST_SHARE = 0.5
MEASURES_AT_A_TIME = 64
# The standard error of Kendall's z as a share of Spearman's, by Fieller, Hartley and Pearson (1957).
KENDALLS_ERROR = (0.437 / 1.06) ** 0.5


def coefficients(values: pd.DataFrame, target: pd.Series, originals: pd.Series, method: Method) -> pd.DataFrame:
    """By measure: r, n, the plain p, and for one that is tested, the p and the interval that allow for originals."""
    rated = target.notna()
    values, target, originals = values[rated], target[rated], originals[rated]
    members = sparse.csr_array((np.ones(len(target)), (pd.factorize(originals)[0], np.arange(len(target)))))
    starts = range(0, values.shape[1], MEASURES_AT_A_TIME)
    return pd.concat(_of_some(values.iloc[:, at : at + MEASURES_AT_A_TIME], target, members, method) for at in starts)


def _of_some(values: pd.DataFrame, target: pd.Series, members: sparse.csr_array, method: Method) -> pd.DataFrame:
    pearsons, n = (each[:, 0] for each in pearson(values.to_numpy(float), target.to_numpy(float)[:, None]))
    x, y = values.to_numpy(float), np.where(values.notna(), target.to_numpy(float)[:, None], np.nan)
    if method != "pearson":
        x, y = (_ranks(each) for each in (x, y))
    r, error, freedom, groups = _jackknife(x, y, members)
    r = np.where(np.isnan(pearsons), np.nan, r)
    with np.errstate(divide="ignore", invalid="ignore"):
        plain, of_originals = p_value(r, n), 2 * stats.t.sf(abs(_z(r)) / error, freedom)
    if method == "kendall":
        error = error * KENDALLS_ERROR
        for at in np.flatnonzero(np.isfinite(r)):
            known = np.isfinite(x[:, at])
            r[at], plain[at] = stats.kendalltau(x[known, at], y[known, at])
    is_tested = np.isfinite(r) & (groups >= FEWEST_ORIGINALS) & (n >= LEAST_SHARE * len(target))
    # The plain p is too small where rows share an original or an outlier meets an outlier, and the jackknife's where
    # the few rows that have a feature happen to agree. So a measure must pass both.
    p = np.maximum(plain, np.nan_to_num(of_originals, nan=1))
    margin = np.where(groups >= FEWEST_ORIGINALS, stats.t.ppf((1 + LEVEL) / 2, freedom) * error, np.nan)
    found = {"r": r, "p": np.where(is_tested, p, np.nan), "n": n.astype(int), "plain_p": plain}
    return pd.DataFrame(found | {"low": np.tanh(_z(r) - margin), "high": np.tanh(_z(r) + margin)}, values.columns)


def _jackknife(x: Array, y: Array, members: sparse.csr_array) -> tuple[Array, Array, Array, Array]:
    """For each pair of columns: r, the standard error of its z with one original left out at a time, the degrees of
    freedom, and the number of originals."""
    known = np.isfinite(x).astype(float)
    x, y = (
        np.nan_to_num((frame - frame.mean()) / frame.std(), posinf=0, neginf=0) for frame in map(pd.DataFrame, (x, y))
    )
    own = np.array([members @ each for each in (known, x, y, x * x, y * y, x * y)])  # by sum, original and measure
    total, has_rows = own.sum(axis=1, keepdims=True), own[0] > 0
    groups = has_rows.sum(axis=0)
    with np.errstate(divide="ignore", invalid="ignore"):
        left_out = _z(_r(total - own)) * has_rows
        spread = (((left_out - left_out.sum(axis=0) / groups) * has_rows) ** 2).sum(axis=0)
        # Where a few originals carry most of a measure's variance, only those few count.
        effective = total[3, 0] ** 2 / (own[3] ** 2).sum(axis=0)
        return _r(total)[0], np.sqrt(spread * (groups - 1) / groups), effective.clip(min=1), groups


def _r(sums: Array) -> Array:
    x, y, xx, yy, xy = sums[1:] / sums[0]
    variances = np.array([xx - x**2, yy - y**2])
    r = (xy - x * y) / np.sqrt(variances.prod(axis=0))
    return np.where((variances > LEAST_VARIANCE).all(axis=0), r.clip(-1, 1), np.nan)


def _z(r: Array) -> Array:
    return np.asarray(np.arctanh(r.clip(-NEARLY_ONE, NEARLY_ONE)))


def _ranks(columns: Array) -> Array:
    """Values that differ only by rounding are tied."""
    frame = pd.DataFrame(columns)
    return (frame / frame.abs().max().clip(lower=1e-300)).round(11).rank().to_numpy()
