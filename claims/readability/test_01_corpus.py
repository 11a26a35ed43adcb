import math
import shutil
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from scipy import stats

from replication import Files, Unavailable, claim, for_each
from replication.engine.tasks import StandIn
from replication.harness.findings import differing
from replication.harness.records import Verdict
from replication.harness.tolerances import Exactly, Judgement, OverSeeds
from replication.harness.wording import series
from replication.studies.readability.data import splitting, steps

from .examples import level_columns, seeds
from .paper import LANGUAGE_NAMES, LANGUAGES, LEVELS, PAPER
from .scopes import each_language

SOURCE = "Data"
SHARES = PAPER["split"]


def level_counts(corpus):
    return dict(zip(LEVELS, np.bincount(corpus["sentences"]["level"], minlength=len(LEVELS)).tolist(), strict=True))


@claim("readability.corpus.reading", kind="method", source=SOURCE, checks=["corpus", "added"])
class TestReading:
    """Every row of every file is read, with its own text, level and domain. Levels 1 to 6 become 0 to 5."""

    def workbook(self, path, **columns):
        pd.DataFrame(columns).to_excel(path, index=False)
        return path

    def test_readme(self, tmp_path):
        others = {"Sub-domain": "x", "Paragraph": "y", "Context": "z"}
        parts = {"train": (["NA", "Two."], [1, 6]), "val": (["Two."], [3]), "test": ([" Four"], [2])}
        paths = {
            name: self.workbook(tmp_path / f"{name}.xlsx", Domain=name, **others, Sentence=texts, Rating=levels)
            for name, (texts, levels) in parts.items()
        }
        rows = steps.corpus(Files(paths), "en")["sentences"][["text", "level", "domain"]].to_numpy().tolist()
        assert sorted(rows) == [[" Four", 1, "test"], ["NA", 0, "train"], ["Two.", 2, "val"], ["Two.", 5, "train"]]

    def test_added_corpora(self, tmp_path):
        (lines := tmp_path / "a.txt").write_text('First, "quoted" .\t3\t4\nSecond\t1\t1\n', encoding="utf-8")
        sheet = self.workbook(tmp_path / "b.xlsx", Word="w", Text=["Third one"], Label=1)
        more = shutil.copy(lines, tmp_path / "c.txt"), shutil.copy(sheet, tmp_path / "d.xlsx")
        texts = steps.added(Files({path.name: path for path in (lines, sheet, *more)}))["texts"]
        assert texts == ['First, "quoted" .', "Second", "Third one"] * 2


@claim("readability.corpus.languages", kind="result", source=SOURCE, needs=["corpus"])
@each_language
def test_levels(readability, row):
    """ReadMe++ covers Arabic, English, French, Hindi and Russian on six CEFR levels, indexed 0 to 5."""
    row.compare(sorted(set(readability["corpus"]["sentences"]["level"])), list(range(len(LEVELS))), Exactly())


@claim("readability.corpus.size", kind="result", source=SOURCE, needs=["corpus"])
def test_sentences(readability, row):
    """The public corpus has 9,685 sentences."""
    sizes = [len(corpus["sentences"]) for corpus in readability.every("corpus")]
    row.show(by_language=dict(zip(LANGUAGES, sizes, strict=True)))
    row.compare(sum(sizes), PAPER["corpus"]["sentences"], Exactly())


@claim("readability.corpus.domains", kind="result", source=SOURCE, needs=["corpus"])
def test_domains(readability, row):
    """ReadMe++ spans 21 domains."""
    domains = {domain for corpus in readability.every("corpus") for domain in corpus["sentences"]["domain"]}
    if len(domains) < PAPER["corpus"]["domains"]:  # a portion can have fewer than the whole, and never more
        row.stand_ins.add(StandIn("data", "the public portion; the count may describe the whole corpus"))
    row.compare(len(domains), PAPER["corpus"]["domains"], Exactly())


@dataclass(frozen=True)
class Heaviest:
    counts: dict

    def judge(self, observed, reported):
        if observed == reported:
            return Judgement(Verdict.HOLDS)
        named = min(self.counts[level] for level in reported)
        other = max(count for level, count in self.counts.items() if level not in reported)
        return Judgement(Verdict.CLOSE if other - named <= math.sqrt(other + named) else Verdict.DIFFERS)

    def __str__(self):
        return "the largest levels; close within one standard error, since the paper speaks only of a skew"


