import math

import numpy as np
import pytest

from replication import claim, within
from replication.engine.errors import Unavailable
from replication.harness.tolerances import Exactly, Readings
from replication.harness.wording import series

from .paper import PAPER

SENTENCES, DOCUMENTS = PAPER["simplicity-da"], PAPER["d-wikipedia"]
CORPORA = {"asset": "ASSET", "turk": "TurkCorpus", "hsplit": "HSplit"}


def distinct(counts):
    return sorted(set(counts))


@claim("simplification.da.size", kind="result", source="Section 3.1", needs=["pairs"])
@within(dataset="simplicity-da")
def test_outputs(simplification, row):
    """Simplicity-DA has 600 system outputs."""
    row.compare(len(simplification["pairs"]["texts"]), SENTENCES["pairs"], Exactly())


@claim("simplification.da.ratings", kind="result", source="Section 3.1", needs=["pairs", "raters"])
@within(dataset="simplicity-da")
class TestSentenceRatings:
    """Each output of Simplicity-DA has 15 ratings, on a scale of 0 to 100, for fluency, simplicity and meaning."""

    def test_ratings_of_simplicity_per_output(self, simplification, row):
        counts = simplification["raters"]["ratings"].groupby(["sent_id", "sys_name"]).size()
        row.compare(distinct(counts), [SENTENCES["raters"]], Exactly())

    def test_scale(self, simplification, row):
        ratings = simplification["raters"]["ratings"]["simplicity"]
        row.compare([ratings.min(), ratings.max()], SENTENCES["scale"], Exactly())

    def test_criteria_whose_means_fit_that_many_ratings(self, simplification, row):
        means = simplification["pairs"]["targets"][SENTENCES["criteria"]]
        if row.assumed("simplification.ratings") != "raw":
            raise Unavailable("Not testable on z-scores", "set simplification.ratings to raw")
        # Single ratings are public for simplicity only. A mean of n whole numbers is a multiple of 1/n.
        sums = means * SENTENCES["raters"]
        fitting = [name for name in sums if np.allclose(sums[name], sums[name].round(), rtol=0, atol=1e-4)]
        row.compare(fitting, SENTENCES["criteria"], Exactly())


@claim("simplification.da.metrics", kind="result", source="Section 3.1", needs=["pairs"])
@within(dataset="simplicity-da")
def test_metrics_with_a_score_for_each_output(simplification, row):
    """Simplicity-DA comes with BLEU, SARI, BERTScore and SAMSA scores."""
    complete = simplification["pairs"]["targets"].dropna(axis="columns")
    row.compare([name for name in SENTENCES["comes_with"] if name in complete], SENTENCES["comes_with"], Exactly())


@claim("simplification.da.originals", kind="result", source="Section 4.2", needs=["pairs"])
@within(dataset="simplicity-da")
class TestSentenceOrigins:
    """Simplicity-DA has 100 originals, and 100 of its simplifications are by people."""

    def test_originals(self, simplification, row):
        ours, stated = simplification["pairs"]["texts"]["original"].nunique(), SENTENCES["originals"]
        in_words = f"The paper counts {stated} original sentences in Simplicity-DA; the public file has {ours}."
        row.compare(ours, stated, Exactly(), in_words)

    def test_by_people(self, simplification, row):
        texts = simplification["pairs"]["texts"]
        makers = texts["sys_name"] + " (" + texts["sys_type"] + ")"
        row.show(outputs=makers.value_counts().sort_index().to_dict())
        ours, stated = makers.str.contains("human|manual|reference", case=False).sum(), SENTENCES["by_people"]
        in_words = f"The paper counts {stated} simplifications by people; the file labels {ours or 'none'} as such."
        row.compare(ours, stated, Exactly(), in_words)


def other_references(rows):
    stated, ours = sum(row.reported for row in rows), sum(row.observed for row in rows)
    sources = series(f"{row.observed} from {CORPORA[row.name]}" for row in rows)
    return (
        f"The paper uses all references of Simplicity-DA, and counts {stated} per original; the public files have "
        f"{ours}: {sources}."
    )


@claim("simplification.da.references", kind="result", source="Section 4.3", needs=["overlap"], finding=other_references)
@within(dataset="simplicity-da")
@pytest.mark.parametrize("corpus", SENTENCES["references"])
def test_references(simplification, row, corpus):
    """Simplicity-DA's metrics use all references, which are 12: 10 of ASSET, 1 of TurkCorpus and 1 of HSplit."""
    row.show(evidence="simplification.metrics.published shows that these references give the published scores")
    row.compare(simplification["overlap"]["references"].get(corpus, 0), SENTENCES["references"][corpus], Exactly())


