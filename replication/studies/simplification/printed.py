"""The paper's printed tables as panels and cells, and where a printed variable is among our measures."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from replication.engine.paths import bundled
from replication.studies.simplification.measures.families import COCA_STAND_IN

PRINTED = bundled("fixtures") / "papers" / "simplification.toml"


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
    def __init__(self, path: Path) -> None:
        self.values = tomllib.loads(path.read_text(encoding="utf-8"))
        self.panels: dict[str, Panel] = {}
        for name, table in self.values["tables"].items():
            for letter, each in table["panels"].items():
                number, dataset, level = int(name.removeprefix("table")), table["dataset"], table["significance"]
                panel = Panel(number, letter, dataset, level, each["mode"], each["target"], dict(each["cells"]))
                self.panels[panel.name] = panel

    def tool_of(self, variable: str) -> str:
        return str(next(tool for tool, pattern in self.values["tools"].items() if re.fullmatch(pattern, variable)))

    def measure_of(self, variable: str) -> str:
        """The tool's own name for a printed variable."""
        for pattern, spelled_out in self.values["aliases"].items():
            variable = re.sub(pattern, spelled_out, variable)
        return variable

    def locate(self, variable: str, names: Iterable[str], prefix: str = "") -> str | None:
        """The variable among the names of measures, else its stand-in, else None. TAALES's releases differ in case."""
        own = self.measure_of(variable)
        # Word frequencies carry over from one register to another. N-grams are taken only from the list's own two.
        stand_in = re.sub(r"^COCA_(magazine|news|[a-z]+(?=_Frequency))", COCA_STAND_IN, own)
        known = {name.lower(): name for name in names}
        return known.get(f"{prefix}{own}".lower()) or known.get(f"{prefix}{stand_in}".lower())

    def locate_among_all(self, variable: str, names: Iterable[str]) -> str | None:
        """Among names such as TOOL:measure."""
        return self.locate(variable, names, prefix=f"{self.tool_of(variable)}:")
