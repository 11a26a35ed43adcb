"""The paper's printed tables as panels and cells, and where a printed variable is among our measures."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from replication.studies.simplification.measures.families import COCA_STAND_IN

# By dataset, the metrics that a panel can be about.
METRICS = {
    "simplicity-da": ["bertscore_F1", "bleu", "samsa", "sari"],
    "d-wikipedia": ["D-SARI", "BERTScore_F1", "LENS"],
}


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
    def name(self) -> str:
        return f"{self.table}{self.letter}"

    @property
    def sizes(self) -> list[float]:
        return [abs(r) for r in self.cells.values()]


class Printed:
    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values
        self.panels: dict[str, Panel] = {}
        for name, table in self.values["tables"].items():
            for letter, each in table["panels"].items():
                number, dataset, level = int(name.removeprefix("table")), table["dataset"], table["significance"]
                panel = Panel(number, letter, dataset, level, each["mode"], each["target"], dict(each["cells"]))
                self.panels[panel.name] = panel

    def measure_of(self, variable: str) -> str:
        """The tool's own name for a printed variable, which may be given as TOOL:variable."""
        variable = variable.rpartition(":")[2]
        for pattern, spelled_out in self.values["aliases"].items():
            variable = re.sub(pattern, spelled_out, variable)
        return variable

    def locate(self, variable: str, names: Iterable[str]) -> str | None:
        """The variable among the names of measures, else its stand-in, else None. TAALES's releases differ in case."""
        own = self.measure_of(variable)
        # Word frequencies carry over from one register to another. N-grams are taken only from the list's own two.
        stand_in = re.sub(r"^COCA_(magazine|news|[a-z]+(?=_Frequency))", COCA_STAND_IN, own)
        known = {name.rpartition(":")[2].lower(): name for name in names}
        return known.get(own.lower()) or known.get(stand_in.lower())

    def locate_among_all(self, variable: str, names: Iterable[str]) -> str | None:
        """Among names such as TOOL:measure."""
        tool = variable.rpartition(":")[0].lower()
        return self.locate(variable, (name for name in names if not tool or name.lower().startswith(f"{tool}:")))


def check_printed(values: dict[str, Any]) -> None:
    from replication.studies.simplification.measures.names import is_shared

    for table_name, table in values["tables"].items():
        targets = (
            [*values[table["dataset"]]["criteria"], *METRICS[table["dataset"]]] if table["dataset"] in METRICS else []
        )
        for letter, panel in table["panels"].items():
            place, names = f"simplification.tables.{table_name}.panels.{letter}", [cell[0] for cell in panel["cells"]]
            if panel["mode"] not in ("simp", "delta") or panel["target"] not in targets:
                raise ValueError(f"{place} needs a known dataset, the mode simp or delta, and one of its targets")
            for cell in panel["cells"]:
                if [isinstance(each, str) for each in cell] != [True, False] or not abs(cell[1]) <= 1:
                    raise ValueError(f"{place}: {cell} is not a variable and its r")
                if is_shared(cell[0]):
                    raise ValueError(f"{place}: two tools have {cell[0]}; write TAALED:{cell[0]} or TAACO:{cell[0]}")
                if names.count(cell[0]) > 1:
                    raise ValueError(f"{place} has {cell[0]} twice")
