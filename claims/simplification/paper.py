"""The printed tables as panels and cells."""

import re
from dataclasses import dataclass

from ..papers import printed

PAPER = printed("simplification")
DATASETS = ["simplicity-da", "d-wikipedia"]
MODES = ["simp", "delta"]
DATASET_NAMES = {"simplicity-da": "Simplicity-DA", "d-wikipedia": "D-Wikipedia"}


@dataclass(frozen=True, eq=False)
class Panel:
    table: int
    letter: str
    dataset: str
    significance: float
    mode: str
    target: str
    cells: dict[str, float]

    @property
    def name(self):
        return f"{self.table}{self.letter}"

    @property
    def claim_id(self):
        return f"simplification.table{self.table}.{self.letter}"

    @property
    def sizes(self):
        return [abs(r) for r in self.cells.values()]


PANELS = {
    name.removeprefix("table") + letter: Panel(
        int(name.removeprefix("table")),
        letter,
        table["dataset"],
        table["significance"],
        panel["mode"],
        panel["target"],
        dict(panel["cells"]),
    )
    for name, table in PAPER["tables"].items()
    for letter, panel in table["panels"].items()
}


def panels_of(*tables):
    return [panel for panel in PANELS.values() if panel.table in tables]


def tool_of(variable):
    return next(tool for tool, pattern in PAPER["tools"].items() if re.fullmatch(pattern, variable))


def measure_of(variable):
    """The tool's own name for a printed variable."""
    for pattern, spelled_out in PAPER["aliases"].items():
        variable = re.sub(pattern, spelled_out, variable)
    return variable