def ratings_per_row(simplification):
    return simplification["pairs"]["ratings"].groupby(["row", "criterion"]).size().groupby("row").max()


def outputs_per_row(simplification):
    """Some rows have a multiple of the usual number of ratings. We read them as identical outputs, merged."""
    counts = ratings_per_row(simplification)
    return counts // math.gcd(*counts)


@claim("simplification.dwiki.size", kind="result", source="Section 3.1", needs=["pairs"])
@within(dataset="d-wikipedia")
class TestDocumentSize:
    """D-Wikipedia has 500 rated pairs over 100 originals."""

    def test_pairs(self, simplification, row):
        outputs = outputs_per_row(simplification)
        in_words = (
            f"The paper counts {DOCUMENTS['pairs']} rated pairs in D-Wikipedia; the public file has {len(outputs)} "
            f"rows. If a row with several sets of ratings is that many outputs, they are {outputs.sum()}."
        )
        row.compare(len(outputs), DOCUMENTS["pairs"], Exactly(), in_words)

    def test_originals(self, simplification, row):
        row.compare(simplification["pairs"]["texts"]["original"].nunique(), DOCUMENTS["originals"], Exactly())


@claim("simplification.dwiki.systems", kind="result", source="Sections 3.1 and 4.2", needs=["pairs"])
@within(dataset="d-wikipedia")
def test_simplifications_per_original(simplification, row):
    """Each original of D-Wikipedia has five simplifications: four by systems and one by a person."""
    outputs = outputs_per_row(simplification).groupby(simplification["pairs"]["names"]["original"])
    rows, counts = outputs.size(), outputs.sum()
    stated = DOCUMENTS["systems"] + DOCUMENTS["by_people"] // DOCUMENTS["originals"]
    row.show(stated=stated, rows=distinct(rows), sets_of_ratings=distinct(counts))
    in_words = (
        f"The paper counts {stated} simplifications per original; the file has {rows.min()} to {rows.max()} rows for "
        f"each, with {series(distinct(counts))} sets of ratings."
    )
    readings = {
        "a row is one output": (rows == stated).all(),
        "a set of ratings is one output": (counts == stated).all(),
    }
    row.compare(readings, None, Readings(), in_words)


@claim("simplification.dwiki.human", kind="result", source="Section 4.2", needs=["pairs"])
@within(dataset="d-wikipedia")
def test_by_people(simplification, row):
    """100 of D-Wikipedia's simplifications are by people."""
    texts = simplification["pairs"]["texts"]
    copies = sum(text in list(references) for text, references in texts[["simplified", "references"]].to_numpy())
    row.show(simplifications_that_equal_a_reference=copies)
    raise Unavailable("Not testable: D-Wikipedia's file does not say who made a simplification", "ask its authors")


@claim("simplification.dwiki.ratings", kind="result", source="Section 3.1", needs=["pairs"])
@within(dataset="d-wikipedia")
class TestDocumentRatings:
    """Three judges rated each pair of D-Wikipedia from 1 to 5 on three criteria."""

    def test_ratings_per_pair(self, simplification, row):
        counts = ratings_per_row(simplification)
        row.show(
            criterion="The greatest common divisor of the rows' counts, since a row may merge identical outputs.",
            rows_by_count=counts.value_counts().sort_index().to_dict(),
        )
        row.compare(math.gcd(*counts), DOCUMENTS["raters"], Exactly())

    def test_scale(self, simplification, row):
        ratings = simplification["pairs"]["ratings"]["rating"]
        row.compare([ratings.min(), ratings.max()], DOCUMENTS["scale"], Exactly())

    def test_criteria(self, simplification, row):
        rated = simplification["pairs"]["targets"].dropna(axis="columns").columns
        row.show(also_rated=[name for name in rated if name not in DOCUMENTS["criteria"]])
        row.compare([name for name in DOCUMENTS["criteria"] if name in rated], DOCUMENTS["criteria"], Exactly())


@claim("simplification.dwiki.references", kind="result", source="Section 4.3", needs=["pairs"])
@within(dataset="d-wikipedia")
def test_references_per_original(simplification, row):
    """Each original of D-Wikipedia has one reference."""
    counts = simplification["pairs"]["texts"].drop_duplicates("original")["references"].map(len)
    row.show(originals_by_count=counts.value_counts().sort_index().to_dict())
    in_words = (
        "The paper gives each D-Wikipedia original one reference; in the public file "
        f"{(counts != DOCUMENTS['references']).sum()} of {len(counts)} have several."
    )
    row.compare(distinct(counts), [DOCUMENTS["references"]], Exactly(), in_words)
