"""Builds tasks in this process, each after its inputs, and reuses what the store has."""

import time
import traceback
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replication.runtime.artifact import Artifact
from replication.runtime.checksums import digest
from replication.runtime.errors import Unavailable, UsageError, is_disk_full
from replication.runtime.fingerprint import fingerprint
from replication.runtime.progress import say
from replication.runtime.store import Store
from replication.runtime.tasks import Parts, Setting, StandIn, Task


class StepFailed(Exception):
    """A task crashed. Every check that needs it is an error."""


@dataclass(frozen=True)
class Built:
    """An artifact, with all that it and its inputs rest on."""

    artifact: Artifact
    resources: dict[str, Any]
    stand_ins: frozenset[StandIn]
    assumptions: dict[str, Setting]
    seconds: float
    reused: bool


Outcome = Built | Unavailable | StepFailed


class LocalExecutor:
    def __init__(self, store: Store, fresh: bool = False, edited: Mapping[Path, str] | None = None) -> None:
        self.store = store
        self.fresh = fresh
        self.edited = edited
        self.outcomes: dict[Task, Outcome] = {}
        self.checksums: dict[str, str] = {}
        self.versions: dict[str, str] = {}

    def run(self, wanted: Iterable[Task]) -> None:
        tasks = [task for task in plan(wanted) if task not in self.outcomes]
        # Read all code now: a file edited during a long run must not lend its key to the code that was loaded.
        code = {
            task: fingerprint(task.build, task.indirect_libraries, self.edited) for task in tasks if not task.left_out
        }
        self.outcomes |= {task: task.left_out for task in tasks if task.left_out}
        for number, task in enumerate(code, start=1):
            label = f"[{number}/{len(code)}] {task.name}"
            self.versions |= code[task]["libraries"]
            try:
                self.outcomes[task] = self._obtain(task, code[task], label)
            except Unavailable as missing:
                say(f"{label}: blocked. {missing.cause}")
                self.outcomes[task] = missing
            except Exception as error:
                if is_disk_full(error) or isinstance(error, UsageError):
                    raise
                say(f"{label}: failed\n{traceback.format_exc()}")
                self.outcomes[task] = StepFailed(f"{task.name} failed: {type(error).__name__}: {error}")

    def _obtain(self, task: Task, code: object, label: str) -> Outcome:
        started = time.monotonic()
        inputs: dict[str, Built] = {}
        for name, source in task.inputs.items():
            outcome = self.outcomes[source]
            if not isinstance(outcome, Built):
                return outcome
            inputs[name] = outcome
        resources = {name: find() for name, find in task.resources.items()}
        found = {name: resource.value for name, resource in resources.items()}
        values = {name: setting.value for name, setting in task.settings.items()} | dict(task.constants)
        for resource in resources.values():
            self.checksums |= resource.checksums

        def build() -> Parts:
            say(f"{label}: computing")
            return task.build(
                **{name: built.artifact for name, built in inputs.items()},
                **found,
                **values,
                **({"saved": self.store.saved(task.step, key)} if task.resumable else {}),
            )

        key = digest(
            {
                "code": code,
                "scope": dict(task.scope),
                "values": values,
                "inputs": {name: built.artifact.checksum for name, built in inputs.items()},
                "resources": {name: dict(resource.checksums) for name, resource in resources.items()},
            }
        )
        artifact, reused = self.store.obtain(task.step, key, build, self.fresh)
        seconds = time.monotonic() - started
        say(f"{label}: reused" if reused else f"    done in {seconds:.1f} s")

        settings = [
            *task.settings.values(),
            *(s for resource in resources.values() for s in resource.named_by),
        ]
        stand_ins = {setting.stand_in for setting in settings if setting.stand_in}
        stand_ins.update(*(resource.stand_ins for resource in resources.values()))
        assumptions = {setting.name: setting for setting in settings if setting.assumed}
        for built in inputs.values():
            stand_ins |= built.stand_ins
            assumptions |= built.assumptions
        return Built(artifact, found, frozenset(stand_ins), assumptions, seconds, reused)


def plan(wanted: Iterable[Task]) -> list[Task]:
    """The wanted tasks and all that they need, each after its inputs."""
    ordered: dict[Task, None] = {}

    def visit(task: Task) -> None:
        if task not in ordered:
            for source in () if task.left_out else task.inputs.values():
                visit(source)
            ordered[task] = None

    for task in wanted:
        visit(task)
    return list(ordered)
