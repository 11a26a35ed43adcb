"""One claim per printed panel, and one row per cell."""

import pytest

from replication.harness.claim import claim
from replication.harness.tolerances import Correlation
from replication.runtime.errors import Unavailable

from .paper import FAMILIES, PAPER, measure_of, tool_of


def panel_claim(table_name, letter):
    table = PAPER["tables"][table_name]
    panel = table["panels"][letter]
    title = f"Table {table_name.removeprefix('table')}{letter}"

    @claim(
        f"simplification.{table_name}.{letter}",
        kind="result",
        source=title,
        needs=[f"{family}-correlations" for family in FAMILIES.values()],
        statement=f"{title}: the printed correlations of {panel['mode']} measures with {panel['target']}.",
    )
    @pytest.mark.parametrize("variable", dict(panel["cells"]))
    def test_cell(simplification, row, variable):
        printed = row.reported = dict(panel["cells"])[variable]
        if (tool := tool_of(variable)) not in FAMILIES:
            raise Unavailable(f"This version does not compute {tool}'s measures", "none in this version")
        coefficients = simplification[f"{FAMILIES[tool]}-correlations"]["coefficients"]
        cell = coefficients.set_index(["measure", "mode", "target"]).loc[
            measure_of(variable), panel["mode"], panel["target"]
        ]
        row.show(tool=tool, n=int(cell["n"]), p=cell["p"])
        row.compare(cell["r"], printed, Correlation(significant=cell["p"] < table["significance"]))

    return test_cell


for table_name, table in PAPER["tables"].items():
    for letter in table["panels"]:
        globals()[f"test_{table_name}_{letter}"] = panel_claim(table_name, letter)
