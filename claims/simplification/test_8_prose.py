"""The paper's prose against its own printed tables.

One rule serves every comparison: a group of panels is as high as its largest |r|, which is how the paper itself
speaks of them. A statement about all or most values compares the two modes rank by rank.
"""

import re
from collections import Counter

import pytest

from replication import claim
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly
from replication.harness.wording import series
from replication.studies.simplification.correlations.correlation import p_value

from .paper import PANELS, PAPER, measure_of, panels_of
from .tolerances import Above, Below

QUOTED = PAPER["quoted"]
USUAL_LEVELS = [0.1, 0.05, 0.01, 0.005, 0.001]
TABLES = [1, 2, 3, 4]
TWINS = ["nwords", "basic_ntokens"]  # TAASSC's and TAALED's word counts


def prose(name, source, finding=None):
    return claim(f"simplification.prose.{name}", kind="consistency", source=source, finding=finding)


def for_tables(*tables):
    return pytest.mark.parametrize("table", tables, ids="Table {}".format)


def height(panels):
    return max(size for panel in panels for size in panel.sizes)


def heights(table, mode=None):
    panels = [panel for panel in panels_of(table) if mode in (None, panel.mode)]
    return {panel.target: height(each for each in panels if each.target == panel.target) for panel in panels}


def span(panels, digits=3):
    return [round(end(size for panel in panels for size in panel.sizes), digits) for end in (min, max)]


def listing(pattern, *tables):
    return [p.name for p in panels_of(*tables) if any(re.search(pattern, measure_of(name)) for name in p.cells)]


def delta_wins(table, target):
    simp, delta = (panel.sizes for panel in panels_of(table) if panel.target == target)
    return [larger > smaller for larger, smaller in zip(delta, simp, strict=False)]


def compare_extreme(row, table, extreme, reported):
    row.show(largest_sizes=(sizes := heights(table)))
    row.compare(extreme(sizes, key=sizes.get), reported, Exactly())


def compare_count(row, what, tables, reported, pattern=None):
    row.show(panels=(panels := listing(pattern or what, *tables)))
    where = series(f"Table {table}" for table in tables)
    in_words = f"The text counts {reported} panels of {where} with {what}; there are {len(panels)}."
    row.compare(len(panels), reported, Exactly(), in_words)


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
    """The tables cover the metrics that the text announces, and no others."""
    covered, announced = sorted(heights(table)), PAPER[panels_of(table)[0].dataset]["announced_metrics"]
    gaps = [f"covers {name.upper()}, which Section 4.3 does not announce" for name in covered if name not in announced]
    gaps += [f"has no panel for {name}, which Section 4.3 announces" for name in announced if name not in covered]
    row.compare(covered, announced, Exactly(), f"Table {table} {series(gaps)}.")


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
    targets = {"ratings" if target in criteria else "metrics" for target in heights(table)}
    row.compare(sorted(rows | targets), sorted(PAPER["tables"][f"table{table}"]["caption_names"]), Exactly())


def missing_word_counts(rows):
    return (
        f"TAALES's word count is listed in panels {series(row.name for row in differing(rows))} without the "
        "other tools' nearly identical counts. We infer that these panels may not draw on every tool."
    )


@prose("dwiki-tools", "Section 4.2", missing_word_counts)
@pytest.mark.parametrize("name", listing("Word Count", 2, 4))
def test_lists_another_word_count(row, name):
    """All tools were run on D-Wikipedia, so near copies of a listed measure are listed too."""
    both = [panel.cells for panel in panels_of(1, 3) if {"Word Count", "nwords"} <= panel.cells.keys()]
    gap = max(abs(cells["Word Count"] - cells["nwords"]) for cells in both)
    panel = PANELS[name]
    margin = abs(panel.cells["Word Count"]) - min(panel.sizes)
    row.show(**{"word count's lead on the last entry": margin, "largest gap to nwords in Tables 1 and 3": gap})
    row.show(criterion="Our inference: a near copy of a measure that leads by more than that gap would be listed too.")
    finding = f"TAALES's word count leads the last entry by {margin:.3f}, and no other tool's is listed."
    row.compare(margin <= gap or any(twin in panel.cells for twin in TWINS), True, Exactly(), finding)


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
@pytest.mark.parametrize("target", heights(1))
def test_ranks_at_which_delta_is_larger(row, target):
    """In Table 1 every value is larger for delta than for simp, which we read rank by rank."""
    wins = delta_wins(1, target)
    in_words = (
        "The text says that all of Table 1's values are larger on the difference from the original (delta) than on "
        f"the simplification alone. For {target}, read rank by rank, that is so at {sum(wins)} of {len(wins)} "
        f"ranks{', including the first' if wins[0] else ''}."
    )
    row.compare(sum(wins), len(wins), Exactly(), in_words)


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
    wins = [win for target in heights(2) for win in delta_wins(2, target)]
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
        simp, delta = heights(3, "simp"), heights(3, "delta")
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
        row.compare(heights(4)["LENS"], heights(4)["D-SARI"], Above("D-SARI's largest size"))


@prose("coca", "Section 5.2")
class TestCoca:
    """COCA measures are in every panel of Table 4 and only in delta-SAMSA of Table 3."""

    def test_table_3(self, row):
        panels = listing("COCA", 3)
        in_words = f"The text finds COCA measures in only one panel of Table 3, 3g; they are in {series(panels)}."
        row.compare(panels, ["3g"], Exactly(), in_words)

    def test_table_4(self, row):
        row.compare(listing("COCA", 4), [panel.name for panel in panels_of(4)], Exactly())


@prose("ttr-metrics", "Section 5.2")
class TestTtr:
    """TTR is in five panels of Table 3 and in none for D-Wikipedia."""

    def test_table_3(self, row):
        compare_count(row, "a type-token ratio", [3], QUOTED["table3_panels_with_ttr"], pattern="ttr")

    def test_tables_2_and_4(self, row):
        compare_count(row, "a type-token ratio", [2, 4], 0, pattern="ttr")
