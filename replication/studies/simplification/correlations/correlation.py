"""Correlating each measure with each rating or metric."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import special
from threadpoolctl import ThreadpoolController

Array = NDArray[np.float64]

PANEL_LENGTH = 10
ROUNDING = 1e-12  # as a share of a measure's largest value
LEAST_VARIANCE = 1e-10  # as a share of the whole column's; less is rounding


def modes(names: pd.DataFrame, measures: pd.DataFrame, delta: str) -> dict[str, pd.DataFrame]:
    """Each pair's measures in both modes. `measures` is indexed by the names of the texts."""
    original, simplified = (measures.loc[names[side]].set_axis(names.index) for side in ("original", "simplified"))
    change = original - simplified if delta == "original-simplified" else simplified - original
    # The same words in another order sum to another last digit.
    return {"simp": simplified, "delta": change.mask(change.abs() <= ROUNDING * measures.abs().max(), 0)}


def correlate(values: pd.DataFrame, targets: pd.DataFrame) -> pd.DataFrame:
    """Pearson's r over the rows, joined by index, on which both are defined. NaN where either is constant."""
    r, n = pearson(values.to_numpy(float), targets.loc[values.index].to_numpy(float))
    cells = pd.MultiIndex.from_product([values.columns, targets.columns], names=["measure", "target"])
    return pd.DataFrame({"r": r.ravel(), "p": p_value(r, n).ravel(), "n": n.ravel().astype(int)}, cells).reset_index()


# These products are small. On a busy machine, threads that wait for each other make them six times slower.
@ThreadpoolController().wrap(limits=1, user_api="blas")  # type: ignore[untyped-decorator]
def pearson(left: Array, right: Array, weights: Array | float = 1.0) -> tuple[Array, Array]:
    """r and n for each column on the left with each on the right, or with one there under each column of weights."""
    (x, has_x), (y, has_y) = _standardised(left), _standardised(right)
    counted = has_y * weights
    n = has_x.T @ counted
    with np.errstate(divide="ignore", invalid="ignore"):
        mean_x, mean_y = x.T @ counted / n, has_x.T @ (y * counted) / n
        variance_x = (x**2).T @ counted / n - mean_x**2
        variance_y = has_x.T @ (y**2 * counted) / n - mean_y**2
        r = (x.T @ (y * counted) / n - mean_x * mean_y) / np.sqrt(variance_x * variance_y)
    defined = (n > 2) & (variance_x > LEAST_VARIANCE) & (variance_y > LEAST_VARIANCE)
    return np.where(defined, r.clip(-1, 1), np.nan), n


def p_value(r: Array | float, n: Array | float) -> Array:
    """Two-sided, for independent rows."""
    return np.asarray(special.betainc((n - 2) / 2, 0.5, 1 - np.square(r)))


def strongest(coefficients: pd.DataFrame, significance: float) -> pd.DataFrame:
    """What a panel lists, given the coefficients of its mode and target."""
    significant = coefficients[coefficients["p"] < significance]
    return significant.sort_values("r", key=abs, ascending=False, kind="stable").head(PANEL_LENGTH)


def _standardised(columns: Array) -> tuple[Array, Array]:
    """With 0 for what is missing, and which are not. Sums of raw squares would lose the digits that matter."""
    known = np.isfinite(columns)
    count = known.sum(axis=0).clip(min=1)
    centred = np.where(known, columns - np.where(known, columns, 0).sum(axis=0) / count, 0)
    scale = np.sqrt((centred**2).sum(axis=0) / count)
    varies = scale > ROUNDING * np.where(known, abs(columns), 0).max(axis=0, initial=0)
    return centred / np.where(varies, scale, np.inf), known.astype(float)
