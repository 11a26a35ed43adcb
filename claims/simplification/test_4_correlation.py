import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replication import claim, for_each, within
from replication.studies.simplification.correlations import correlation, matrices, resampling

from .paper import DATASETS, MODES, sign_of_delta

CELLS_RECOMPUTED = 100


@claim(
    "simplification.correlation.modes",
    kind="method",
    checks=["correlations", "tool-correlations", "measures"],
    source="Section 4.2",
    needs=["pairs", "measures"],
)
class TestModes:
    """A measure is taken on the simplification (simp) and as the difference of the two sides (delta)."""

    def test_worked_example(self):
        measures = pd.DataFrame({"words": [2, 9, 5]}, index=["short", "long", "middling"])
        texts = pd.DataFrame({"original": ["long", "long"], "simplified": ["middling", "short"]})
        modes = correlation.modes(texts, measures, delta="original-simplified")
        assert modes["simp"]["words"].tolist() == [5, 2]
        assert modes["delta"]["words"].tolist() == [4, 7]

    def test_a_rounding_error_is_no_difference(self):
        measures, texts = pd.DataFrame({"mean": [0.1 + 0.2, 0.3]}), pd.DataFrame({"original": [0], "simplified": [1]})
        assert correlation.modes(texts, measures, delta="original-simplified")["delta"]["mean"].item() == 0

    @for_each(dataset=DATASETS)
    def test_this_run(self, simplification, row):
        pairs, measures = simplification["pairs"], simplification["measures"]
        by_text = measures["table"].rename(index=pairs["distinct"])
        original, simplified = (by_text.loc[pairs["texts"][side]].to_numpy() for side in ("original", "simplified"))
        np.testing.assert_array_equal(measures["simp"], simplified)
        np.testing.assert_allclose(measures["delta"], sign_of_delta(row) * (original - simplified), atol=1e-9)


@claim(
    "simplification.correlation.pearson",
    kind="method",
    checks=["correlations", "tool-correlations", "survey"],
    source="Figure 1",
    needs=["pairs", "measures", "survey"],
)
class TestPearson:
    """Coefficients are Pearson's r (stated for Figure 1, assumed for the tables), over texts and targets of the
    same row."""

    def check(self, values, targets, coefficients):
        assert len(coefficients) == values.shape[1] * targets.shape[1]
        targets = targets.reindex(values.index)
        for cell in coefficients.sample(min(CELLS_RECOMPUTED, len(coefficients)), random_state=0).itertuples():
            both = np.column_stack([values[cell.measure], targets[cell.target]]).astype(float)
            both = both[~np.isnan(both).any(axis=1)]
            assert cell.n == len(both)
            if len(both) < 3 or np.ptp(both, axis=0).min() == 0:
                assert np.isnan(cell.r)
            else:
                assert (cell.r, cell.p) == pytest.approx(tuple(stats.pearsonr(*both.T)), abs=1e-7), cell.measure

    @given(st.integers(0, 2**31))
    def test_any_table(self, seed):
        random = np.random.default_rng(seed)
        values = pd.DataFrame(random.exponential(size=(25, 3)), columns=list("abc")).assign(constant=0.1)
        targets = pd.DataFrame({"rating": values["a"] + random.normal(size=25)}).sample(frac=1, random_state=seed)
        values.loc[random.integers(25), "b"] = np.nan
        self.check(values, targets, correlation.correlate(values, targets))

    @within(scores="pairs")
    @for_each(dataset=DATASETS)
    def test_this_run(self, simplification):
        coefficients = simplification["survey"]["coefficients"].groupby("mode")
        for mode in MODES:
            self.check(
                simplification["measures"][mode], simplification["pairs"]["targets"], coefficients.get_group(mode)
            )


@claim("simplification.correlation.ranking", kind="method", checks=["survey"], source="Tables 1 to 4")
class TestRanking:
    """A panel lists the ten significant coefficients of largest size."""

    def test_worked_example(self):
        coefficients = pd.DataFrame({"r": [0.2, -0.4, 0.9, np.nan], "p": [0.01, 0.001, 0.05, np.nan]})
        assert correlation.strongest(coefficients, 0.05)["r"].tolist() == [-0.4, 0.2]

    @given(st.lists(st.tuples(st.floats(-1, 1), st.floats(0, 0.06)), min_size=15, max_size=30))
    def test_any_coefficients(self, cells):
        listed = correlation.strongest(pd.DataFrame(cells, columns=["r", "p"]), 0.05)
        assert listed["r"].abs().tolist() == sorted((abs(r) for r, p in cells if p < 0.05), reverse=True)[:10]


@claim(
    "simplification.correlation.best-of-many",
    kind="method",
    checks=["survey", "metrics-and-ratings"],
    source="Not in the paper",
)
class TestBestOfMany:
    """Our interval for the strongest measure allows for picking it, and for rows that share an original."""

    def test_unrelated_measures_rarely_exclude_zero(self, row):
        random = np.random.default_rng(0)
        originals = pd.Series(np.arange(150).repeat(2))
        values, targets = (pd.DataFrame(random.normal(size=(150, count)).repeat(2, axis=0)) for count in (30, 100))
        limits = resampling.simultaneous_intervals(values, targets, resampling.bootstrap_weights(originals, 200, 0))
        row.show({"false alarms in 100": (alarms := (limits.groupby("target")["least"].max() > 0).sum())})
        assert 1 <= alarms <= stats.binom.ppf(0.999, 100, 0.05)

    def test_one_measure_gets_fishers_interval(self):
        table = pd.DataFrame(np.random.default_rng(0).multivariate_normal([0, 0], [[1, -0.5], [-0.5, 1]], 2000))
        weights = resampling.bootstrap_weights(pd.Series(table.index), 1000, seed=0)
        limits = resampling.simultaneous_intervals(table[[0]], table[[1]], weights)
        low, high = stats.pearsonr(table[0], table[1]).confidence_interval()
        assert limits[["least", "most"]].iloc[0].tolist() == pytest.approx([-high, -low], abs=0.004)


@claim("simplification.figure1.means", kind="method", checks=["matrices"], source="Not in the paper")
def test_mean_sizes():
    """Our summary of Figure 1 is the mean |r| over pairs of two different measures, in the data and in each draw."""
    values = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 4)), columns=["A:a", "A:b", "B:c", "B:d"])
    weights = np.arange(30.0)[:, None] % 3
    tables = values, values.loc[values.index.repeat(weights[:, 0])]
    for table, (_, means) in zip(tables, matrices.mean_sizes(values, weights).iterrows(), strict=True):
        r = table.corr().abs().to_numpy()
        expected = [r[np.triu_indices(4, 1)].mean(), r[0, 1] - r[:2, 2:].mean(), r[2, 3] - r[:2, 2:].mean()]
        assert means[["all", "A", "B"]].tolist() == pytest.approx(expected, abs=1e-5)
