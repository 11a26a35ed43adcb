"""One claim per printed panel, and one row per cell."""

import pytest

from replication.harness.claim import claim
from replication.harness.tolerances import Correlation
from replication.runtime.errors import Unavailable

from .paper import PAPER, measure_of, tool_of

COMPUTED_TOOLS = {"TAALED", "textstat"}


def panel_claim(table_name, letter):
    table = PAPER["tables"][table_name]
    panel = table["panels"][letter]
    title = f"Table {table_name.removeprefix('table')}{letter}"

    @claim(
        f"simplification.{table_name}.{letter}",
        kind="result",
        source=title,
        needs=["correlations"],
        statement=f"{title}: the printed correlations of {panel['mode']} measures with {panel['target']}.",
    )
    @pytest.mark.parametrize("variable", dict(panel["cells"]))
    def test_cell(simplification, row, variable):
        printed = row.reported = dict(panel["cells"])[variable]
        coefficients = simplification["correlations"]["coefficients"].set_index(["measure", "mode", "target"])
        if (tool := tool_of(variable)) not in COMPUTED_TOOLS:
            raise Unavailable(f"This version does not compute {tool}'s measures", "none in this version")
        cell = coefficients.loc[measure_of(variable), panel["mode"], panel["target"]]
        row.show(tool=tool, n=int(cell["n"]), p=cell["p"])
        row.compare(cell["r"], printed, Correlation(significant=cell["p"] < table["significance"]))

    return test_cell


for table_name, table in PAPER["tables"].items():
    for letter in table["panels"]:
        globals()[f"test_{table_name}_{letter}"] = panel_claim(table_name, letter)
