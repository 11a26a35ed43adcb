"""What a study found, whatever the verdicts: the results.py beside its claims makes that of the run's artifacts."""

import runpy
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from replication.engine.errors import Unavailable
from replication.engine.resolving import Built, Outcome
from replication.engine.store.artifact import Artifact
from replication.engine.study import Study
from replication.engine.tasks import Settings, Task
from replication.harness.records import Figure, ResultPart, Table
from replication.harness.row import as_table


class Exhibits:
    """What `results(exhibits)` is given. It reads what the claims had built, and builds nothing."""

    def __init__(self, study: Study, outcomes: Mapping[Task, Outcome], settings: Settings) -> None:
        self.settings = settings
        self.parts: list[ResultPart] = []
        self.files: dict[str, pd.DataFrame] = {}  # by name: tables that are too large for the page
        self._study, self._outcomes = study, outcomes
        self._stand_ins: set[str] = set()

    def read(self, step: str, **scope: Any) -> Artifact:
        """Raises Unavailable for what the run did not build, or built on made-up data."""
        for task, built in self._outcomes.items():
            is_wanted = task.step == f"{self._study.name}.{step}" and task.within(scope)
            if is_wanted and isinstance(built, Built) and not any(each.blocks_results for each in built.stand_ins):
                self._stand_ins |= set(map(str, built.stand_ins))
                return built.artifact
        raise Unavailable(f"The run has no {step}", "see the claims that need it")

    def add(
        self,
        heading: str,
        summary: Sequence[str],
        tables: Mapping[str, pd.DataFrame],
        figures: Sequence[Mapping[str, str]] = (),
        note: str = "",
    ) -> None:
        """A part, which rests on the stand-ins of all that was read since the last one."""
        shown: list[Table | Figure] = [as_table(title, table) for title, table in tables.items()]
        shown += map(Figure.model_validate, figures)
        if shown:
            self.parts.append(
                ResultPart(
                    heading=heading, summary=list(summary), note=note, shown=shown, stand_ins=sorted(self._stand_ins)
                )
            )
        self._stand_ins.clear()


def exhibits_of(study: Study, outcomes: Mapping[Task, Outcome], settings: Settings) -> Exhibits:
    exhibits = Exhibits(study, outcomes, settings)
    if (path := study.claims / "results.py").is_file():
        runpy.run_path(str(path))["results"](exhibits)
    return exhibits
