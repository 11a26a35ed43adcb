"""What the paper says of all its measures at once."""

import numpy as np
import pytest

from replication import claim, for_each
from replication.engine.tasks import StandIn
from replication.harness.findings import differing
from replication.harness.records import DECIDED
from replication.harness.tolerances import Correlation
from replication.harness.wording import series
from replication.studies.simplification.correlations.correlation import strongest
from replication.studies.simplification.correlations.pairings import Pairing
from replication.studies.simplification.measures.families import FAMILIES

from .cells import (
    cell_cases,
    coefficients_of,
    fewer_measures,
    for_each_panel,
    stand_ins,
)
from .paper import DATASETS, MODES, PANELS, PRINTED_TABLES, measure_of, tool_of
from .tolerances import SHARES_A_CONSTRUCT, Above, Below, NoLarger

LARGE = 0.5  # Cohen's label, shown beside the criterion
PRINTED = {f"{tool_of(name)}:{measure_of(name)}" for panel in PANELS.values() for name in panel.cells}


def doubts(measure, source):
    """Why our value may not be the tool's. TAACO's were checked against the tool, and textstat's are its own."""
    if source in FAMILIES and FAMILIES[source].stand_in:
        return {FAMILIES[source].stand_in}
    if source in ("diversity", "norms", "mrc") and measure not in PRINTED:
        return {StandIn("unconfirmed", f"our {measure}, which no printed cell confirms")}
    return set()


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
        f"On the public data, panels {series(row.name for row in rows)} leave out a measure that correlates "
        f"more strongly than their last entry. The widest gap is in {widest.name}, which ends at {widest.reported:.3f} "
        f"and omits {widest.extra['measure'].partition(':')[2]}, at {widest.observed:.3f} in size."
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


def chance_level(simplification, row, panel):
    """On the rows that give the printed values."""
    if panel.dataset == "d-wikipedia" and (search := simplification["pairing"]["searches"][panel.name])["affected"]:
        row.show(pairing=Pairing(*search["pairing"]).describe(panel.mode), n=search["n"])
        return simplification["shifted-chance"]["levels"][panel.name]
    return simplification["survey"]["chance"][panel.mode][panel.target]


def within_chance(rows):
    decided, rows = sum(row.verdict in DECIDED for row in rows), differing(rows)
    tables = series(f"Table {row.extra['table']}" for row in rows)
    shifted = sum("pairing" in row.extra for row in rows)
    inferred = f"For {shifted} of them we take the rows as shifted, which is our inference. " if shifted else ""
    return (
        f"By chance alone, picking the best of so many measures could give {len(rows)} of the {decided} printed values "
        f"that we could decide. They are in {tables}. {inferred}"
        "That supports the paper's conclusion that correlations are low."
    )


@claim(
    "simplification.correlation.chance",
    kind="control",
    source="Tables 1 to 4",
    needs=["survey", "pairing", "shifted-chance"],
    finding=within_chance,
)
@pytest.mark.parametrize(("panel", "variable"), cell_cases(PANELS.values()))
def test_chance(simplification, row, panel, variable):
    """The listed coefficients are larger than the best of so many measures would be by chance. One that is not
    supports the paper's conclusion that the correlations are low."""
    size = row.reported = abs(panel.cells[variable])
    survey = simplification["survey"]
    row.show(table=panel.table)
    level = chance_level(simplification, row, panel)
    # More measures could only raise the level, so having fewer casts doubt on a pass and not on a failure.
    row.stand_ins |= stand_ins(panel) | (fewer_measures(len(survey["sources"])) if level < size else set())
    finding = f"{size:.3f} is within the {level:.3f} that chance reaches."
    tolerance = Below("the printed size: the 95th percentile of the largest |r|, with targets permuted by original")
    row.compare(level, size, tolerance, finding)


@claim("simplification.conclusion.low-correlation", kind="result", source="Abstract", needs=["survey"])
@for_each_panel(PANELS.values())
def test_low_correlation(simplification, row, panel):
    """Readability measures correlate weakly with human ratings and with automatic metrics: by our criterion, none
    shares half of its variance with one."""
    survey = simplification["survey"]
    coefficients = coefficients_of(survey, panel)
    row.stand_ins |= stand_ins(panel)
    measure, size = largest(row, coefficients, survey["sources"], SHARES_A_CONSTRUCT)
    sizes = coefficients["r"].abs()
    row.show(median_size=sizes.median(), **{f"measures from {LARGE} up": (sizes >= LARGE).sum()})
    tolerance = Below("the size at which two variables share half of their variance", decides_conclusion=True)
    in_words = f"In {panel.name}, {measure} reaches {size:.3f}, which by our criterion is not a low correlation."
    row.compare(size, SHARES_A_CONSTRUCT, tolerance, in_words)


def mean_size(blocks):
    blocks = blocks.dropna()
    return np.average(blocks["mean"], weights=blocks["pairs"])


def compare_means(row, **means):
    """The paper prints no number here, only which of two is larger."""
    (first, larger), (second, smaller) = means.items()
    row.show(**means)
    row.compare(larger - smaller, 0, Above(f"0, for the mean |r| of {first} less that of {second}".replace("_", " ")))


def matrices(simplification, row):
    """Each dataset's, in order. Our mix of measures is not the paper's, and every mean depends on the mix."""
    row.stand_ins.add(StandIn("measures", "our measures in place of the paper's, which have far more from COCA"))
    return simplification.every("matrices")


@claim("simplification.figure1.same-type", kind="result", source="Section 4.1", needs=["matrices"])
@pytest.mark.parametrize("mode", MODES)
@for_each(dataset=DATASETS)
def test_same_type(simplification, row, mode):
    """Measures correlate mostly with those of their own type."""
    (stored,) = matrices(simplification, row)
    row.attach_figure(stored[f"{mode}-figure"])
    blocks = stored[mode]
    within = blocks["tool"] == blocks["with"]
    compare_means(row, within_a_tool=mean_size(blocks[within]), between_tools=mean_size(blocks[~within]))


@claim("simplification.figure1.document-level", kind="result", source="Section 4.1", needs=["matrices"])
@pytest.mark.parametrize("mode", MODES)
def test_document_level(simplification, row, mode):
    """Measures correlate with each other more strongly on documents than on sentences."""
    sentences, documents = (mean_size(stored[mode]) for stored in matrices(simplification, row))
    compare_means(row, documents=documents, sentences=sentences)


@claim("simplification.figure1.delta", kind="result", source="Section 4.1", needs=["matrices"])
@for_each(dataset=DATASETS)
def test_delta(simplification, row):
    """Measures correlate with each other less strongly as differences."""
    (stored,) = matrices(simplification, row)
    compare_means(row, simp=mean_size(stored["simp"]), delta=mean_size(stored["delta"]))
