"""Builds tasks in this process, each after its inputs, and reuses what the store has."""

import contextlib
import traceback
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replication.runtime.artifact import Artifact
from replication.runtime.errors import Unavailable, UsageError, is_disk_full
from replication.runtime.fingerprint import fingerprint
from replication.runtime.jobs import DEVICE, Finished, Job
from replication.runtime.progress import say
from replication.runtime.store import Store
from replication.runtime.tasks import Setting, StandIn, Task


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


@dataclass(frozen=True)
class Planned:
    task: Task
    code: Mapping[str, Any]
    label: str


class LocalExecutor:
    def __init__(self, store: Store, fresh: bool = False, edited: Mapping[Path, str] | None = None) -> None:
        self.store = store
        self.fresh = fresh
        self.edited = edited
        self.outcomes: dict[Task, Outcome] = {}
        self.checksums: dict[str, str] = {}
        self.versions: dict[str, str] = {}
        self.devices: set[str] = set()

    def run(self, wanted: Iterable[Task]) -> None:
        tasks = [task for task in plan(wanted) if task not in self.outcomes]
        # Read all code now: a file edited during a long run must not lend its key to the code that was loaded.
        code = {
            task: fingerprint(task.build, task.indirect_libraries, self.edited) for task in tasks if not task.left_out
        }
        self.outcomes |= {task: task.left_out for task in tasks if task.left_out}
        for each in code.values():
            self.versions |= each["libraries"]
        self._build([Planned(task, code[task], f"[{n}/{len(code)}] {task.name}") for n, task in enumerate(code, 1)])

    def _build(self, steps: list[Planned]) -> None:
        for step in steps:
            with self._recording_failure(step):
                self._build_here(step)

    def _build_here(self, step: Planned) -> None:
        if (inputs := self._inputs(step.task)) is None:
            return
        job = Job.of(step.task, step.code, inputs, {name: find() for name, find in step.task.resources.items()})
        finished = job.obtain(self.store, self.fresh, lambda news: say(f"{step.label}: {news}"))
        say(f"{step.label}: reused" if finished.reused else f"    done in {finished.seconds:.1f} s")
        self._record(step.task, finished)

    def _inputs(self, task: Task) -> dict[str, Artifact] | None:
        """None if one is blocked or failed, which is then the task's own outcome."""
        inputs = {}
        for name, source in task.inputs.items():
            if not isinstance(outcome := self.outcomes[source], Built):
                self.outcomes[task] = outcome
                return None
            inputs[name] = outcome.artifact
        return inputs

    @contextlib.contextmanager
    def _recording_failure(self, step: Planned) -> Iterator[None]:
        try:
            yield
        except Unavailable as missing:
            say(f"{step.label}: blocked. {missing.cause}")
            self.outcomes[step.task] = missing
        except StepFailed as elsewhere:
            say(f"{step.label}: failed. {elsewhere}")
            self.outcomes[step.task] = StepFailed(f"{step.task.name} failed: {elsewhere}")
        except Exception as error:
            if ends_the_run(error):
                raise
            say(f"{step.label}: failed\n{traceback.format_exc()}")
            self.outcomes[step.task] = StepFailed(f"{step.task.name} failed: {type(error).__name__}: {error}")

    def _record(self, task: Task, finished: Finished) -> None:
        resources = finished.resources.values()
        for name, resource in finished.resources.items():
            if name == DEVICE:
                self.devices.update(resource.checksums.values())
            else:
                self.checksums |= resource.checksums
        settings = [*task.settings.values(), *(setting for resource in resources for setting in resource.named_by)]
        stand_ins = {setting.stand_in for setting in settings if setting.stand_in}
        stand_ins.update(*(resource.stand_ins for resource in resources))
        assumptions = {setting.name: setting for setting in settings if setting.assumed}
        for source in task.inputs.values():
            if isinstance(built := self.outcomes[source], Built):
                stand_ins |= built.stand_ins
                assumptions |= built.assumptions
        found = {name: resource.value for name, resource in finished.resources.items()}
        self.outcomes[task] = Built(
            finished.artifact, found, frozenset(stand_ins), assumptions, finished.seconds, finished.reused
        )


def ends_the_run(error: Exception) -> bool:
    return is_disk_full(error) or isinstance(error, UsageError)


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


def settings_behind(wanted: Iterable[Task]) -> set[str]:
    """The names of all settings that can change what becomes of these tasks."""
    tasks = plan(wanted)
    passed = {setting.name for task in tasks if not task.left_out for setting in task.settings.values()}
    return passed.union(*(task.chosen_by for task in tasks))
