import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replication import claim, for_each
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly, RoundsTo
from replication.harness.wording import series
from replication.studies.readability.data import pool

from .examples import seeds
from .paper import ENCODERS, LANGUAGE_NAMES, PAPER
from .scopes import each_language
from .wiring import ancestors, paper_tasks

SOURCE = "Concept pools"
ENLARGED = list(PAPER["pool"]["added"])
texts = st.lists(st.text("abc ", min_size=1, max_size=3), max_size=20)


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


@claim("readability.pool.size", kind="result", source=SOURCE, needs=["whole-pool"])
@for_each(language=ENLARGED)
def test_size(readability, row):
    """The English pool has about 12,000 sentences and the Arabic about 15,000."""
    language = row.scope["language"]
    row.compare(len(readability["whole-pool"]["sentences"]), PAPER["pool"]["sentences"][language], RoundsTo(1000))


@claim(
    "readability.pool.isolation",
    kind="method",
    source=SOURCE,
    needs=["split", "classifiers", "rate-search", "predictions"],
)
class TestIsolation:
    """The added corpora never reach a classifier's training, validation or test data."""

    def test_no_path_leads_there(self):
        # A step is handed its declared inputs and nothing else.
        reached = {task.step for task in paper_tasks() if "readability.added" in {a.step for a in ancestors(task)}}
        assert "readability.tcav" in reached
        for step in ("split", "selection", "classifiers", "shap", "encoder", "predictions", "gradients"):
            assert paper_tasks(step)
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
    counts = series(f"{row.observed['lopsided concepts']} in {LANGUAGE_NAMES[row.name]}" for row in differing(rows))
    return (
        "The paper expects a domain shift to affect concept sets and random sets alike, but some concept sets "
        f"({counts}) draw on the added corpus in another proportion than their random sets."
    )


@claim(
    "readability.pool.domain-shift",
    kind="result",
    source=SOURCE,
    needs=["pool", "borda", "concept-sets"],
    finding=lopsided_concepts,
)
@for_each(language=ENLARGED)
def test_domain_shift(readability, row):
    """Concept sets and random sets draw on the added corpora in the same proportion."""
    language = row.scope["language"]
    added, sets = readability["pool"]["sentences"]["added"].to_numpy(), readability["concept-sets"]["sets"]
    in_concept, in_random = added[sets[:, 0, 0]].sum(axis=1), added[sets[:, :, 1]].mean(axis=(1, 2))
    size = sets.shape[-1]
    p = np.array([stats.binomtest(int(k), size, share).pvalue for k, share in zip(in_concept, in_random, strict=True)])
    shares = {"concept set": in_concept / size, "random sets": in_random, "p": p}
    row.attach(f"Share of added sentences ({language})", readability["borda"]["concepts"].join(pd.DataFrame(shares)))
    row.show(criterion="No concept set's share departs from its random sets' at 0.01 over the number of concepts.")
    row.compare({"lopsided concepts": (p < 0.01 / len(p)).sum()}, {"lopsided concepts": 0}, Exactly())
