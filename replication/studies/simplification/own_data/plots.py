"""The pictures of one target's correlations."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from replication.engine.figures import stored
from replication.studies.simplification.correlations.correlation import PANEL_LENGTH
from replication.studies.simplification.own_data.correlating import Correlations

COEFFICIENTS = {"pearson": "Pearson's r", "spearman": "Spearman's rho", "kendall": "Kendall's tau-b"}


def panel(result: Correlations, top: pd.DataFrame) -> dict[str, str]:
    """A panel's coefficients with their intervals, and the pairs behind the strongest."""
    measure, mode, target = top.iloc[0][["measure", "mode", "target"]]
    figure = Figure((11, 3.4), layout="constrained")
    left, right = figure.subplots(1, 2, width_ratios=[3, 2])
    _intervals(left, top, COEFFICIENTS[result.method])
    right.scatter(result.values[mode][measure], result.targets[target], s=10, alpha=0.4, linewidths=0)
    right.set_xlabel(f"{measure} ({mode})")
    right.set_ylabel(target, parse_math=False)
    return stored(f"The strongest measures for {target} ({mode})", figure, top)


def _intervals(axes: Axes, top: pd.DataFrame, coefficient: str) -> None:
    places = range(len(top))
    axes.hlines(places, top["low"], top["high"])
    axes.plot(top["r"], places, "o")
    axes.axvline(0, color="0.6", linewidth=0.8)
    axes.set_yticks(places, top["measure"], fontsize=9)
    axes.set(xlim=(-1.02, 1.02), ylim=(PANEL_LENGTH - 0.5, -0.5), xlabel=f"{coefficient}, with its 95% interval")
