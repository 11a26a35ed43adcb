"""What became of each task so far, and from that the job that a further task amounts to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replication.engine.downloads import WouldDownload
from replication.engine.errors import StepFailed, Unavailable
from replication.engine.fingerprint import Fingerprints
from replication.engine.jobs import Finished, Job
from replication.engine.store.artifact import Artifact
from replication.engine.tasks import DEVICE, Find, Resource, Setting, StandIn, Task


@dataclass(frozen=True)
class Built:
    """An artifact, with all that it and its inputs rest on."""

    artifact: Artifact
    resources: Mapping[str, Resource]
    stand_ins: frozenset[StandIn]
    assumptions: dict[str, Setting]
    reused: bool


Outcome = Built | Unavailable | StepFailed


class Resolver:
    def __init__(self, edited: Mapping[Path, str] | None = None) -> None:
        self.outcomes: dict[Task, Outcome] = {}
        self._fingerprints = Fingerprints(edited)
        self._found: dict[Find, Resource | Unavailable | WouldDownload] = {}

    def code(self, task: Task) -> dict[str, Any]:
        return self._fingerprints.of(task.build, task.libraries)

    def find(self, find: Find) -> Resource:
        """Once, so that all steps of a run get the same revision."""
        if find not in self._found:
            try:
                self._found[find] = find()
            except (Unavailable, WouldDownload) as absent:
                self._found[find] = absent
        if isinstance(found := self._found[find], Exception):
            raise found
        return found

    def resources(self, task: Task) -> dict[str, Resource]:
        """But for the device, which is the worker's to find."""
        return {name: self.find(find) for name, find in task.resources.items() if name != DEVICE}

    def job(self, task: Task) -> Job:
        """All its inputs are built."""
        values = {name: setting.value for name, setting in task.settings.items()} | dict(task.constants)
        inputs = {name: built.artifact for name, built in self._built(task.inputs).items()}
        mappings: dict[str, Any] = {name: {} for name in task.gathered}
        return Job(task.step, task.build, self.code(task), values | mappings, inputs, self.resources(task))

    def stand_ins(self, task: Task) -> frozenset[StandIn]:
        own = frozenset(each.stand_in for each in (*task.settings.values(), *task.rests_on) if each.stand_in)
        sources: list[Resource | Built] = [*self.resources(task).values(), *self._built(task.inputs).values()]
        return own.union(*(source.stand_ins for source in sources))

    def record(self, task: Task, finished: Finished) -> None:
        resources = self.resources(task) | ({DEVICE: finished.device} if finished.device else {})
        assumptions = {each.name: each for each in (*task.settings.values(), *task.rests_on) if each.assumed}
        for built in self._built(task.inputs).values():
            assumptions |= built.assumptions
        self.outcomes[task] = Built(finished.artifact, resources, self.stand_ins(task), assumptions, finished.reused)

    def failure_before(self, task: Task) -> Unavailable | StepFailed | None:
        """Why it is left out, or what blocked or broke one of its inputs."""
        earlier = (self.outcomes.get(source) for source in task.inputs.values())
        return task.left_out or next((each for each in earlier if isinstance(each, Exception)), None)

    def _built(self, tasks: Mapping[str, Task]) -> dict[str, Built]:
        return {name: built for name, task in tasks.items() if isinstance(built := self.outcomes[task], Built)}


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
