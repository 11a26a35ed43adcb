"""Proofreading: the paper's prose against its own printed tables. A sentence holds if any fair reading of it does."""

import re
from collections import Counter

import pytest

from replication import StandIn, claim
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly
from replication.harness.wording import series
from replication.studies.simplification.correlations.correlation import p_value

from ..tolerances import Above, Below
from .panels import delta_wins, height, heights, listing
from .paper import PANELS, PAPER, measure_of, panels_of

QUOTED = PAPER["quoted"]
USUAL_LEVELS = [0.1, 0.05, 0.01, 0.005, 0.001]
TABLES = [1, 2, 3, 4]
TWINS = ["nwords", "basic_ntokens"]  # TAASSC's and TAALED's word counts


def prose(name, source, finding=None):
    return claim(f"simplification.prose.{name}", kind="consistency", source=source, finding=finding)


def for_tables(*tables):
    return pytest.mark.parametrize("table", tables, ids="Table {}".format)


def span(panels, digits=3):
    return [round(end(size for panel in panels for size in panel.sizes), digits) for end in (min, max)]


def compare_extreme(row, table, extreme, reported):
    row.show(largest_sizes=(sizes := heights(panels_of(table))))
    row.compare(extreme(sizes, key=sizes.get), reported, Exactly())


def compare_count(row, what, tables, reported, pattern=None):
    """A kind of measure may be counted by the panels with any of its variables, or by its commonest one."""
    pattern, panels = pattern or what, panels_of(*tables)
    variables = Counter(name for panel in panels for name in map(measure_of, panel.cells) if re.search(pattern, name))
    with_any, with_commonest = len(listing(pattern, panels)), max(variables.values(), default=0)
    row.show(panels=listing(pattern, panels), panels_with_its_commonest_variable=with_commonest)
    where = series(f"Table {table}" for table in tables)
    in_words = f"The text counts {reported} panels of {where} with {what}; there are {with_any}."
    row.compare(with_commonest if with_commonest == reported else with_any, reported, Exactly(), in_words)


@prose("table-order", "Tables 1 to 4")
@for_tables(*TABLES)
def test_unsorted_panels(row, table):
    """Every panel is sorted by size."""
    row.compare([p.name for p in panels_of(table) if p.sizes != sorted(p.sizes, reverse=True)], [], Exactly())


@prose("thresholds", "Tables 1 to 4")
@for_tables(*TABLES)
class TestThresholds:
    """Every printed r is significant at its caption's level and the stated sample size, and that level is a usual
    one."""

    def test_largest_p(self, row, table):
        panel = panels_of(table)[0]
        p = p_value(span(panels_of(table))[0], PAPER[panel.dataset]["pairs"])
        row.compare(float(p), panel.significance, Below("the caption's level"))

    def test_level_is_usual(self, row, table):
        row.show(level=(level := panels_of(table)[0].significance), usual=USUAL_LEVELS)
        in_words = f"The caption of Table {table} gives p < {level}, probably a typo."
        row.compare(level in USUAL_LEVELS, True, Exactly(), in_words)


@prose("panels", "Section 4.3")
@for_tables(3, 4)
def test_metrics(row, table):
    """The tables cover the metrics that Section 4.3 announces."""
    covered, announced = heights(panels_of(table)), PAPER[panels_of(table)[0].dataset]["announced_metrics"]
    missing = [name for name in announced if name not in covered]
    in_words = f"Table {table} has no panel for {series(missing)}, which Section 4.3 announces."
    row.compare([name for name in announced if name in covered], announced, Exactly(), in_words)


def miscaptioned(rows):
    rows = differing(rows)
    named, shown = (series(name for row in rows for name in getattr(row, side)) for side in ("reported", "observed"))
    return f"In {series(row.name for row in rows)}, the caption names {named}, but the panels correlate {shown}."


@prose("captions", "Tables 3 and 4", miscaptioned)
@for_tables(3, 4)
def test_caption(row, table):
    """The captions of Tables 3 and 4 name what the tables correlate."""
    criteria = PAPER[panels_of(table)[0].dataset]["criteria"]
    rows = {"ratings" if name in criteria else "measures" for panel in panels_of(table) for name in panel.cells}
    targets = {"ratings" if target in criteria else "metrics" for target in heights(panels_of(table))}
    row.compare(sorted(rows | targets), sorted(PAPER["tables"][f"table{table}"]["caption_names"]), Exactly())


@prose("dwiki-tools", "Section 4.2")
def test_lists_another_word_count(row):
    """All tools were run on D-Wikipedia. If so, we would expect near copies of a listed measure to be listed too."""
    panels = [PANELS[name] for name in listing("Word Count", panels_of(2, 4))]
    row.stand_ins.add(StandIn("inference", "the tables can't show which tools were run, so this is our inference"))
    alone = [panel.name for panel in panels if not any(twin in panel.cells for twin in TWINS)]
    row.compare(alone, [], Exactly(), f"Panels {series(alone)} list TAALES's word count, and no other tool's.")


@prose("strongest-sets", "Section 5.1")
class TestStrongestSets:
    """Meaning has the largest values in Tables 1 and 2, and D-Wikipedia's delta the largest for simplicity."""

    @for_tables(1, 2)
    def test_criterion(self, row, table):
        compare_extreme(row, table, max, "meaning")

    def test_simplicity(self, row):
        panel = max((p for p in panels_of(1, 2) if p.target == "simplicity"), key=lambda p: height([p]))
        row.compare([panel.dataset, panel.mode], ["d-wikipedia", "delta"], Exactly())


