import numpy as np
import pytest
from hypothesis import given

from replication.harness.claim import claim
from replication.harness.tolerances import Exactly
from replication.readability import splitting

from .examples import level_columns, seeds
from .paper import LANGUAGES, LEVELS, PAPER

SOURCE = "Data"
SHARES = PAPER["split"]


@claim("readability.corpus.size", kind="result", source=SOURCE, needs=["corpus"])
def test_sentences(readability, row):
    """The public corpus has 9,685 sentences."""
    sizes = [len(corpus["sentences"]) for corpus in readability.every("corpus")]
    row.show(by_language=dict(zip(LANGUAGES, sizes, strict=True)))
    row.compare(sum(sizes), PAPER["corpus"]["sentences"], Exactly())


def split_of(levels, seed):
    return splitting.split(levels, SHARES["validation"], SHARES["test"], seed)


def this_split(readability):
    levels = readability["corpus"]["sentences"]["level"].to_numpy()
    return levels, {part: readability["split"][part].index.to_numpy() for part in SHARES}


@claim("readability.split.ratio", kind="method", source=SOURCE, needs=["corpus", "split"])
class TestRatio:
    """Each language is split 60/10/30."""

    def check(self, levels, parts):
        for part, share in SHARES.items():
            assert len(parts[part]) == pytest.approx(share * len(levels), abs=1), part

    @given(level_columns(), seeds)
    def test_any_corpus(self, levels, seed):
        self.check(levels, split_of(levels, seed))

    def test_this_run(self, readability, language, row):
        levels, parts = this_split(readability)
        row.show({part: len(rows) for part, rows in parts.items()})
        self.check(levels, parts)


@claim("readability.split.stratified", kind="method", source=SOURCE, needs=["corpus", "split"])
class TestStratified:
    """Each split keeps the proportions of the levels."""

    def check(self, levels, parts):
        shares = np.bincount(levels, minlength=len(LEVELS)) / len(levels)
        for part, rows in parts.items():
            counts = np.bincount(levels[rows], minlength=len(LEVELS))
            # Two cuts, each rounding a level by less than one sentence.
            assert counts == pytest.approx(shares * len(rows), abs=2), part

    @given(level_columns(), seeds)
    def test_any_corpus(self, levels, seed):
        self.check(levels, split_of(levels, seed))

    def test_this_run(self, readability, language):
        self.check(*this_split(readability))


@claim("readability.split.disjoint", kind="method", source=SOURCE, needs=["corpus", "split"])
class TestDisjoint:
    """Every row is in exactly one split."""

    def check(self, levels, parts):
        assert sorted(np.concatenate(list(parts.values()))) == list(range(len(levels)))

    @given(level_columns(), seeds)
    def test_any_corpus(self, levels, seed):
        self.check(levels, split_of(levels, seed))

    def test_this_run(self, readability, language):
        self.check(*this_split(readability))
        for part in SHARES:
            rows = readability["split"][part]
            assert rows.equals(readability["corpus"]["sentences"].loc[rows.index]), part
