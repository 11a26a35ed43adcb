"""The paper's results that our copy lacks. They are checked once `--printed` gives them."""

import numpy as np
import pandas as pd

from replication import Exactly, StandIn, Unavailable, claim
from replication.harness.records import Verdict
from replication.harness.tolerances import Judgement, holds_if
from replication.studies.readability.data import steps

from .paper import FAMILIES, LEVELS, PAPER
from .scopes import each_encoder, each_language


def lacking(row):
    row.awaits_printed = True
    return Unavailable("Our copy of the paper lacks its results and its split", "give them with --printed FILE")


def given(table, row):
    if not (values := PAPER[table].get(row.scope["language"])):
        raise lacking(row)
    return values


def note_whose_split(row):
    if row.scope["language"] not in PAPER["authors_split"]:
        row.stand_ins.add(StandIn("split", "our split in place of the authors'"))


class Near:
    SAME, CLOSE = 0.005, 0.04

    def judge(self, observed, reported):
        gap = round(max(abs(observed[name] - value) for name, value in reported.items()), 12)
        return Judgement(Verdict.CLOSE) if self.SAME < gap <= self.CLOSE else holds_if(gap <= self.SAME)

    def __str__(self):
        return f"within {self.SAME}; close within {self.CLOSE}, our allowance for another seed and grid"


def compare_scores(row, ours, models):
    listed = given("scores", row)
    stated = {f"{model} {name}": value for model in models for name, value in listed.get(model, {}).items()}
    if not stated:
        raise lacking(row)
    observed = {f"{model} {name}": value for model, own in ours().items() for name, value in own.items()}
    note_whose_split(row)
    row.compare({name: observed[name] for name in stated}, stated, Near())


@claim("readability.split.sizes", kind="result", source="Table 1", needs=["split"])
@each_language
def test_sizes(readability, row):
    """Table 1 gives the size of each part of the split, to within the one sentence that rounding can move."""
    stated = given("split_sizes", row)
    sizes = {part: len(readability["split"][part]) for part in stated}
    row.show(sizes=sizes)
    rounded = {part: stated[part] if abs(size - stated[part]) <= 1 else size for part, size in sizes.items()}
    row.compare(rounded, stated, Exactly())


@claim("readability.split.reading", kind="method", source="Not in the paper", checks=["split"])
def test_reading_a_split(tmp_path):
    """The authors' split is matched with the corpus by sentence, never by position."""
    (path := tmp_path / "split.csv").write_text("sentence,split\nC,test\nA,dev\nB.,train\nA,train\n")
    parts = steps.split({"sentences": pd.DataFrame({"text": ["A", "B .", "A", "C"]})}, 0.1, 0.3, 0, authors=path)
    assert {part: rows.index.tolist() for part, rows in parts.items()} == {
        "train": [1, 2],
        "validation": [0],
        "test": [3],
    }


@claim("readability.split.authors", kind="result", source="Data", needs=["split"])
@each_language
def test_authors_split(readability, row):
    """The authors' own split is stratified at 60/10/30: no level is more than two sentences off its share."""
    given("authors_split", row)
    counts = {part: np.bincount(readability["split"][part]["level"], minlength=len(LEVELS)) for part in PAPER["split"]}
    gaps = {part: abs(own - PAPER["split"][part] * sum(counts.values())).max() for part, own in counts.items()}
    row.show(largest_gap=gaps)
    row.compare([part for part, gap in gaps.items() if gap > 2], [], Exactly())


@claim("readability.classifiers.scores", kind="result", source="Results", needs=["classifiers"])
@each_language
def test_classifier_scores(readability, row):
    """The three classifiers reach the paper's scores on the test split."""
    compare_scores(row, lambda: readability["classifiers"]["scores"].to_dict("index"), FAMILIES)


@claim("readability.encoders.scores", kind="result", source="Results", needs=["predictions"])
@each_encoder
def test_encoder_scores(readability, row):
    """The encoders reach the paper's scores on the test split."""
    role = row.scope["encoder"]
    compare_scores(row, lambda: {role: readability["predictions"]["scores"]}, [role])


@claim("readability.borda.top-features", kind="result", source="Results", needs=["selection", "borda"])
@each_language
def test_top_features(readability, row):
    """The paper's top features are ours too, in any order. Features of one cluster count as the same."""
    stated = given("top_features", row)
    ours = readability["borda"]["ranking"].index[: len(stated)]
    cluster = readability["selection"]["clusters"].set_index("feature")["cluster"]
    note_whose_split(row)
    row.stand_ins.add(StandIn("ranking", "near ties in the ranking turn on a grid and a seed that we don't have"))
    row.show(ours=list(ours))
    row.compare([name for name in stated if cluster.get(name) in set(cluster[ours])], stated, Exactly())
