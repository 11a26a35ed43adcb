import itertools

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from scipy.spatial.distance import squareform

from replication import claim
from replication.harness.tolerances import OverSeeds
from replication.studies.readability.data.steps import split
from replication.studies.readability.linguistic import selection, steps

from ..tolerances import Below
from .examples import feature_table, feature_tables, rows_of
from .paper import PAPER
from .scopes import each_language

SOURCE = "Feature clustering"
NEEDS = ["split", "features", "selection"]
CUT = PAPER["selection"]["cut"]


def select(table, levels, tie="first"):
    """The study's selection on a generated table, shaped like the run's artifact."""
    train = pd.DataFrame({"level": levels}, index=table.index)
    return steps.selection({"table": table}, {"train": train}, cut=CUT, tie=tie)


def clusters_of(result):
    return {frozenset(members["feature"]) for _, members in result["clusters"].groupby("cluster")}


def spearman(table):
    return table.loc[:, table.nunique() > 1].corr(method="spearman")


@claim("readability.selection.train-only", kind="method", source=SOURCE, needs=NEEDS)
class TestTrainOnly:
    """Selection sees only the training split of its own language."""

    @given(feature_tables())
    def test_other_rows_change_nothing(self, example):
        table, levels = example
        rows = pd.DataFrame({"level": levels})
        split = {"train": rows[::2], "validation": rows[1::4], "test": rows[3::4]}
        altered = table.copy()
        altered.iloc[1::2] = np.random.default_rng(0).normal(size=altered.iloc[1::2].shape)
        before, after = (steps.selection({"table": t}, split, cut=CUT, tie="first") for t in (table, altered))
        assert before["distance"].equals(after["distance"])
        assert before["clusters"].equals(after["clusters"])

    @each_language
    def test_this_run(self, readability, row):
        made = readability["selection"]
        alone = select(*rows_of(readability, "train"), row.assumed("readability.selection.tie"))
        assert made["distance"].equals(alone["distance"])
        assert made["clusters"].equals(alone["clusters"])


@claim("readability.selection.zero-variance", kind="method", source=SOURCE, needs=NEEDS)
class TestZeroVariance:
    """Constant features are dropped first."""

    def check(self, table, result):
        varying = {name for name in table if len(set(table[name])) > 1}
        assert set(result["clusters"]["feature"]) == varying

    @given(feature_tables())
    def test_any_table(self, example):
        table, levels = example
        # The variance of a column of 0.1 does not come out as exactly 0.
        table = table.assign(zeros=0.0, tenths=0.1, rare=(np.arange(len(table)) == 0) * 1e-9)
        self.check(table, select(table, levels))

    @each_language
    def test_this_run(self, readability, row):
        table, _ = rows_of(readability, "train")
        row.show({"dropped": table.shape[1] - len(readability["selection"]["clusters"])})
        self.check(table, readability["selection"])


@claim("readability.selection.distance", kind="method", source=SOURCE, needs=NEEDS)
class TestDistance:
    """Distance is one minus the absolute Spearman correlation."""

    def check(self, table, result):
        expected = 1 - spearman(table).abs()
        np.testing.assert_allclose(result["distance"].loc[expected.index, expected.columns], expected, atol=1e-9)

    @given(feature_tables())
    def test_any_table(self, example):
        self.check(example[0], select(*example))

    @each_language
    def test_this_run(self, readability):
        self.check(rows_of(readability, "train")[0], readability["selection"])