@claim("readability.corpus.skew", kind="result", source=SOURCE, needs=["corpus"])
class TestSkew:
    """The heaviest levels are A2 to B2 in English, B1 and B2 in Arabic, B1 in French and A1 in Russian, and Hindi
    has the flattest distribution."""

    @for_each(language=PAPER["corpus"]["heaviest"])
    def test_heaviest(self, readability, row):
        language = row.scope["language"]
        counts, reported = level_counts(readability["corpus"]), PAPER["corpus"]["heaviest"][language]
        row.show(sentences=counts)
        row.compare(sorted(sorted(counts, key=counts.get)[-len(reported) :]), reported, Heaviest(counts))

    def test_flattest(self, readability, row):
        entropies = [stats.entropy(list(level_counts(corpus).values())) for corpus in readability.every("corpus")]
        row.show(entropy=dict(zip(LANGUAGES, entropies, strict=True)))
        row.compare(LANGUAGES[np.argmax(entropies)], PAPER["corpus"]["flattest"], Exactly())


def split_of(levels, seed):
    return splitting.split(levels, SHARES["validation"], SHARES["test"], seed)


def our_split(readability, row):
    if row.scope["language"] in PAPER["authors_split"]:
        raise Unavailable("The run has the authors' split", "see readability.split.authors")
    return this_split(readability)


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

    @each_language
    def test_this_run(self, readability, row):
        levels, parts = our_split(readability, row)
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

    @each_language
    def test_this_run(self, readability, row):
        self.check(*our_split(readability, row))


@claim("readability.split.disjoint", kind="method", source=SOURCE, needs=["corpus", "split"])
class TestDisjoint:
    """Every row is in exactly one split."""

    def check(self, levels, parts):
        assert sorted(np.concatenate(list(parts.values()))) == list(range(len(levels)))

    @given(level_columns(), seeds)
    def test_any_corpus(self, levels, seed):
        self.check(levels, split_of(levels, seed))

    @each_language
    def test_this_run(self, readability):
        self.check(*this_split(readability))
        for part in SHARES:
            rows = readability["split"][part]
            assert rows.equals(readability["corpus"]["sentences"].loc[rows.index]), part


@claim("readability.split.counting-repeats", kind="method", source="Not in the paper", checks=["repeats"])
def test_counting_repeats():
    """We count the test sentences that are also in training or in the added corpus, on each of several splits."""
    texts = [f"Sentence {number // 2 if number < 40 else number}." for number in range(60)]
    corpus = {"sentences": pd.DataFrame({"text": texts, "level": np.arange(60) % 2})}
    made = steps.repeats(corpus, {"texts": [f"sentence {n} ." for n in range(40, 50)]}, 0.1, 0.3, seed=5, seeds=4)
    for seed, count in enumerate(made["counts"], 5):
        parts = steps.split(corpus, 0.1, 0.3, seed)
        assert count == parts["test"]["text"].isin([*parts["train"]["text"], *texts[40:50]]).sum()
    assert (len(made["counts"]), made["test_sentences"]) == (4, 18)


def recurring_sentences(rows):
    rows = differing(rows)
    counts = [count for row in rows for count in row.observed]
    share = max(row.observed[1] / row.extra["test_sentences"] for row in rows)
    return (
        f"In {series(LANGUAGE_NAMES[row.name] for row in rows)}, {min(counts)} to {max(counts)} test sentences "
        f"(at most {share:.1%}) also occur in training or in a concept pool, on each of our "
        f"{len(rows[0].extra['by_seed'])} splits. We don't have the paper's own split, and it does not say that "
        "none recurs."
    )


@claim("readability.split.repeats", kind="control", source=SOURCE, needs=["repeats"], finding=recurring_sentences)
@each_language
def test_repeats(readability, row):
    """No test sentence also occurs in training or in a concept pool, on at least one of our splits."""
    counts, total = readability["repeats"]["counts"], readability["repeats"]["test_sentences"]
    row.show(
        criterion="Test sentences that recur, case and spacing aside. We don't have the paper's own split.",
        by_seed=counts,
        test_sentences=total,
    )
    in_words = f"{min(counts)} to {max(counts)} of {total} test sentences recur, over {len(counts)} splits of ours."
    row.compare([min(counts), max(counts)], [0, 0], OverSeeds(len(counts)), in_words)
