"""What Section 5 says, on our own top tens. Rows are paired as in the public files.

We have about half of the paper's measures. So a statement differs only where no further measure could restore it.
"""

import contextlib
import dataclasses
from collections import Counter
from statistics import fmean

import pytest

from replication import AtLeast, Correlation, Exactly, Readings, claim
from replication.engine.errors import Unavailable
from replication.harness.findings import differing
from replication.harness.wording import series
from replication.studies.simplification.correlations.correlation import strongest
from replication.studies.simplification.measures.names import short_name

from ..tolerances import Above, Below
from .cells import beyond_doubt, coefficients_of, fewer_measures, lacking, scores_of, stand_ins
from .panels import delta_wins, height, heights, listing
from .paper import PANELS, PAPER, PRINTED_TABLES, panels_of
from .tolerances import NoLarger

QUOTED = PAPER["quoted"]


def recomputed(name, source, finding=None):
    return claim(
        f"simplification.recomputed.{name}",
        kind="result",
        source=source,
        needs=["survey"],
        finding=finding,
        as_a_whole=True,
    )


def for_tables(*tables):
    return pytest.mark.parametrize("table", tables, ids="Table {}".format)


def survey_of(simplification, panel):
    return simplification.within(dataset=panel.dataset, scores=scores_of(panel))["survey"]


def computable(simplification, printed):
    """Blocked if none is."""
    found = []
    for panel in printed:
        with contextlib.suppress(Unavailable):
            survey_of(simplification, panel)
            found.append(panel)
    return found or [survey_of(simplification, printed[0])]


@pytest.fixture
def ours(simplification, row):
    """Gives our version of printed panels."""

    def recompute(panel):
        survey = survey_of(simplification, panel)
        row.stand_ins |= stand_ins(panel) | fewer_measures(len(survey["sources"]))
        top = strongest(coefficients_of(survey, panel), panel.significance)["r"]
        return dataclasses.replace(panel, cells={short_name(name): r for name, r in top.items()})

    return lambda printed: list(map(recompute, printed))


def compare_extreme(row, panels, extreme, reported):
    row.show(largest_sizes=(sizes := heights(panels)))
    row.compare(extreme(sizes, key=sizes.get), reported, Exactly())


@recomputed("strongest", "Sections 5.1 and 5.2")
class TestStrongest:
    """Meaning has the largest values for ratings, and BERTScore for metrics on sentences. SAMSA has the smallest
    there, and BERTScore on documents, where LENS is above D-SARI."""

    @for_tables(1, 2)
    def test_meaning(self, ours, row, table):
        compare_extreme(row, ours(panels_of(table)), max, "meaning")

    def test_on_sentences_it_is_delta_meaning(self, ours, row):
        row.compare(max(ours(panels_of(1)), key=lambda panel: height([panel])).name, "1f", Exactly())

    def test_for_simplicity_it_is_delta_on_documents(self, ours, row):
        panels = ours(panel for panel in panels_of(1, 2) if panel.target == "simplicity")
        row.show(largest_sizes=(sizes := {panel.name: height([panel]) for panel in panels}))
        row.compare(max(sizes, key=sizes.get), "2d", Exactly())

    def test_bertscore_on_sentences(self, ours, row):
        compare_extreme(row, ours(panels_of(3)), max, "bertscore_F1")

    def test_samsa(self, ours, row):
        compare_extreme(row, ours(panels_of(3)), min, "samsa")

    def test_bertscore_on_documents(self, ours, row):
        compare_extreme(row, ours(panels_of(4)), min, "BERTScore_F1")

    def test_lens(self, ours, row):
        sizes = heights(ours(panel for panel in panels_of(4) if panel.target != "BERTScore_F1"))
        row.compare(sizes["LENS"], sizes["D-SARI"], Above("D-SARI's largest size"))


@recomputed("sizes", "Sections 5.1 and 5.2")
class TestSizes:
    """On sentences no rating but delta-meaning is above 0.30. Meaning's top ten spreads wider on documents, and
    their metrics are lower than those of sentences."""

    def test_other_ratings_of_sentences(self, ours, row):
        panels = ours(panel for panel in panels_of(1) if panel.name != "1f")
        row.compare(height(panels), QUOTED["table1_others"][1], NoLarger())

    @pytest.mark.parametrize("letter", "cf", ids=["simp", "delta"])
    def test_spread_of_meaning(self, ours, row, letter):
        sentences, documents = (each.sizes[0] - each.sizes[-1] for each in ours(PANELS[f"{t}{letter}"] for t in "12"))
        row.compare(documents, sentences, Above("the spread on sentences"))

    def test_metrics_of_documents(self, simplification, ours, row):
        sentences, documents = ours(panels_of(3)), ours(computable(simplification, panels_of(4)))
        tops = [fmean(panel.sizes[0] for panel in panels) for panels in (documents, sentences)]
        row.show(panels=[panel.name for panel in documents], mean_of_largest_sizes=tops)
        readings = {"by the largest": height(documents) < height(sentences), "by the mean": tops[0] < tops[1]}
        row.compare(readings, None, Readings())