@claim(
    "readability.selection.linkage", kind="method", checks=["selection"], source=SOURCE, needs=[*NEEDS, "dendrogram"]
)
class TestLinkage:
    """Complete linkage is cut at 0.30, so features that share a cluster correlate at |rho| above 0.70."""

    def check(self, table, result):
        strength = spearman(table).abs()
        names = {name: position for position, name in enumerate(strength)}
        clusters = [[names[name] for name in cluster] for cluster in clusters_of(result)]

        def weakest(members):
            return strength.to_numpy()[np.ix_(members, members)].min()

        floor = PAPER["selection"]["correlation"]
        for cluster in clusters:
            assert weakest(cluster) > floor - 1e-9, list(strength.columns[cluster])
        for one, other in itertools.combinations(clusters, 2):
            assert weakest(one + other) <= floor + 1e-9, f"{list(strength.columns[one + other])} should merge"

    @given(feature_tables())
    def test_any_table(self, example):
        self.check(example[0], select(*example))

    def test_worked_example(self):
        # a and b join at 0.10. Then c is 0.15 from b and 0.40 from a: near on average, too far for the cut.
        distance = pd.DataFrame([[0, 0.1, 0.4], [0.1, 0, 0.15], [0.4, 0.15, 0]])
        a, b, c = selection.cut_tree(selection.link(distance), CUT)
        assert a == b != c

    @each_language
    def test_this_run(self, readability, row):
        row.attach_figure(readability["dendrogram"]["figure"])
        self.check(rows_of(readability, "train")[0], readability["selection"])


@claim("readability.selection.representative", kind="method", source=SOURCE, needs=NEEDS)
class TestRepresentative:
    """Each cluster keeps the one feature that correlates most with the level."""

    def check(self, table, levels, result):
        strength = spearman(table.assign(level=levels))["level"].abs()
        for cluster in clusters_of(result):
            kept = cluster & set(result["selected"])
            assert len(kept) == 1, sorted(cluster)
            assert strength[min(kept)] == pytest.approx(strength[list(cluster)].max(), abs=1e-9), sorted(cluster)

    @given(feature_tables())
    def test_any_table(self, example):
        self.check(*example, select(*example))

    @each_language
    def test_this_run(self, readability, row):
        language = row.scope["language"]
        row.show({"selected": len(readability["selection"]["selected"])})
        row.attach(f"Clusters ({language})", readability["selection"]["clusters"].sort_values("cluster"))
        self.check(*rows_of(readability, "train"), readability["selection"])


@claim("readability.selection.over-seeds", kind="method", source=SOURCE, checks=["selection-counts"])
def test_over_seeds():
    """Our range of counts comes from selecting anew on the training split of each seed."""
    table, levels = feature_table(0, columns=14, rows=60)
    corpus = {"sentences": pd.DataFrame({"level": np.arange(len(levels)) % 2})}
    counts = steps.selection_counts(corpus, {"table": table}, 0.1, 0.3, CUT, "first", seed=3, seeds=6)["counts"]
    trains = [split(corpus, 0.1, 0.3, seed)["train"] for seed in range(3, 9)]
    assert counts == [len(select(table.loc[train.index], train["level"])["selected"]) for train in trains]
    assert len(set(counts)) > 1, "the example does not tell the splits apart"


@claim("readability.selection.count", kind="result", source=SOURCE, needs=["selection", "selection-counts"])
@each_language
def test_count(readability, row):
    """59 features remain for English, and 32 to 35 for each other language."""
    language = row.scope["language"]
    this_run = len(readability["selection"]["selected"])
    counts = [this_run] if language in PAPER["authors_split"] else readability["selection-counts"]["counts"]
    row.show(this_run=this_run, by_seed=counts)
    row.compare([min(counts), max(counts)], PAPER["selection"]["count"][language], OverSeeds(len(counts)))


@claim("readability.selection.mitigates", kind="result", source="SHAP and Borda count", needs=["selection"])
@each_language
def test_mitigates(readability, row):
    """Clustering mitigates correlation: a smaller share of the kept features' pairs is above 0.70. It need not be
    none, since complete linkage bounds only the pairs within a cluster."""
    distance, kept = readability["selection"]["distance"], readability["selection"]["selected"]
    before, after = (squareform(each, checks=False) < CUT for each in (distance, distance.loc[kept, kept]))
    row.show(kept_pairs_above=after.sum(), kept_pairs=len(after))
    row.not_at_risk = "Keeping one feature of each cluster all but ensures it."
    row.compare(after.mean(), before.mean(), Below("the share before clustering"))
