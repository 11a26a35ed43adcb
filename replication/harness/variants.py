"""The same claims again with one setting changed, for `--seeds` and `--assumptions`."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from replication.engine.executor import Executor
from replication.engine.resolving import plan, settings_behind
from replication.engine.tasks import Settings, Task
from replication.harness.catalogue import Catalogue
from replication.harness.records import ClaimRecord


@dataclass(frozen=True)
class Variant:
    setting: str
    value: Any

    def __str__(self) -> str:
        return f"{self.setting}={json.dumps(self.value, ensure_ascii=False)}"

    def applied_to(self, settings: Settings) -> Settings:
        """The value is as much a stand-in as the one that it replaces, so only the value can change a verdict."""
        return {**settings, self.setting: replace(settings[self.setting], value=self.value)}

    def changes(self, task: Task) -> bool:
        return self.setting in settings_behind([task])


def check_variants(
    variants: Sequence[Variant],
    claims: Sequence[ClaimRecord],
    catalogue: Catalogue,
    tasks_under: Callable[[Variant], Sequence[Task]],
    first: Executor,
) -> list[Mapping[str, ClaimRecord]]:
    """For each variant, those of the claims that rest on its setting, by id. The rest of the first run is reused."""
    executor = first.branch()
    earlier = {task.name: outcome for task, outcome in first.outcomes.items()}
    graphs: list[tuple[Collection[str], Sequence[Task]]] = []
    for variant in variants:
        ids, tasks = [claim.id for claim in claims if rests_on(claim, variant.setting)], tasks_under(variant)
        known = (task for task in plan(catalogue.needed_by(ids, tasks)) if task.name in earlier)
        executor.outcomes |= {task: earlier[task.name] for task in known if not variant.changes(task)}
        graphs.append((ids, tasks))
    return [{claim.id: claim for claim in found} for found in catalogue.check_each(graphs, executor)]


def rests_on(claim: ClaimRecord, setting: str) -> bool:
    return any(assumption.name == setting for assumption in claim.assumptions)
