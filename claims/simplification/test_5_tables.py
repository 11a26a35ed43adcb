"""One claim per printed panel, and one row per cell."""

import contextlib

import pytest

from replication import claim
from replication.engine.errors import Unavailable
from replication.harness.records import PrintedPanel
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.scopes import EXTERNAL_TOOLS

from .cells import coefficients_of, compare_cell, family_of, in_scope_of, lacking, stand_ins
from .paper import DATASET_NAMES, PANELS, PAPER, PRINTED_TABLES, claim_id

MEASURED = {"simp": "the simplifications' measures", "delta": "the change in the measures"}


def find_cell(simplification, panel, variable):
    """The coefficient, its tool and its source: the tool's own output if that has the variable, else ours."""
    family = family_of(variable)
    own = (FAMILIES[family].tool if family else variable.rpartition(":")[0]).lower()  # empty if we can't know
    for tool in (tool for tool in EXTERNAL_TOOLS if own in (tool, "")):
        with contextlib.suppress(Unavailable):
            coefficients = coefficients_of(simplification.within(tool=tool)["tool-correlations"], panel)
            if name := PRINTED_TABLES.locate(variable, coefficients.index):
                return coefficients.loc[name], tool.upper(), f"{tool.upper()}'s output"
    if family:
        coefficients = coefficients_of(simplification["correlations"], panel)
        if name := PRINTED_TABLES.locate(variable, coefficients.index):
            return coefficients.loc[name], FAMILIES[family].tool, family
    raise lacking(variable)


def as_printed(panel):
    targets = "human ratings" if panel.target in PAPER[panel.dataset]["criteria"] else "automatic metrics"
    caption = (
        f"Readability measures against {targets} on {DATASET_NAMES[panel.dataset]}. "
        "Simp is a measure of the simplification, and delta the original's less the simplification's."
    )
    title = f"({panel.letter}) {panel.mode} \N{EN DASH} {panel.target}"
    return PrintedPanel(f"Table {panel.table}", caption, panel.name, title, quantity="r")


def panel_claim(panel):
    cases = [pytest.param(variable, marks=in_scope_of(panel, family=family_of(variable))) for variable in panel.cells]

    @claim(
        claim_id(panel),
        kind="result",
        source=f"Table {panel.name}",
        needs=["correlations", "tool-correlations"],
        statement=f"Table {panel.name} gives the correlations of {MEASURED[panel.mode]} with {panel.target}.",
        panel=as_printed(panel),
    )
    @pytest.mark.parametrize("variable", cases)
    def test_cell(simplification, row, variable):
        row.reported = panel.cells[variable]
        cell, tool, source = find_cell(simplification, panel, variable)
        if cell.isna()["r"]:
            raise Unavailable(f"{cell.name} or {panel.target} is the same on every row", "check the output given")
        row.stand_ins |= stand_ins(panel, source)
        row.show(tool=tool, source=source, n=int(cell["n"]), p=cell["p"], interval=[cell["low"], cell["high"]])
        compare_cell(row, panel, variable, cell["r"], significant=cell["p"] < panel.significance)

    return test_cell


for printed_panel in PANELS.values():
    globals()[f"test_table{printed_panel.name}"] = panel_claim(printed_panel)