@recomputed("delta-higher", "Sections 5.1 and 5.2")
class TestDeltaHigher:
    """Values are larger on delta than on simp: always for ratings of sentences, generally for those of documents,
    and for every metric of sentences but SAMSA."""

    @pytest.mark.parametrize(("table", "exceptions"), [(1, []), (3, ["samsa"])], ids=["Table 1", "Table 3"])
    def test_larger_on_simp(self, ours, row, table, exceptions):
        panels = ours(panels_of(table))
        simp, delta = heights(panels, "simp"), heights(panels, "delta")
        row.compare([target for target in simp if simp[target] > delta[target]], exceptions, Exactly())

    def test_table_2(self, ours, row):
        panels = ours(panels_of(2))
        wins, simp, delta = delta_wins(panels), heights(panels, "simp"), heights(panels, "delta")
        tops = sum(delta[target] > simp[target] for target in simp)
        readings = {"rank by rank": sum(wins) > len(wins) / 2, "by the largest": tops > len(simp) / 2}
        in_words = (
            "The paper finds values generally higher on delta than on simp for ratings of documents, as its table "
            "has them. On our measures, with rows paired as in the public file, "
            f"that is so at {sum(wins)} of {len(wins)} ranks, and by the largest value for {tops} of {len(simp)} "
            "ratings. The measures that we lack could change both."
        )
        row.remark = "" if all(readings.values()) else in_words
        row.compare(readings, None, Readings(), in_words)


@recomputed("delta-grammar", "Section 5.1")
def test_significant_measures(simplification, row):
    """Only 4 measures correlate significantly with the grammar of documents, on delta."""
    panel, stated = PANELS["2e"], QUOTED["table2_delta_grammar_entries"]
    survey = survey_of(simplification, panel)
    significant = coefficients_of(survey, panel).query("p < @panel.significance")
    sure = beyond_doubt(significant, survey["sources"])
    row.show(among_all_our_measures=len(significant), with_a_simultaneous_interval_above_0=(sure["least"] > 0).sum())
    if len(sure) <= stated:
        row.stand_ins |= fewer_measures(len(survey["sources"]))
    in_words = (
        f"The paper finds {stated} significant correlations for delta-grammar. At its level we find {len(sure)} among "
        f"the measures that we can check against the tools, uncorrected like its own, up to "
        f"{sure['r'].abs().max():.3f} in size."
    )
    row.compare(len(sure), stated, Exactly(), in_words)


@recomputed("ttr", "Section 5.2")
class TestTtr:
    """Type-token ratios are among the strongest measures for sentences, and absent for documents."""

    @for_tables(1, 3)
    def test_sentences(self, ours, row, table):
        stated = QUOTED["table3_panels_with_ttr"] if table == 3 else max(QUOTED["table1_panels_with"].values())
        row.compare(len(listing("ttr", ours(panels_of(table)))), stated, AtLeast())

    def test_documents(self, simplification, row):
        panels, beaten = [panel for panel in computable(simplification, panels_of(2, 4)) if not stand_ins(panel)], []
        for panel in panels:
            survey = survey_of(simplification, panel)
            coefficients = beyond_doubt(coefficients_of(survey, panel), survey["sources"])
            if coefficients.filter(like="ttr", axis=0)["r"].abs().max() > panel.sizes[0] + Correlation.CLOSE:
                beaten.append(panel.name)
        if not beaten:
            row.stand_ins |= fewer_measures(len(survey["sources"]))
        in_words = (
            "The paper finds no type-token ratio among the strongest measures for documents, which suggests to it "
            "that evaluating sentences and documents involves other phenomena. One is stronger than every printed "
            f"entry in {len(beaten)} of the {len(panels)} panels that we can check: {series(beaten)}."
        )
        row.compare(beaten, [], Exactly(), in_words)


@recomputed("recurring", "Section 5.1")
class TestRecurring:
    """Few measures are in more than one top ten, and word count is in four of the six for ratings of documents."""

    @for_tables(1, 2)
    def test_share_that_recur(self, ours, row, table):
        panels = Counter(name for panel in ours(panels_of(table)) for name in panel.cells)
        row.compare(fmean(count > 1 for count in panels.values()), 0.5, Below('half, our reading of "not many"'))

    def test_word_count(self, ours, row):
        row.compare(
            len(listing("Word Count", ours(panels_of(2)))), QUOTED["table2_panels_with"]["Word Count"], Exactly()
        )

    def test_coca(self, ours, row):
        panels = ours(panels_of(2))
        if row.stand_ins:
            raise lacking("COCA_spoken_Frequency")
        row.compare(len(listing("COCA|BNC", panels)), QUOTED["table2_panels_with"]["COCA|BNC"], Exactly())


def not_significant(rows):
    counts = series(
        f"{len(row.observed)} of the {row.extra['cells']} cells that we can check in {row.name}"
        for row in differing(rows)
    )
    return f"With the file's pairing, our values for {counts} are not significant at the caption's level."


@recomputed("significance", "Tables 1 to 4", not_significant)
@for_tables(1, 2, 3, 4)
def test_listed_values_are_significant(simplification, row, table):
    """Each listed measure is significant at its caption's level."""
    p = {}
    for panel in computable(simplification, panels_of(table)):
        survey = survey_of(simplification, panel)
        sure = beyond_doubt(coefficients_of(survey, panel), survey["sources"])["p"]
        located = {variable: PRINTED_TABLES.locate_among_all(variable, sure.index) for variable in panel.cells}
        p |= {
            f"{panel.name} {variable}": sure[name]
            for variable, name in located.items()
            if name and not stand_ins(panel)
        }
    row.show(cells=len(p))
    if panel.significance > 0.1:
        row.not_at_risk = f"Nearly any coefficient passes the caption's p < {panel.significance}."
    row.compare([cell for cell, value in p.items() if value >= panel.significance], [], Exactly())
