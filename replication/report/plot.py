"""Where each printed cell falls in a square plot of printed against recomputed values."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from replication.harness.findings import numbers
from replication.report.cells import Cell, Panel

SIDE = 400


@dataclass(frozen=True)
class Point:
    panel: Panel
    cell: Cell
    x: float
    y: float
    revisited: list[float]  # the other values of y


@dataclass(frozen=True)
class Plot:
    quantity: str
    ticks: dict[str, float]  # by label, the distance along either axis
    points: list[Point]
    cells: int
    revisited_by: dict[str, str]


def plot(tables: Iterable[list[Panel]]) -> Plot | None:
    """None when no cell was computed."""
    panels = [panel for table in tables for panel in table]
    computed = [
        (panel, cell, [*pair, *(again for again in cell.revisited.values() if isinstance(again, int | float))])
        for panel in panels
        for cell in panel.cells
        if (pair := numbers(cell.row))
    ]
    if not computed:
        return None
    ticks = _round_ticks([value for *_, values in computed for value in values])

    def place(value: float) -> float:
        return round(SIDE * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    points = [
        Point(panel, cell, place(printed), SIDE - place(ours), [SIDE - place(value) for value in others])
        for panel, cell, (printed, ours, *others) in computed
    ]
    return Plot(
        quantity=panels[0].printed.quantity,
        ticks={f"{tick:g}": place(tick) for tick in ticks},
        points=points,
        cells=sum(len(panel.cells) for panel in panels),
        revisited_by={how: claim for panel in panels for how, claim in panel.revisited_by.items()},
    )


def _round_ticks(values: list[float]) -> list[float]:
    """From below the least value to above the greatest."""
    rough = (max(values) - min(values) or 1) / 6
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [round(n * step, 10) for n in range(math.ceil(min(values) / step) - 1, math.floor(max(values) / step) + 2)]
