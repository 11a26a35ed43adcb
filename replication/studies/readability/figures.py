"""The study's figures."""

import math
from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from replication.engine.figures import stored
from replication.studies.readability.names import LEVELS

PANELS_ACROSS = 5
TIES = "mostly ties"


def dendrogram(merges: np.ndarray, clusters: pd.DataFrame, cut: float, where: str) -> dict[str, str]:
    figure = Figure((8, 1 + 0.11 * len(clusters)), layout="constrained")
    axes = figure.subplots()
    labels = clusters["feature"] + np.where(clusters["selected"], " *", "")
    tree = hierarchy.dendrogram(
        merges,
        ax=axes,
        orientation="right",
        labels=labels.tolist(),
        leaf_font_size=7,
        link_color_func=lambda node: "C0" if merges[node - len(clusters), 2] <= cut else "0.7",
    )
    axes.axvline(cut, color="black", linestyle="--")
    axes.set(xlabel="1 - |Spearman's rho|", title=f"Cut at {cut:g}; * marks the {clusters['selected'].sum()} kept")
    leaves = np.array(tree["leaves"])
    # The height at which each leaf joins the one before it is enough to redraw the tree.
    heights = squareform(hierarchy.cophenet(merges))[leaves, np.roll(leaves, 1)]
    numbers = clusters.iloc[leaves].assign(joins_previous_at=np.r_[np.nan, heights[1:]])
    return stored(f"Feature clusters ({where})", figure, numbers)


def ranks(ranking: pd.DataFrame, concepts: pd.DataFrame, where: str) -> dict[str, str]:
    figure = Figure((8, 1 + 0.17 * len(ranking)), layout="constrained")
    axes = figure.subplots()
    places = np.arange(len(ranking))
    families = ranking.columns.drop("score")
    for family, marker in zip(families, "os^", strict=True):
        axes.plot(ranking[family], places, marker, fillstyle="none", label=family)
    axes.plot(ranking["score"] / len(families), places, color="black", label="Borda score / 3")
    marks = dict(zip(concepts["concept"], np.where(concepts["mostly_ties"], f" * ({TIES})", " *"), strict=True))
    axes.set_yticks(places, [feature + marks.get(feature, "") for feature in ranking.index], fontsize=8)
    axes.set(ylim=(len(ranking), -1), xlabel="Rank by SHAP importance", title="Borda order; * marks the concepts")
    axes.legend(loc="upper right")
    return stored(f"SHAP ranks and Borda order ({where})", figure, ranking.reset_index(names="feature"))


def accuracy(by_repeat: np.ndarray, concepts: pd.DataFrame, where: str) -> dict[str, str]:
    means = pd.DataFrame(by_repeat.mean(axis=-1), columns=range(1, by_repeat.shape[1] + 1))
    figure = Figure((8, 1 + 0.26 * len(means)), layout="constrained")
    axes = figure.subplots()
    axes.imshow(means, vmin=0.5, vmax=1, cmap="Blues", aspect="auto")
    for (row, column), value in np.ndenumerate(means.to_numpy()):
        axes.text(column, row, f"{value:.2f}", ha="center", va="center", size=7, c="white" if value > 0.8 else "black")
    axes.set_xticks(range(means.shape[1]), list(map(str, means.columns)))
    axes.set_yticks(range(len(means)), _labels(concepts), fontsize=8)
    axes.set(xlabel="Layer", title="Mean CAV accuracy; chance is 0.5")
    return stored(f"CAV accuracy by layer ({where})", figure, concepts.join(means))


def scores(tests: pd.DataFrame, marked: str, where: str, levels: Sequence[str] = LEVELS) -> dict[str, str]:
    """One panel per concept, with a dot where the column `marked` is true."""
    concepts = tests.groupby("concept", sort=False)
    rows = math.ceil(concepts.ngroups / PANELS_ACROSS)
    figure = Figure((11, 0.6 + max(1.75, 0.55 + 0.2 * len(levels)) * rows), layout="constrained")
    panels = figure.subplots(rows, PANELS_ACROSS, sharex=True, sharey=True, squeeze=False).ravel()
    layers = tests["layer"].max()
    for axes, (_, own) in zip(panels, concepts, strict=False):
        grid = own.pivot_table("score", "level", "layer")
        extent = (0.5, layers + 0.5, -0.5, len(grid) - 0.5)
        image = axes.imshow(grid, vmin=0, vmax=1, cmap="PuOr", origin="lower", aspect="auto", extent=extent)
        axes.scatter(own["layer"][own[marked]], own["level"][own[marked]], s=12, c="white", edgecolors="black", lw=0.6)
        axes.set_yticks(range(len(levels)), levels, parse_math=False)
        axes.set_xticks(range(1, layers + 1, 2))
        axes.set_title(_labels(own[:1])[0].replace(" (", "\n("), size=9)
    for axes in panels[concepts.ngroups :]:
        axes.set_visible(False)
    figure.colorbar(image, ax=panels, label="Mean TCAV score", aspect=40)
    untestable = "outcome" in tests and (tests["outcome"] == "not testable").any()
    others = " The others are not testable." if untestable else ""
    figure.supxlabel(f"Layer. A dot marks a {marked} result.{others}", size=10)
    # The paper's test has a figure of its own, so that of our test does not repeat its numbers.
    repeated = ["p", "threshold"] if marked == "confirmed" else []
    numbers = tests.drop(columns=["plot", *repeated]).assign(level=np.array(levels)[tests["level"]])
    return stored(f"TCAV scores, {marked} results marked ({where})", figure, numbers)


def across_languages(ranks: pd.DataFrame) -> dict[str, str]:
    """Each feature that is among some language's ten most important, with its rank wherever it was selected."""
    shown = ranks[ranks["feature"].isin(ranks.loc[ranks["rank"] <= 10, "feature"])]
    grid = shown.pivot_table("rank", "in words", "language")
    grid = grid.loc[grid.fillna(ranks["rank"].max()).mean(axis=1).sort_values(kind="stable").index]
    used = {(row["in words"], row["language"]) for row in shown.to_dict("records") if row["confirmed in"]}
    figure = Figure((8, 1.2 + 0.22 * len(grid)), layout="constrained")
    axes = figure.subplots()
    axes.imshow(grid, vmin=-2, vmax=20, cmap="Blues_r", aspect="auto")
    for (row, column), rank in np.ndenumerate(grid.to_numpy()):
        if rank > 0:
            label = f"{rank:.0f}{' *' if (grid.index[row], grid.columns[column]) in used else ''}"
            axes.text(column, row, label, ha="center", va="center", size=8, c="white" if rank < 7 else "black")
    axes.set_xticks(range(grid.shape[1]), grid.columns)
    axes.set_yticks(range(len(grid)), grid.index, fontsize=8)
    axes.xaxis.tick_top()
    figure.supxlabel("Borda rank; blank if not selected. * marks a concept that is confirmed in an encoder.", size=9)
    return stored("The top features in each language", figure, shown)


def _labels(concepts: pd.DataFrame) -> list[str]:
    listed = concepts[["concept", "end", "mostly_ties"]].to_numpy()
    return [f"{name} ({end}, {TIES})" if tied else f"{name} ({end})" for name, end, tied in listed]
