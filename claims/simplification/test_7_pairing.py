import contextlib

import pandas as pd
import pytest

from replication.harness.findings import differing
from replication.harness.records import Revisit
from replication.harness.tolerances import Correlation, Exactly
from replication.harness.wording import series
from replication.runtime.errors import Unavailable
from replication.runtime.tasks import StandIn
from replication.simplification.correlation import correlate, p_value

from ..marker import claim
from .cells import SCORES, lacking, part, stand_ins
from .diagnosis import diagnosis_of
from .pairings import Pairing
from .paper import MODES, panels_of
from .tolerances import SHARES_A_CONSTRUCT, AsPaired

PANELS = panels_of(2, 4)

CASES = [
    pytest.param(None, None, "d-wikipedia", id="all panels"),
    *(
        pytest.param(panel, variable, panel.dataset, id=f"{panel.name} {variable}")
        for panel in PANELS
        for variable in panel.cells
    ),
]


def summary(panel, found):
    matches = found.cells.groupby("finder")["matches"].sum()
    return {
        "panel": panel.name,
        "affected": found.is_affected,
        "best pairing": found.best.describe(panel.mode),
        "n": found.n,
        "cells computed": len(found.cells),
        "matches that found it": matches.get(True, 0),
        "matches that confirmed it": matches.get(False, 0),
        "mean matches on shuffled rows": found.shuffled_matches.mean(),
        "most on shuffled rows": found.shuffled_matches.max(),
        "p": found.p,
    }


def strongest_aligned(simplification):
    """With the two ratings of simplicity that the paper does not use."""
    measures, ratings = simplification["measures"], simplification["pairs"]["targets"]
    table = pd.concat([correlate(measures[mode], ratings).assign(mode=mode) for mode in MODES]).dropna()
    table = table.sort_values("r", key=abs, ascending=False, kind="stable").drop_duplicates(["mode", "target"])
    return table[["mode", "target", "measure", "r"]]


def check_all_panels(simplification, row):
    simplification["measures"]  # without these no panel can be tested, and the row is blocked
    tested = {}
    for panel in PANELS:
        with contextlib.suppress(Unavailable):
            tested[panel] = diagnosis_of(simplification, panel)[0]
    searches = pd.DataFrame([summary(panel, found) for panel, found in tested.items()])
    row.attach("The search, panel by panel", searches)
    row.show(
        untested=[panel.name for panel in PANELS if panel not in tested],
        undecided=[panel.name for panel, found in tested.items() if not found.is_significant],
    )
    affected = {panel.name: found.cells for panel, found in tested.items() if found.is_affected}
    finding = ""
    if affected:
        cells = pd.concat(affected, names=["panel", "variable"]).rename(columns={"best": "shifted"})
        row.attach("The affected panels: printed, shifted and aligned values", cells.reset_index())
        row.attach("Aligned, the strongest of all our measures for each rating", strongest_aligned(simplification))
        matched = cells[cells["matches"]]
        printed, aligned = matched["printed"].abs().max(), matched["aligned"].abs().max()
        row.show(found_by=matched["finder"].sum(), confirmed_by=(~matched["finder"]).sum())
        effect = "stands either way" if aligned < SHARES_A_CONSTRUCT else "depends on the pairing"
        finding = (
            f"{len(matched)} printed values in panels {series(affected)} come out when we shift the public file's rows "
            f"against each other; we can't tell why. Unshifted, {(matched['aligned'] * matched['printed'] < 0).sum()} "
            f"of them change sign and the largest goes from {printed:.3f} to {aligned:.3f} in size. The paper's "
            f"conclusion that correlations are low {effect}."
        )
    row.compare(list(affected), [], Exactly(), finding)


def check_cell(simplification, row, panel, variable):
    printed = row.reported = panel.cells[variable]
    found, sources = diagnosis_of(simplification, panel)
    if variable not in sources:
        raise lacking(variable)
    cell = found.cells.loc[variable]
    pairing, r = (found.best, cell["best"]) if found.is_affected else (Pairing(), cell["aligned"])
    row.stand_ins |= stand_ins(panel, sources[variable])
    row.show(pairing=pairing.describe(panel.mode), aligned=cell["aligned"], used_to_search=cell["finder"])
    if found.is_affected:
        row.revisits = Revisit(claim=panel.claim_id, row=variable, how="rows shifted")
    if abs(r - printed) <= Correlation.DRIFT:
        finding = f"The printed value comes out with rows shifted. Aligned, it is {cell['aligned']:.3f}."
    else:
        finding = "The printed value does not come out under the panel's pairing."
        row.stand_ins.add(StandIn("pairing", "a value that does not come out says nothing about its pairing"))
    rows = len(part(simplification["pairs"], "names"))
    flips = cell["aligned"] * printed <= 0 or p_value(cell["aligned"], rows) >= panel.significance
    row.compare(r, printed, AsPaired(not found.is_affected, flips), finding)


def all_panels_in_words(rows):
    """The row for all panels comes first, and differs whenever a cell does."""
    return differing(rows)[0].reason


@claim(
    "simplification.correlation.pairing",
    kind="control",
    source="Tables 2 and 4",
    needs=["pairs", "measures", *SCORES.values()],
    finding=all_panels_in_words,
)
@pytest.mark.parametrize(("panel", "variable", "dataset"), CASES)
def test_pairing(simplification, row, panel, variable, dataset):
    """Each panel of Tables 2 and 4 comes from rows paired as in the public file."""
    if panel:
        check_cell(simplification, row, panel, variable)
    else:
        check_all_panels(simplification, row)
