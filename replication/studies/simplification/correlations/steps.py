"""The steps that correlate the measures with targets and with each other."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from replication.engine.steps import step
from replication.engine.tasks import Parts
from replication.resources.printed import printed
from replication.studies.simplification.correlations.correlation import correlate, modes
from replication.studies.simplification.correlations.pairings import diagnose_all
from replication.studies.simplification.correlations.resampling import (
    bootstrap_weights,
    chance_levels,
    intervals,
    permute,
    simultaneous_intervals,
)
from replication.studies.simplification.data.corpora import METRICS
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.printed import Printed
from replication.studies.simplification.scopes import DOCUMENTS, EXTERNAL_TOOLS, PER_DATASET, PER_SCORES

MODES = ("simp", "delta")


# Source by source, so that a missing list blocks only the cells that need it.
@step(
    per={**PER_SCORES, "family": list(FAMILIES)},
    inputs={"scored": "{scores}", "measured": "{family}"},
    settings=["delta", "bootstrap", "seed"],
)
@step(
    "tool-correlations",
    per={**PER_SCORES, "tool": EXTERNAL_TOOLS},
    inputs={"scored": "{scores}", "measured": "tool-output"},
    settings=["delta", "bootstrap", "seed"],
)
def correlations(pairs: Parts, scored: Parts, measured: Parts, delta: str, bootstrap: int, seed: int) -> Parts:
    names, targets = pairs["names"], scored["targets"]
    coefficients = [
        correlate(values, targets)
        .merge(intervals(values, targets, names["original"], bootstrap, seed))
        .assign(mode=mode)
        for mode, values in modes(names, measured["table"], delta).items()
    ]
    return {"coefficients": pd.concat(coefficients, ignore_index=True)}


@step(per=PER_DATASET, inputs={"families": list(FAMILIES)}, across="tool", settings=["delta"])
def measures(pairs: Parts, families: Mapping[str, Parts], tool_output: Mapping[str, Parts], delta: str) -> Parts:
    """All measures side by side, as TOOL:measure. A tool's own output replaces our measure of that name."""
    tables = {name: each["table"].add_prefix(f"{FAMILIES[name].tool}:") for name, each in families.items()}
    tables |= {tool: each["table"].add_prefix(f"{tool.upper()}:") for tool, each in tool_output.items()}
    chosen = {name.lower(): (name, source) for source, table in tables.items() for name in table}
    table = pd.DataFrame({name: tables[source][name] for name, source in chosen.values()})
    return {"table": table, "sources": dict(chosen.values()), **modes(pairs["names"], table, delta)}


@step(per=PER_SCORES, inputs={"scored": "{scores}"}, settings=["permutations", "bootstrap", "seed"], seconds=2)
def survey(pairs: Parts, measures: Parts, scored: Parts, permutations: int, bootstrap: int, seed: int) -> Parts:
    targets, values = scored["targets"], {mode: measures[mode] for mode in MODES}
    orders = permute(pairs["names"]["original"], permutations, seed)
    weights = bootstrap_weights(pairs["names"]["original"], bootstrap, seed)
    coefficients = [
        correlate(table, targets).merge(simultaneous_intervals(table, targets, weights)).assign(mode=mode)
        for mode, table in values.items()
    ]
    return {
        "coefficients": pd.concat(coefficients, ignore_index=True),
        "chance": {mode: chance_levels(table, targets, orders) for mode, table in values.items()},
        "sources": measures["sources"],
    }


@step(per=PER_SCORES, inputs={"scored": "{scores}"}, settings=["bootstrap", "seed"])
def metrics_and_ratings(pairs: Parts, scored: Parts, bootstrap: int, seed: int) -> Parts:
    ratings = pairs["targets"].filter(["simplicity", "fluency", "grammar", "meaning"])
    metrics = scored["targets"].filter([*METRICS, "BLEU", "D-SARI", "BERTScore_F1", "LENS"])
    if metrics.columns.empty:  # D-Wikipedia comes with none
        return {"coefficients": pd.DataFrame()}
    weights = bootstrap_weights(pairs["names"]["original"], bootstrap, seed)
    return {"coefficients": correlate(metrics, ratings).merge(simultaneous_intervals(metrics, ratings, weights))}


@step(per=PER_SCORES | DOCUMENTS, inputs={"scored": "{scores}"}, resources={"values": printed})
def pairing(pairs: Parts, measures: Parts, scored: Parts, values: Mapping[str, Any], dataset: str) -> Parts:
    """For each printed panel of these targets, the search for the pairing of rows that gives its values."""
    targets, paper = scored["targets"], Printed(values)
    panels = [panel for panel in paper.panels.values() if panel.dataset == dataset and panel.target in targets]
    found = diagnose_all(paper, panels, pairs["names"], measures["table"], measures["sources"], targets)
    aligned = pd.concat([correlate(measures[mode], targets).assign(mode=mode) for mode in MODES]).dropna()
    strongest = aligned.sort_values("r", key=abs, ascending=False, kind="stable").drop_duplicates(["mode", "target"])
    return {
        "searches": {panel.name: each.summary(panel) for panel, each in found.items()},
        "strongest": strongest[["mode", "target", "measure", "r"]],
        **{f"cells-{panel.name}": each.cells for panel, each in found.items()},
    }


@step(per=PER_DATASET, settings=["seed"], seconds=3)
def matrices(pairs: Parts, measures: Parts, dataset: str, seed: int) -> Parts:
    from replication.engine.figures import stored
    from replication.studies.simplification.correlations.matrices import DRAWS, by_tool, draw, matrix, mean_sizes

    parts: dict[str, object] = {"measures": len(measures["sources"])}
    weights = bootstrap_weights(pairs["names"]["original"], DRAWS, seed)
    for mode in MODES:
        r, title = matrix(measures[mode]), f"Figure 1, {dataset}, {mode}"
        parts[mode] = mean_sizes(measures[mode][r.columns], weights)
        parts[f"{mode}-figure"] = stored(title, draw(r, title), by_tool(r))
    return parts