@prose("da-ranges", "Section 5.1")
class TestSentenceRanges:
    """The ranges quoted for Table 1 are the table's, as sizes to two decimals."""

    def test_delta_meaning(self, row):
        row.compare(span([PANELS["1f"]], digits=2), QUOTED["table1_delta_meaning"], Exactly())

    def test_the_other_panels(self, row):
        row.compare(span([p for p in panels_of(1) if p.name != "1f"], digits=2), QUOTED["table1_others"], Exactly())


@prose("da-delta-higher", "Section 5.1")
@pytest.mark.parametrize("target", heights(panels_of(1)))
def test_delta_is_larger(row, target):
    """In Table 1 the values are larger for delta than for simp, by each panel's largest."""
    panels = [panel for panel in panels_of(1) if panel.target == target]
    row.show(ranks_at_which_it_is=sum(delta_wins(panels)))
    row.compare(heights(panels, "delta")[target], heights(panels, "simp")[target], Above("simp's largest size"))


@prose("dwiki-ranges", "Section 5.1")
class TestDocumentRanges:
    """The ranges quoted for Table 2 are the table's, and delta-grammar has four entries."""

    @pytest.mark.parametrize("letter", QUOTED["table2_ranges"], ids="2{}".format)
    def test_range(self, row, letter):
        row.compare(span([PANELS[f"2{letter}"]]), QUOTED["table2_ranges"][letter], Exactly())

    @pytest.mark.parametrize("letter", QUOTED["table2_largest"], ids="2{}".format)
    def test_largest(self, row, letter):
        row.compare(height([PANELS[f"2{letter}"]]), QUOTED["table2_largest"][letter], Exactly())

    def test_entries_of_delta_grammar(self, row):
        row.compare(len(PANELS["2e"].cells), QUOTED["table2_delta_grammar_entries"], Exactly())


@prose("dwiki-delta-higher", "Section 5.1")
def test_share_of_ranks_at_which_delta_is_larger(row):
    """In Table 2 values are mostly larger for delta than for simp."""
    wins = delta_wins(panels_of(2))
    row.compare(sum(wins) / len(wins), 0.5, Above("half"))


@prose("few-recur", "Section 5.1")
@for_tables(1, 2)
def test_share_of_measures_that_recur(row, table):
    """Few measures appear in more than one panel: by our reading, fewer than half of those that a table lists."""
    panels = Counter(measure_of(name) for panel in panels_of(table) for name in panel.cells)
    row.show(listed=len(panels), recurring=(recurring := sum(count > 1 for count in panels.values())))
    row.compare(recurring / len(panels), 0.5, Below("half"))


@prose("da-ttr", "Section 5.1")
@pytest.mark.parametrize("measure", QUOTED["table1_panels_with"])
def test_panels_with_ttr(row, measure):
    """Root TTR is in three panels of Table 1 and log TTR in four."""
    compare_count(row, measure, [1], QUOTED["table1_panels_with"][measure])


@prose("dwiki-recurring", "Section 5.1")
@pytest.mark.parametrize("measure", QUOTED["table2_panels_with"])
def test_panels_with(row, measure):
    """Word count is in four panels of Table 2, and measures from COCA or the BNC in five."""
    compare_count(row, measure, [2], QUOTED["table2_panels_with"][measure])


@prose("bertscore-highest", "Section 5.2")
class TestBertscore:
    """BERTScore has the largest values in Table 3, from 0.413 to 0.518 on delta."""

    def test_highest(self, row):
        compare_extreme(row, 3, max, "bertscore_F1")

    def test_range(self, row):
        row.compare(span([PANELS["3e"]]), QUOTED["table3_delta_bertscore"], Exactly())


@prose("samsa", "Section 5.2")
class TestSamsa:
    """SAMSA has the smallest values in Table 3, and alone is larger on simp."""

    def test_lowest(self, row):
        compare_extreme(row, 3, min, "samsa")

    def test_larger_on_simp(self, row):
        simp, delta = (heights(panels_of(3), mode) for mode in ("simp", "delta"))
        row.compare([target for target in simp if simp[target] > delta[target]], ["samsa"], Exactly())


@prose("dwiki-metrics", "Section 5.2")
class TestDocumentMetrics:
    """Table 4 is lower than Table 3, with BERTScore lowest (0.09 to 0.219) and LENS a little above D-SARI."""

    def test_lower(self, row):
        row.compare(height(panels_of(4)), height(panels_of(3)), Below("Table 3's largest size"))

    def test_lowest(self, row):
        compare_extreme(row, 4, min, "BERTScore_F1")

    def test_range_of_bertscore(self, row):
        row.compare(span([PANELS["4c"], PANELS["4f"]]), QUOTED["table4_bertscore"], Exactly())

    def test_lens(self, row):
        sizes = heights(panels_of(4))
        row.compare(sizes["LENS"], sizes["D-SARI"], Above("D-SARI's largest size"))


@prose("coca", "Section 5.2")
class TestCoca:
    """COCA measures are in every panel of Table 4 and only in delta-SAMSA of Table 3."""

    def test_table_3(self, row):
        panels = listing("COCA", panels_of(3))
        in_words = f"The text finds COCA measures in only one panel of Table 3, 3g; they are in {series(panels)}."
        row.compare(panels, ["3g"], Exactly(), in_words)

    def test_table_4(self, row):
        row.compare(listing("COCA", panels_of(4)), [panel.name for panel in panels_of(4)], Exactly())


@prose("ttr-metrics", "Section 5.2")
class TestTtr:
    """TTR is in five panels of Table 3 and in none for D-Wikipedia."""

    def test_table_3(self, row):
        compare_count(row, "a type-token ratio", [3], QUOTED["table3_panels_with_ttr"], pattern="ttr")

    def test_tables_2_and_4(self, row):
        compare_count(row, "a type-token ratio", [2, 4], 0, pattern="ttr")
