import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replication import claim, for_each
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly, Readings, RoundsTo, holds_if
from replication.studies.readability.concepts.concept_sets import characters
from replication.studies.readability.data import pool

from .examples import seeds
from .paper import ENCODERS, LANGUAGE_NAMES, PAPER
from .scopes import each_language
from .wiring import ancestors, paper_tasks

SOURCE = "Concept pools"
ENLARGED = list(PAPER["pool"]["added"])
SET_SIZE = PAPER["tcav"]["set_size"]
texts = st.lists(st.sampled_from(["a", "A", "a ", " a", "a b", "ab", "b", "c", " "]), max_size=20)


class AsDrawnAtRandom:
    def judge(self, observed, reported):
        return holds_if(stats.binomtest(round(observed * SET_SIZE), SET_SIZE, reported).pvalue >= 0.01, flips=True)

    def __str__(self):
        return "the pool's share, by a binomial test at 0.01"


@claim("readability.pool.sources", kind="method", source=SOURCE, needs=["split", "added", "pool"])
class TestSources:
    """A concept pool is the training split, plus deduplicated CEFR-SP for English and DARES for Arabic."""

    def check(self, train, added, sentences, whole):
        own, other = (sentences.loc[sentences["added"] == flag, "text"].tolist() for flag in (False, True))
        assert own == train
        assert len(set(other)) == len(other)
        assert set(other) == set(added) if whole else set(other) <= set(added)

    @given(texts, texts, seeds)
    def test_any_corpora(self, train, added, seed):
        self.check(train, added, pool.concept_pool(train, added, 1.0, seed), whole=True)

    @each_language
    def test_this_run(self, readability, row):
        language = row.scope["language"]
        added, sentences = readability["added"]["texts"], readability["pool"]["sentences"]
        row.show({"sentences": len(sentences), "added": sentences["added"].sum()})
        assert bool(added) == (language in ENLARGED)
        whole = not row.departs("readability.pool.added_share")
        self.check(readability["split"]["train"]["text"].tolist(), added, sentences, whole)


@claim("readability.pool.whole", kind="method", source=SOURCE, needs=["split", "added", "whole-pool"])
@for_each(language=ENLARGED)
def test_whole(readability):
    """The pool that we measure has all of the added corpus, whatever share of it this run probes."""
    train, sentences = readability["split"]["train"]["text"].tolist(), readability["whole-pool"]["sentences"]
    TestSources().check(train, readability["added"]["texts"], sentences, whole=True)


@claim("readability.pool.size", kind="result", source=SOURCE, needs=["whole-pool"])
@for_each(language=ENLARGED)
def test_size(readability, row):
    """The English pool has about 12,000 sentences and the Arabic about 15,000."""
    language = row.scope["language"]
    row.compare(len(readability["whole-pool"]["sentences"]), PAPER["pool"]["sentences"][language], RoundsTo(1000))


@claim(
    "readability.pool.isolation",
    kind="method",
    checks=["tuning"],
    source=SOURCE,
    needs=["split", "classifiers", "rate-search", "predictions"],
)
class TestIsolation:
    """The added corpora never reach a classifier's training, validation or test data."""

    def test_no_path_leads_there(self):
        # A step is handed its declared inputs and nothing else.
        tasks = paper_tasks()
        reached = {task.step for task in tasks if "readability.added" in {a.step for a in ancestors(task)}}
        assert "readability.tcav" in reached
        for step in ("split", "selection", "classifiers", "shap", "encoder", "predictions", "gradients"):
            assert f"readability.{step}" in {task.step for task in tasks}
            assert f"readability.{step}" not in reached

    @for_each(language=ENLARGED)
    def test_this_runs_classifiers(self, readability):
        split = readability["split"]
        for family, fitted in readability["classifiers"]["fitted"].items():
            assert fitted["rows"] == len(split["train"]), family
            assert len(readability["classifiers"][family]["outputs"]) == len(split["test"]), family

    @for_each(encoder=ENCODERS, language=ENLARGED)
    def test_this_runs_encoders(self, readability):
        split = readability["split"]
        assert set(readability["rate-search"]["history"]["sentences"]) == {len(split["train"])}
        for part in ("validation", "test"):
            assert len(readability["predictions"][part]) == len(split[part]), part


def lopsided_concepts(rows):
    return " ".join(
        [
            "The paper argues that, with one pool, a domain shift affects concept sets and random sets equally.",
            *(row.reason for row in differing(rows)),
            "So a CAV may encode the corpus as well. We did not test whether that changes a TCAV result.",
        ]
    )


@claim(
    "readability.pool.domain-shift",
    kind="result",
    source=SOURCE,
    needs=["whole-pool", "pool", "concept-sets"],
    finding=lopsided_concepts,
)
@for_each(language=ENLARGED)
class TestDomainShift:
    """Concept sets and random sets draw on the added corpora in the same proportion."""

    def test_longest_sentences(self, readability, row):
        """The paper's own example of a concept, t_char, which needs no parser."""
        language, sentences = row.scope["language"], readability["whole-pool"]["sentences"]
        added = sentences["added"].to_numpy()
        count = added[np.argsort(-characters(sentences["text"]), kind="stable")[:SET_SIZE]].sum()
        in_words = (
            f"In the whole {LANGUAGE_NAMES[language]} pool of {len(added):,} sentences, "
            f"{PAPER['pool']['added'][language]} gives {added.mean():.0%} of a random set and {count / SET_SIZE:.0%} "
            "of the set for its example concept, the most characters."
        )
        row.show(criterion="The paper states no number. Its argument implies the added corpus's share of the pool.")
        row.compare(count / SET_SIZE, added.mean(), AsDrawnAtRandom(), in_words)

    def test_this_runs_concepts(self, readability, row):
        language, made = row.scope["language"], readability["concept-sets"]
        added, sets = readability["pool"]["sentences"]["added"].to_numpy(), made["sets"]
        in_concept, in_random = added[sets[:, 0, 0]].sum(axis=1), added[sets[:, :, 1]].mean(axis=(1, 2))
        size = sets.shape[-1]
        pairs = zip(in_concept, in_random, strict=True)
        p = np.array([stats.binomtest(int(count), size, share).pvalue for count, share in pairs])
        shares = {"concept set": in_concept / size, "random sets": in_random, "p": p}
        row.attach(f"Share of added sentences ({language})", made["concepts"].join(pd.DataFrame(shares)))
        row.show(criterion="No concept set's share departs from its random sets' at 0.01 over the number of concepts.")
        lopsided = (p < 0.01 / len(p)).sum()
        in_words = f"In {LANGUAGE_NAMES[language]}, {lopsided} of the {len(p)} concept sets are lopsided."
        row.compare({"lopsided concepts": lopsided}, {"lopsided concepts": 0}, Exactly(), in_words)


@claim("readability.pool.spread", kind="result", source=SOURCE, needs=["whole-pool"])
@for_each(language=ENLARGED)
def test_spread(readability, row):
    """The added corpora only widen the spread of feature values. We check the number of characters."""
    sentences = readability["whole-pool"]["sentences"]
    pool_values = characters(sentences["text"])
    own = pool_values[~sentences["added"].to_numpy()]
    low, high = np.quantile(own, [0.25, 0.75])
    row.show(median={"training split": np.median(own), "pool": np.median(pool_values)})
    readings = {
        "the range is wider": np.ptp(pool_values) > np.ptp(own),
        "the standard deviation is larger": pool_values.std() > own.std(),
        "the median stays between the training split's quartiles": low <= np.median(pool_values) <= high,
    }
    row.compare(readings, None, Readings(), "It depends on what widening, and only that, is taken to mean.")
