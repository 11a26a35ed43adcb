"""Which measures the panels list, among all of them."""

import pytest

from replication import claim
from replication.engine.errors import Unavailable
from replication.harness.findings import differing
from replication.harness.records import DECIDED
from replication.harness.tolerances import Correlation
from replication.harness.wording import series
from replication.studies.simplification.correlations.correlation import strongest

from ..tolerances import Below
from .cells import cell_cases, coefficients_of, doubts, fewer_measures, for_each_panel, stand_ins
from .paper import PANELS, PRINTED_TABLES
from .tolerances import NoLarger


def largest(row, coefficients, sources, bound):
    """The strongest measure. One past the bound that is beyond doubt comes first, as only that can be a finding."""
    sizes = coefficients["r"].abs().dropna().sort_values(ascending=False, kind="stable")
    beyond = sizes.index[sizes > bound]
    measure = next((name for name in beyond if not doubts(name, sources[name])), sizes.index[0])
    row.stand_ins |= doubts(measure, sources[measure]) if len(beyond) else fewer_measures(len(sources))
    row.show(measure=measure, r=coefficients.loc[measure, "r"])
    return measure, sizes[measure]


def omitted_measures(rows):
    rows = differing(rows)
    widest = max(rows, key=lambda row: row.observed - row.reported)
    return (
        f"With rows paired as in the public file, panels {series(row.name for row in rows)} leave out a measure "
        f"that correlates more strongly than their last entry. The widest gap is in {widest.name}, which ends at "
        f"{widest.reported:.3f} and omits {widest.extra['measure'].partition(':')[2]}, "
        f"at {widest.observed:.3f} in size."
    )


@claim(
    "simplification.correlation.top-ten", kind="result", source="Section 5", needs=["survey"], finding=omitted_measures
)
@for_each_panel(PANELS.values())
def test_top_ten(simplification, row, panel):
    """No measure that a panel omits beats the last one that it lists."""
    survey = simplification["survey"]
    coefficients, sources = coefficients_of(survey, panel), survey["sources"]
    printed = {PRINTED_TABLES.locate_among_all(variable, sources): r for variable, r in panel.cells.items()}
    ours = strongest(coefficients, panel.significance)[["r", "n"]]
    ours = ours.assign(printed=ours.index.map(printed.get), source=ours.index.map(sources)).reset_index()
    row.attach(f"Our top ten for Table {panel.name}: {panel.mode} measures with {panel.target}", ours)

    row.stand_ins |= stand_ins(panel)
    last = min(panel.sizes)
    measure, size = largest(row, coefficients.drop(printed, errors="ignore"), sources, last + Correlation.DRIFT)
    row.compare(size, last, NoLarger(), f"The panel ends at {last:.3f} and omits {measure}, at {size:.3f}.")


def within_chance(rows):
    decided, rows = sum(row.verdict in DECIDED for row in rows), differing(rows)
    gaps = [row.observed - row.reported for row in rows]
    panels = series(f"panel {row.extra['panel']}" for row in rows)
    return (
        f"By chance alone, picking the best of so many measures could give {len(rows)} of the {decided} printed values "
        f"that we could test, in {panels}. They are at most {max(gaps):.3f} under the level that chance "
        "reaches. The paper does not claim to correct for picking."
    )


@claim(
    "simplification.correlation.chance",
    kind="control",
    source="Tables 1 to 4",
    needs=["survey", "pairing"],
    finding=within_chance,
)
@pytest.mark.parametrize(("panel", "variable"), cell_cases(PANELS.values()))
def test_chance(simplification, row, panel, variable):
    """The listed coefficients are larger than the best of so many measures would be by chance."""
    size = row.reported = abs(panel.cells[variable])
    survey = simplification["survey"]
    if panel.dataset == "d-wikipedia":
        search = simplification["pairing"]["searches"][panel.name]
        # Rows cycle through the systems. A shift keeps that cycle and a permutation destroys it, so it is no null.
        if search["affected"] or not search["significant"]:
            cause = "Not testable against chance: the panel does not come out with rows paired as in the file"
            raise Unavailable(cause, "see simplification.correlation.pairing")
    row.show(panel=panel.name)
    level = survey["chance"][panel.mode][panel.target]
    # More measures could only raise the level, so having fewer casts doubt on a pass and not on a failure.
    row.stand_ins |= stand_ins(panel) | (fewer_measures(len(survey["sources"])) if level < size else set())
    finding = f"{size:.3f} is within the {level:.3f} that chance reaches."
    tolerance = Below("the printed size: the 95th percentile of the largest |r|, with targets permuted by original")
    row.compare(level, size, tolerance, finding)
