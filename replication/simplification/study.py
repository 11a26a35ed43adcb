"""The study's tasks: which step reads what, under which settings."""

from replication.resources.data import DataFolder
from replication.resources.parsers import find_parser
from replication.runtime.tasks import Settings, Task
from replication.runtime.wiring import Wiring
from replication.simplification import builders

TITLE = "Readability Measures and Automatic Text Simplification: In the Search of a Construct"


def tasks(settings: Settings, data: DataFolder) -> list[Task]:
    wiring = Wiring("simplification", settings)
    corpus = data.finder("simplicity-da", "simplicity_DA.csv", "metrics_simplicity_DA.csv")
    wiring.add(builders.pairs, settings=["ratings", "references"], resources={"files": corpus})
    wiring.add(
        builders.diversity,
        "pairs",
        settings=["taaled.undefined", "taaled.empty_root_ttr"],
        resources={
            "lists": data.finder("taaled-lists", "real_words.txt", "adj_lem_list.txt"),
            "parser": wiring.resource("parser", find_parser),
        },
        libraries=["thinc"],
    )
    wiring.add(
        builders.formulas,
        "pairs",
        resources={"cmudict": data.finder("cmudict", "cmudict")},
        libraries=["pyphen"],
    )
    # Tool by tool, so that a missing list blocks only the cells that need it.
    for family in ("diversity", "formulas"):
        step = f"{family}-correlations"
        wiring.add(builders.correlations, "pairs", f"measures={family}", step=step, settings=["delta"])
    return wiring.tasks
