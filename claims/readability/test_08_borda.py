import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from replication import Exactly, claim, within
from replication.studies.readability.linguistic import borda

from .examples import plotted, seeds
from .paper import FAMILIES, PAPER
from .scopes import each_language

SOURCE = "SHAP and Borda count"
NEEDS = ["shap", "borda"]
PER_END = PAPER["borda"]["concepts_per_end"]


@st.composite
def importances(draw):
    """Rounded, so that some features tie."""
    count = draw(st.integers(PER_END + 1, 60))
    values = np.random.default_rng(draw(seeds)).exponential(size=(count, len(FAMILIES))).round(2)
    return pd.DataFrame(values, index=[f"f{i}" for i in range(count)], columns=FAMILIES)


def ranking_of(importance):
    return borda.rank(importance, tie="best-rank")


def rank_by_counting(values):
    """1 for the largest. Equal values share the mean of their places."""
    own, others = values.to_numpy()[:, None], values.to_numpy()
    return pd.Series((others > own).sum(axis=1) + ((others == own).sum(axis=1) + 1) / 2, values.index)


@claim("readability.borda.ranks", kind="method", source=SOURCE, needs=NEEDS)
class TestRanks:
    """Features are ranked within a classifier, so the scale of its attributions does not matter."""

    def check(self, importance, ranking):
        for family in FAMILIES:
            assert ranking[family].to_dict() == rank_by_counting(importance[family]).to_dict(), family

    @given(importances(), st.integers(-20, 20))
    def test_any_scale(self, importance, exponent):
        self.check(importance, ranking_of(importance * [2.0**exponent, 1, 2.0**-exponent]))

    @each_language
    def test_this_run(self, readability):
        self.check(readability["shap"]["importance"], readability["borda"]["ranking"])


@claim("readability.borda.score", kind="method", checks=["borda"], source=SOURCE, needs=[*NEEDS, "ranks-figure"])
class TestScore:
    """The Borda score sums the three ranks and orders the features."""

    def check(self, importance, ranking):
        assert ranking["score"].to_dict() == sum(rank_by_counting(importance[f]) for f in FAMILIES).to_dict()
        assert ranking["score"].is_monotonic_increasing

    @given(importances())
    def test_any_importances(self, importance):
        self.check(importance, ranking_of(importance))

    @given(importances())
    def test_equal_scores_are_ordered_as_we_assume(self, importance):
        ranks = {name: own.tolist() for name, own in importance.apply(rank_by_counting).iterrows()}
        for tie, key in {"best-rank": min, "name": lambda _: 0}.items():
            expected = sorted(ranks, key=lambda name, key=key: (sum(ranks[name]), key(ranks[name]), name))
            assert borda.rank(importance, tie).index.tolist() == expected, tie

    @each_language
    def test_this_run(self, readability, row):
        ranking = readability["borda"]["ranking"]
        row.attach_figure(figure := readability["ranks-figure"]["figure"])
        assert plotted(figure).to_numpy().tolist() == ranking.reset_index().to_numpy().tolist()
        self.check(readability["shap"]["importance"], ranking)


@claim("readability.borda.concepts", kind="method", checks=["borda"], source=SOURCE, needs=[*NEEDS, "concept-sets"])
class TestConcepts:
    """The ten lowest and the ten highest scores become the concepts."""

    def check(self, ranking, concepts):
        scores = sorted(ranking["score"])
        assert concepts["concept"].is_unique
        # With fewer than twenty features, one that is at both ends is a concept once.
        for end, expected in {"top": scores[:PER_END], "bottom": scores[max(PER_END, len(scores) - PER_END) :]}.items():
            chosen = concepts.loc[concepts["end"] == end, "concept"]
            assert sorted(ranking.loc[chosen, "score"]) == expected, end

    @given(importances())
    def test_any_importances(self, importance):
        ranking = ranking_of(importance)
        self.check(ranking, borda.concepts(ranking, PER_END))

    @each_language
    def test_this_run(self, readability, row):
        concepts = readability["borda"]["concepts"]
        row.show(**concepts.groupby("end", sort=False)["concept"].agg(", ".join).to_dict())
        made = readability["concept-sets"]["concepts"]
        row.show(mostly_ties=made.loc[made["mostly_ties"], "concept"].tolist())
        self.check(readability["borda"]["ranking"], concepts)


@claim("readability.borda.examples", kind="result", source="TCAV", needs=["borda"])
@within(language="en")
def test_examples(readability, row):
    """t_char and t_syll2, the paper's examples, are among the concepts. Only English has both features."""
    stated, concepts = PAPER["borda"]["examples"], readability["borda"]["concepts"]["concept"].tolist()
    row.show(places={name: concepts.index(name) + 1 for name in stated if name in concepts})
    row.compare([name for name in stated if name in concepts], stated, Exactly())
