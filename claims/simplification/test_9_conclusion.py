"""The abstract: the three angles on simplification correlate weakly with one another."""

import contextlib

import pandas as pd
import pytest

from replication import Readings, claim, within
from replication.engine.errors import Unavailable
from replication.engine.tasks import StandIn
from replication.harness.tolerances import Correlation
from replication.harness.wording import series
from replication.studies.simplification.scopes import SCORES

from .cells import beyond_doubt, coefficients_of, fewer_measures, scores_of, stand_ins
from .paper import PANELS
from .tolerances import Low

# The paper sets no bar. It calls its correlations low with this one among them.
BAR = max(size for panel in PANELS.values() for size in panel.sizes)
BARS = {"Cohen's medium": 0.3, "Cohen's large": 0.5, "the paper's largest": BAR, "half of the variance": 0.5**0.5}
UNITS = {"simplicity-da": "sentences", "d-wikipedia": "documents"}

for_each_unit = pytest.mark.parametrize(
    "dataset", [pytest.param(dataset, id=unit, marks=within(dataset=dataset)) for dataset, unit in UNITS.items()]
)


def strongest_by_panel(simplification, row, dataset):
    """`least` is the highest lower limit among the measures that are surely the tools' own."""
    found = []
    for panel in (panel for panel in PANELS.values() if panel.dataset == dataset):
        with contextlib.suppress(Unavailable):
            survey = simplification.within(scores=scores_of(panel))["survey"]
            coefficients = coefficients_of(survey, panel).dropna().query("n >= n.max() / 2")  # few rows give any r
            best = coefficients.loc[coefficients["r"].abs().idxmax()]
            sure = 0 if stand_ins(panel) else beyond_doubt(coefficients, survey["sources"])["least"].max()
            sizes = {"size": abs(best["r"]), "from": best["least"], "to": best["most"], "least": sure}
            found.append({"panel": panel.name, "printed top": panel.sizes[0], "measure": best.name, **sizes})
    return pd.DataFrame(found)


@claim("simplification.conclusion.low-correlation", kind="result", source="Abstract", needs=["survey"], as_a_whole=True)
@for_each_unit
def test_low_correlation(simplification, row, dataset):
    """Readability measures correlate weakly with human ratings and with automatic metrics: no panel's strongest
    measure is above the largest value that the paper prints, and treats as low."""
    measures = len(simplification.within(scores="pairs")["survey"]["sources"])
    panels, unit = strongest_by_panel(simplification, row, dataset), UNITS[dataset]
    row.attach(f"The strongest measure of each panel, on {unit}", panels.drop(columns="least"))
    by_bar = [
        (name, bar, (panels["size"] > bar + Correlation.DRIFT).sum(), (panels["least"] > bar).sum())
        for name, bar in BARS.items()
    ]
    columns = ["bar", "size", f"panels of {len(panels)} above it", "with the whole interval"]
    row.attach(f"What other bars would say, on {unit}", pd.DataFrame(by_bar, columns=columns))

    top, above = panels.loc[panels["size"].idxmax()], panels.loc[panels["size"] > BAR + Correlation.DRIFT, "panel"]
    surely_above = panels.loc[panels["least"] > BAR, "panel"]
    in_words = (
        f"On {unit}, our strongest coefficient is {top['size']:.3f} in size (panel {top['panel']}; {top['from']:.2f} "
        f"to {top['to']:.2f} at 95%, allowing for picking the best of {measures} measures)."
    )
    if len(above):
        extent = (
            f"for {series(surely_above)} the whole interval" if len(surely_above) else "each interval reaches below it"
        )
        in_words += f" Above the bar of {BAR}: {series(above)} of our {len(panels)} panels; {extent}."
    if not len(surely_above):
        row.stand_ins |= fewer_measures(measures)  # one that we lack may be stronger
        row.remark = in_words
    row.compare(top["size"], BAR, Low(panels["least"].max()), in_words)


@claim(
    "simplification.conclusion.metrics-and-ratings",
    kind="result",
    source="Abstract",
    needs=["metrics-and-ratings"],
    as_a_whole=True,
)
@for_each_unit
def test_metrics_and_ratings(simplification, row, dataset):
    """Automatic metrics and human ratings, the third pair of angles, also tend to correlate weakly: by the same
    bar, every pair of a metric and a rating does, or most do."""
    tables, unit = [simplification.within(scores="pairs")["metrics-and-ratings"]["coefficients"]], UNITS[dataset]
    for scores in SCORES[dataset][1:]:
        try:
            tables.append(simplification.within(scores=scores)["metrics-and-ratings"]["coefficients"])
        except Unavailable:
            row.stand_ins.add(StandIn(f"metric.{scores}", "left out"))
    if (pairs := pd.concat(tables, ignore_index=True)).empty:
        raise Unavailable("No metric was computed", "see simplification.metrics")
    pairs = pairs.rename(columns={"measure": "metric", "target": "rating"})
    row.attach(f"Metrics against ratings, on {unit}", pairs[["metric", "rating", "r", "least", "most"]])
    top, above = pairs.loc[pairs["r"].abs().idxmax()], (pairs["least"] > BAR).sum()
    row.show(strongest=top["r"])
    row.remark = (
        f"On {unit}, {above} of {len(pairs)} pairs of a metric and a rating have their whole interval above the bar "
        f"of {BAR}; the strongest is {top['metric']} with {top['rating']}, at {top['r']:.3f}."
    )
    readings = {"every pair is low": abs(top["r"]) <= BAR, "most pairs may be low": above < len(pairs) / 2}
    row.compare(readings, None, Readings(), row.remark)
