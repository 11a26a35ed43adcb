"""Our steps against what the real tools gave for the same texts. fixtures/oracles/README.md says how they were run."""

import functools
import tomllib

import numpy as np
import pandas as pd
import pytest

from replication import Unavailable, claim, within
from replication.engine.paths import bundled
from replication.engine.profiles import load_profile
from replication.studies.simplification.measures.steps import cohesion, diversity, formulas, parses
from replication.studies.simplification.metrics.steps import document_overlap

ORACLES = bundled("fixtures") / "oracles"
WRITTEN = tomllib.loads((ORACLES / "texts.toml").read_text(encoding="utf-8"))
PAIRS = {"distinct": WRITTEN["texts"]}
PARSER = "en_core_web_sm"
TOLERANCE = 1e-9


@pytest.fixture(scope="module")
def protocol():
    """The paper profile's settings, which imitate the tools. They are inputs, never expected values."""
    settings = load_profile("paper").settings
    return {name.removeprefix("simplification."): each.value for name, each in settings.items()}


def real(files):
    if files.small:
        raise Unavailable("The tools' values need the real lists", "run `replication data fetch`")
    return files


@functools.cache
def parsed(parser):
    if parser != PARSER:
        raise Unavailable(f"The tools' values rest on {PARSER}", f"use --set simplification.parser={PARSER}")
    return parses(PAIRS, parser)


def assert_as_recorded(row, ours, tool, indices):
    """`indices` is how many both sides have, so that a renamed column can't drop out unseen."""
    theirs = pd.read_csv(ORACLES / f"{tool}.csv", index_col="index").T
    shared = theirs.columns.intersection(ours.columns)
    ours, theirs = ours[shared].stack(), theirs.loc[ours.index, shared].stack()
    row.show({"indices": len(shared), "values": len(theirs)})
    assert len(shared) == indices
    both = pd.DataFrame({"ours": ours, tool: theirs})
    wrong = both[~np.isclose(both["ours"], both[tool], rtol=0, atol=TOLERANCE)]
    assert wrong.empty, f"{len(wrong)} of {len(both)} values differ\n{wrong.head(10)}"


@claim("simplification.measures.taaled", kind="method", source="Section 3.2", needs=["parses", "diversity"])
@within(dataset="simplicity-da")
def test_taaled(simplification, protocol, row):
    """On texts of our own, lexical diversity equals what TAALED 1.4.1 gave."""
    lists = real(simplification.resource("diversity", "lists"))
    words = parsed(simplification.resource("parses", "parser"))
    ours = diversity(PAIRS, words, lists, protocol["undefined"], protocol["taaled.empty_root_ttr"])
    assert_as_recorded(row, ours["table"], "taaled", indices=38)


@claim("simplification.measures.taaco", kind="method", source="Section 3.2", needs=["parses", "cohesion"])
@within(dataset="simplicity-da")
def test_taaco(simplification, protocol, row):
    """On texts of our own, cohesion equals what TAACO 2.1.3 gave."""
    lists = real(simplification.resource("cohesion", "lists"))
    words = parsed(simplification.resource("parses", "parser"))
    quirks = protocol["taaco.skip_repeats"], protocol["taaco.fewest_words"]
    ours = cohesion(PAIRS, words, lists, protocol["undefined"], *quirks)
    assert_as_recorded(row, ours["table"], "taaco", indices=139)


@claim("simplification.measures.textstat", kind="method", source="Section 3.2", needs=["formulas"])
@within(dataset="simplicity-da")
def test_textstat(simplification, protocol, row):
    """On texts of our own, the eight formulas equal what textstat gave with NLTK's dictionary."""
    ours = formulas(PAIRS, real(simplification.resource("formulas", "cmudict")), protocol["undefined"])
    assert_as_recorded(row, ours["table"], "textstat", indices=8)


@claim("simplification.metrics.d-sari-script", kind="method", source="Section 2.2", needs=["overlap"])
@within(dataset="d-wikipedia")
def test_d_sari(simplification, row):
    """On documents of our own, D-SARI equals what the script that comes with D-Wikipedia's ratings gave."""
    triples = pd.DataFrame.from_dict(WRITTEN["triples"], orient="index").rename(columns={"output": "simplified"})
    ours = document_overlap({"texts": triples}, real(simplification.resource("overlap", "splitter")))
    assert_as_recorded(row, ours["targets"].set_axis(triples.index), "d-sari", indices=1)
