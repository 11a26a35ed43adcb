"""The steps that correlate the measures with targets and with each other."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from replication.engine.steps import step
from replication.engine.tasks import Parts
from replication.resources.files import local_file
from replication.studies.simplification.correlations.correlation import correlate, modes
from replication.studies.simplification.correlations.pairings import Pairing, Sides, diagnose_all
from replication.studies.simplification.correlations.resampling import chance_levels, intervals, permute
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.printed import PRINTED, Printed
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


@step(per=PER_SCORES, inputs={"scored": "{scores}"}, settings=["permutations", "seed"])
def survey(pairs: Parts, measures: Parts, scored: Parts, permutations: int, seed: int) -> Parts:
    targets, values = scored["targets"], {mode: measures[mode] for mode in MODES}
    orders = permute(pairs["names"]["original"], permutations, seed)
    coefficients = [correlate(table, targets).assign(mode=mode) for mode, table in values.items()]
    return {
        "coefficients": pd.concat(coefficients, ignore_index=True),
        "chance": {mode: chance_levels(table, targets, orders) for mode, table in values.items()},
        "sources": measures["sources"],
    }


@step(per=PER_SCORES | DOCUMENTS, inputs={"scored": "{scores}"}, resources={"printed": local_file(PRINTED)})
def pairing(pairs: Parts, measures: Parts, scored: Parts, printed: Path, dataset: str) -> Parts:
    """For each printed panel of these targets, the search for the pairing of rows that gives its values."""
    targets, paper = scored["targets"], Printed(printed)
    panels = [panel for panel in paper.panels.values() if panel.dataset == dataset and panel.target in targets]
    found = diagnose_all(paper, panels, pairs["names"], measures["table"], measures["sources"], targets)
    aligned = pd.concat([correlate(measures[mode], targets).assign(mode=mode) for mode in MODES]).dropna()
    strongest = aligned.sort_values("r", key=abs, ascending=False, kind="stable").drop_duplicates(["mode", "target"])
    return {
        "searches": {panel.name: each.summary(panel) for panel, each in found.items()},
        "strongest": strongest[["mode", "target", "measure", "r"]],
        **{f"cells-{panel.name}": each.cells for panel, each in found.items()},
    }


@step(per=PER_SCORES | DOCUMENTS, inputs={"scored": "{scores}"}, settings=["permutations", "seed"])
def shifted_chance(pairs: Parts, measures: Parts, scored: Parts, pairing: Parts, permutations: int, seed: int) -> Parts:
    """By affected panel, the chance level on the rows that give its values: one that comes out on 99 faces 99."""
    names, levels = pairs["names"], {}
    for panel, search in pairing["searches"].items():
        if search["affected"]:
            values, rows = Sides.of(measures["table"], names, search["mode"]).paired(Pairing(*search["pairing"]))
            orders = permute(names["original"].iloc[rows], permutations, seed)
            target = scored["targets"][[search["target"]]].iloc[rows]
            levels[panel] = chance_levels(pd.DataFrame(values), target, orders)[search["target"]]
    return {"levels": levels}


@step(per=PER_DATASET, seconds=2)
def matrices(measures: Parts, dataset: str) -> Parts:
    from replication.engine.figures import stored
    from replication.studies.simplification.correlations.matrices import by_tool, draw, matrix

    parts: dict[str, object] = {}
    for mode in MODES:
        r, title = matrix(measures[mode]), f"Figure 1, {dataset}, {mode}"
        parts[mode] = blocks = by_tool(r)
        parts[f"{mode}-figure"] = stored(title, draw(r, title), blocks)
    return parts
