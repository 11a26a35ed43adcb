import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replication import claim
from replication.studies.readability.concepts import significance

from .examples import plotted, seeds
from .paper import LEVELS, PAPER
from .scopes import each_encoder

SOURCE = "Significance testing"
ALPHA, NULL = PAPER["significance"]["alpha"], PAPER["significance"]["null_score"]
LAYERS = PAPER["encoders"]["layers"]
# The comparisons in a plot, if there is one plot per concept, per layer, per end of the ranking, or one for all.
LAYOUTS = {72: ["concept"], 120: ["layer"], 720: ["end"], 1440: []}
CONCEPTS = pd.DataFrame({"concept": list("abcdefghijklmnopqrst"), "end": np.repeat(["top", "bottom"], 10)})


def scores_around_chance(seed, repeats=12):
    random = np.random.default_rng(seed)
    cells = (len(CONCEPTS), len(LEVELS), LAYERS)
    return (random.uniform(0.3, 0.7, (*cells, 1)) + random.normal(0, 0.08, (*cells, repeats))).clip(0, 1)


def decisions(scores, one_plot_per=()):
    return significance.decide(scores, CONCEPTS, ALPHA, list(one_plot_per), zero_variance="limit")


@claim("readability.significance.t-test", kind="method", source=SOURCE, needs=["borda", "tcav", "significance"])
class TestTTest:
    """Each concept, class and layer gets a two-sided one-sample t-test against 0.5."""

    def check(self, scores, concepts, tests):
        assert len(tests.drop_duplicates(["concept", "level", "layer"])) == len(tests) == scores[..., 0].size
        position = pd.Index(concepts["concept"]).get_indexer(tests["concept"])
        samples = scores[position, tests["level"], tests["layer"] - 1]
        np.testing.assert_allclose(tests["score"], samples.mean(axis=1))
        varies = np.ptp(samples, axis=1) > 0
        expected = stats.ttest_1samp(samples[varies], NULL, axis=1, alternative="two-sided")
        np.testing.assert_allclose(tests["p"][varies], expected.pvalue, rtol=1e-6, atol=1e-300)

    @given(seeds, st.integers(2, 40))
    def test_any_scores(self, seed, repeats):
        scores = scores_around_chance(seed, repeats)
        self.check(scores, CONCEPTS, decisions(scores))

    def test_equal_scores(self):
        scores = np.array([[1.0] * 30, [0.1] * 30, [NULL] * 30])
        assert significance.t_test(scores, zero_variance="limit").tolist() == [0, 0, 1]
        assert np.isnan(significance.t_test(scores, zero_variance="untested")).all()

    @each_encoder
    def test_this_run(self, readability, row):
        scores, tests = readability["tcav"]["scores"], readability["significance"]["tests"]
        row.show({"tests": len(tests), "with equal scores": (np.ptp(scores, axis=-1) == 0).sum()})
        self.check(scores, readability["borda"]["concepts"], tests)


@claim("readability.significance.bonferroni", kind="method", source=SOURCE, needs=["significance"])
class TestBonferroni:
    """One threshold serves all plots: 0.01 over the most comparisons in a plot."""

    def test_plots_of_known_size(self):
        for comparisons, one_plot_per in LAYOUTS.items():
            thresholds = decisions(scores_around_chance(0), one_plot_per)["threshold"]
            assert thresholds.unique().tolist() == [pytest.approx(ALPHA / comparisons)]

    def test_plots_of_unequal_size(self):
        assert significance.bonferroni(ALPHA, pd.Series(list("aabbbbbc"))) == pytest.approx(ALPHA / 5)

    @each_encoder
    def test_this_run(self, readability, row):
        tests = readability["significance"]["tests"]
        most = tests["plot"].value_counts().max()
        row.show({"comparisons": most, "threshold": tests["threshold"].max()})
        row.show(significant_by_divisor={str(count): (tests["p"] < ALPHA / count).sum() for count in LAYOUTS})
        assert tests["threshold"].unique().tolist() == [pytest.approx(ALPHA / most)]


@claim(
    "readability.significance.decision",
    kind="method",
    checks=["significance"],
    source=SOURCE,
    needs=["significance", "scores-figure"],
)
class TestDecision:
    """A result is significant only below that threshold."""

    def check(self, tests):
        threshold = ALPHA / tests["plot"].value_counts().max()
        wrong = tests[tests["significant"] != (tests["p"] < threshold)]
        assert wrong.empty, f"{len(wrong)} decisions disagree with their p-values"

    @given(seeds)
    def test_any_scores(self, seed):
        self.check(decisions(scores_around_chance(seed)))

    @each_encoder
    def test_this_run(self, readability, row):
        tests = readability["significance"]["tests"]
        row.attach_figure(figure := readability["scores-figure"]["figure"])
        shown = ["layer", "score", "significant"]
        np.testing.assert_allclose(plotted(figure)[shown].astype(float), tests[shown].astype(float), atol=1e-4)
        row.show({"significant": tests["significant"].sum(), "tests": len(tests)})
        self.check(tests)
