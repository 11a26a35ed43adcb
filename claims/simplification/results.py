"""What the study found, for the report: Tables 2 and 4 as they come out, and each text's measures."""

import contextlib

import pandas as pd

from replication import Unavailable, printed_values
from replication.studies.simplification.correlations.correlation import strongest
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.measures.glossary import meaning_of
from replication.studies.simplification.measures.names import short_name
from replication.studies.simplification.printed import Printed
from replication.studies.simplification.scopes import SCORES, scores_of
from replication.studies.simplification.study import STUDY


def results(exhibits):
    paper = Printed(printed_values(STUDY))
    for number in (2, 4):
        panels = [panel for panel in paper.panels.values() if panel.table == number]
        found = {}
        for panel in panels:
            with contextlib.suppress(Unavailable):
                found[panel] = top_ten(exhibits, paper, panel)
        if found:
            title = f"Table {number} as it comes out on the public file"
            table = pd.concat(found.values())
            exhibits.add(f"Table {number}", summary(found, panels), {title: table})
    for dataset in SCORES:
        with contextlib.suppress(Unavailable):
            measures = exhibits.read("measures", dataset=dataset)["table"]
            names = exhibits.read("pairs", dataset=dataset)["names"]
            exhibits.files[f"{dataset} measures by text"] = measures.round(4).reset_index(names="text")
            exhibits.files[f"{dataset} texts by row"] = names.reset_index(names="row")


def top_ten(exhibits, paper, panel):
    survey = exhibits.read("survey", dataset=panel.dataset, scores=scores_of(panel.target))
    own = survey["coefficients"].query("mode == @panel.mode and target == @panel.target")
    top, sources = strongest(own, panel.significance), survey["sources"]
    printed = {paper.locate_among_all(variable, sources): r for variable, r in panel.cells.items()}
    doubtful = {name for name, family in FAMILIES.items() if family.stand_in}
    return pd.DataFrame(
        {
            "panel": f"{panel.name}: {panel.mode}, {panel.target}",
            "variable": top["measure"].map(short_name),
            "r": top["r"],
            "printed": top["measure"].map(printed.get),
            "stand-in": top["measure"].map(sources).isin(doubtful),
            "in words": top["measure"].map(meaning_of),
        }
    )


def summary(found, panels):
    tops = [
        f"{top['variable'].iloc[0]} at {top['r'].iloc[0]:.3f} ({top['panel'].iloc[0]})"
        for top in found.values()
        if len(top)
    ]
    listed = pd.concat(found.values())["printed"]
    sentences = [
        f"With rows paired as in the public file, the strongest of our measures are {'; '.join(tops)}.",
        f"The paper's panels list {listed.count()} of the {len(listed)} measures in our top tens.",
    ]
    if missing := [panel.name for panel in panels if panel not in found]:
        sentences.append(f"Not computed: {', '.join(missing)}.")
    return sentences
