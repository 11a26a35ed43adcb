"""The three observations on Figure 1. The paper prints no number for them, so we compare means of |r|."""

import numpy as np
import pytest

from replication import claim, for_each

from .cells import fewer_measures
from .paper import DATASETS, MODES, PAPER
from .tolerances import Positive

TOOLS = [*PAPER["measures"]["by_tool"], "textstat"]


def matrices(simplification, row):
    """Each dataset's, in order."""
    stored = simplification.every("matrices")
    if lacking := fewer_measures(stored[0]["measures"]):
        row.stand_ins |= lacking
        row.not_at_risk = "Every mean depends on the mix of measures, so on ours a mismatch would not have counted."
    return stored


def compare_gap(row, gap, error):
    row.show(interval=[gap - 1.96 * error, gap + 1.96 * error])
    row.compare(gap, 0, Positive(error))


@claim("simplification.figure1.same-type", kind="result", source="Section 4.1", needs=["matrices"], as_a_whole=True)
@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("mode", MODES)
@for_each(dataset=DATASETS)
def test_same_type(simplification, row, mode, tool):
    """Measures correlate mostly with those of their own type: a tool's with each other more than with the rest."""
    (stored,) = matrices(simplification, row)
    if tool == TOOLS[0]:
        row.attach_figure(stored[f"{mode}-figure"])
    gaps = stored[mode][tool]
    compare_gap(row, gaps[0], gaps[1:].std())


@claim(
    "simplification.figure1.document-level", kind="result", source="Section 4.1", needs=["matrices"], as_a_whole=True
)
@pytest.mark.parametrize("mode", MODES)
def test_document_level(simplification, row, mode):
    """Measures correlate with each other more strongly on documents than on sentences."""
    sentences, documents = (stored[mode]["all"] for stored in matrices(simplification, row))
    row.show(documents=documents[0], sentences=sentences[0])
    compare_gap(row, documents[0] - sentences[0], np.hypot(documents[1:].std(), sentences[1:].std()))


@claim("simplification.figure1.delta", kind="result", source="Section 4.1", needs=["matrices"], as_a_whole=True)
@for_each(dataset=DATASETS)
def test_delta(simplification, row):
    """Measures correlate with each other less strongly as differences."""
    (stored,) = matrices(simplification, row)
    simp, delta = (stored[mode]["all"] for mode in MODES)
    row.show(simp=simp[0], delta=delta[0])
    compare_gap(row, simp[0] - delta[0], (simp - delta)[1:].std())
