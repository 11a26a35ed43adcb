import contextlib
from statistics import fmean

import pandas as pd
import pytest

from replication import claim, within
from replication.engine.errors import Unavailable
from replication.engine.tasks import StandIn
from replication.harness.findings import differing
from replication.harness.records import Revisit
from replication.harness.tolerances import Correlation, Exactly
from replication.harness.wording import counted, series
from replication.studies.simplification.correlations.correlation import p_value
from replication.studies.simplification.correlations.pairings import LATER_LISTS, Pairing

from .cells import cell_cases, compare_cell, fitted_rule, lacking, scores_of, stand_ins
from .paper import claim_id, panels_of

PANELS = panels_of(2, 4)

CASES = [pytest.param(None, None, id="all panels"), *cell_cases(PANELS)]


def summary(name, search, cells):
    matches = cells.groupby("finder")["matches"].sum()
    return {
        "panel": name,
        "affected": search["affected"] if search["significant"] else "undecided",
        "best pairing": Pairing(*search["pairing"]).describe(search["mode"]),
        "n": search["n"],
        "cells computed": len(cells),
        "matches that found it": matches.get(True, 0),
        "matches that confirmed it": matches.get(False, 0),
        "mean matches on shuffled rows": fmean(search["shuffled_matches"]),
        "most on shuffled rows": max(search["shuffled_matches"]),
        "p": search["p"],
    }


def search_of(simplification, panel):
    """What was found for the panel, and its cells."""
    pairing = simplification.within(scores=scores_of(panel))["pairing"]
    return pairing["searches"][panel.name], pairing[f"cells-{panel.name}"]


def other_pairings_in_words(searches, matched, computed):
    panels_by_pairing = {}
    for name, search in searches.items():
        if search["affected"]:
            panels_by_pairing.setdefault(in_brief(search), []).append(name)
    pairings = "; ".join(f"{how} ({', '.join(names)})" for how, names in panels_by_pairing.items())
    flipped = matched[matched["aligned"] * matched["printed"] < 0].index.get_level_values("panel")
    on_simp = sum(searches[name]["mode"] == "simp" for name in flipped)
    later = matched[matched["source"].isin(LATER_LISTS) & ~matched["finder"]].index.get_level_values("variable")
    afterwards = (
        f"Another {len(later)} came out under pairings that were already fixed when we found their word lists (the "
        f"full English Lexicon Project and the BNC's), though {sum(map(bool, map(fitted_rule, later)))} of them rest "
        "on a rule that we fitted. "
    )
    return (
        f"In panels {series(matched.index.get_level_values('panel'))}, {len(matched)} of the {computed} values that we "
        f"compute come out within {Correlation.DRIFT} when the public file's rows are paired otherwise; we used "
        f"{matched['finder'].sum()} of them to find the pairings. {afterwards if len(later) else ''}"
        f"The pairings are: {pairings}. Of those {len(matched)} values, {len(flipped)} change sign under the file's "
        f"pairing, {on_simp} of them where no order of subtraction is involved. We can't tell how that came about, or "
        "whether the authors' copy of the file is the public one."
    )


def in_brief(search):
    pairing = Pairing(*search["pairing"])
    if pairing.distinct:
        return f"the list of distinct originals against the first {search['n']} rows"
    return f"an offset of {counted(abs(pairing.simplified or pairing.original), 'row')}"


def check_all_panels(simplification, row):
    # Without the ratings' search no panel can be tested, and the row is blocked.
    strongest_aligned = simplification.within(scores="pairs")["pairing"]["strongest"]
    tested = {}
    for panel in PANELS:
        with contextlib.suppress(Unavailable):
            tested[panel.name] = search_of(simplification, panel)
    row.attach("The search, panel by panel", pd.DataFrame([summary(name, *found) for name, found in tested.items()]))
    row.show(
        untested=[panel.name for panel in PANELS if panel.name not in tested],
        undecided=[name for name, (search, _) in tested.items() if not search["significant"]],
    )
    affected = {name: cells for name, (search, cells) in tested.items() if search["affected"]}
    finding = ""
    if affected:
        cells = pd.concat(affected, names=["panel", "variable"]).rename(columns={"best": "shifted"})
        row.attach("The affected panels: printed, shifted and aligned values", cells.reset_index())
        row.attach("Aligned, the strongest of all our measures for each rating", strongest_aligned)
        matched = cells[cells["matches"]]
        row.show(found_by=matched["finder"].sum(), confirmed_by=(~matched["finder"]).sum())
        finding = other_pairings_in_words({name: search for name, (search, _) in tested.items()}, matched, len(cells))
    row.compare(list(affected), [], Exactly(), finding)


def check_cell(simplification, row, panel, variable):
    printed = row.reported = panel.cells[variable]
    search, cells = search_of(simplification, panel)
    if variable not in cells.index:
        raise lacking(variable)
    cell, is_affected = cells.loc[variable], search["affected"]
    row.stand_ins |= stand_ins(panel, cell["source"])
    pairing = Pairing(*search["pairing"]) if is_affected else Pairing()
    row.show(pairing=pairing.describe(panel.mode), used_to_search=cell["finder"])
    if is_affected:
        row.show(rows_shifted=cell["best"])
        row.revisits = Revisit(claim=claim_id(panel), row=variable, how="rows shifted", value=cell["best"])
    if is_affected and cell["matches"]:
        finding = "The printed value comes out with rows shifted, and not as the file pairs them."
    else:
        finding = "The printed value does not come out under the panel's pairing."
        if abs(cell["aligned"] - printed) > Correlation.DRIFT:
            row.stand_ins.add(StandIn("pairing", "a value that does not come out says nothing about its pairing"))
    significant = p_value(cell["aligned"], len(simplification["pairs"]["names"])) < panel.significance
    compare_cell(row, panel, variable, cell["aligned"], significant, finding)


def all_panels_in_words(rows):
    """The row for all panels comes first, and differs whenever a cell does."""
    return differing(rows)[0].reason


@claim(
    "simplification.correlation.pairing",
    kind="control",
    source="Tables 2 and 4",
    needs=["pairs", "pairing"],
    finding=all_panels_in_words,
)
@within(dataset="d-wikipedia")
@pytest.mark.parametrize(("panel", "variable"), CASES)
def test_pairing(simplification, row, panel, variable):
    """Each panel of Tables 2 and 4 comes from rows paired as in the public file. A cell's observed value is
    the one under that pairing."""
    if panel:
        check_cell(simplification, row, panel, variable)
    else:
        check_all_panels(simplification, row)
