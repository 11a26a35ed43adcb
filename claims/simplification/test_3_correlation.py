import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replication.harness.claim import claim
from replication.simplification import correlation

from .paper import FAMILIES

NEEDS = ["pairs", *FAMILIES.values(), *(f"{family}-correlations" for family in FAMILIES.values())]


@claim("simplification.correlation.modes", kind="method", source="Section 4.2", needs=NEEDS)
class TestModes:
    """A measure is taken on the simplification (simp) and as the difference of the two sides (delta)."""

    def test_worked_example(self):
        measures = pd.DataFrame({"words": [2, 9, 5]}, index=["short", "long", "middling"])
        texts = pd.DataFrame({"original": ["long", "long"], "simplified": ["middling", "short"]})
        modes = correlation.modes(texts, measures, delta="original-simplified")
        assert modes["simp"]["words"].tolist() == [5, 2]
        assert modes["delta"]["words"].tolist() == [4, 7]

    @pytest.mark.parametrize("family", FAMILIES.values())
    def test_this_run(self, simplification, family):
        texts, measures = simplification["pairs"]["texts"], simplification[family]["table"]
        original, simplified = (measures.loc[texts[side]].to_numpy() for side in ("original", "simplified"))
        np.testing.assert_array_equal(simplification[f"{family}-correlations"]["simp"], simplified)
        np.testing.assert_array_equal(
            simplification[f"{family}-correlations"]["delta"].abs(), abs(original - simplified)
        )


@claim("simplification.correlation.pearson", kind="method", source="Figure 1", needs=NEEDS)
class TestPearson:
    """Coefficients are Pearson's r (stated for Figure 1, assumed for the tables), over texts and targets of the
    same row."""

    def check(self, values, targets, coefficients):
        assert len(coefficients) == values.shape[1] * targets.shape[1]
        for cell in coefficients.itertuples():
            both = pd.concat([values[cell.measure], targets[cell.target]], axis=1).dropna().to_numpy(float)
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

    @pytest.mark.parametrize("family", FAMILIES.values())
    def test_this_run(self, simplification, family):
        results = simplification[f"{family}-correlations"]
        for mode, coefficients in results["coefficients"].groupby("mode"):
            self.check(results[mode], simplification["pairs"]["targets"], coefficients)
