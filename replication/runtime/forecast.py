"""What a run would do with each task, found without computing, downloading or writing."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from replication.runtime.artifact import Artifact
from replication.runtime.downloads import WouldDownload, postponing_downloads
from replication.runtime.errors import Unavailable
from replication.runtime.executor import plan
from replication.runtime.fingerprint import fingerprint
from replication.runtime.jobs import DEVICE, Job
from replication.runtime.store import Store
from replication.runtime.tasks import Resource, StandIn, Task

Fate = Literal["computed", "reused", "blocked"]
# Gives the device that a task would get, or None if that can't be known yet.
GuessDevice = Callable[[Callable[[], Resource]], Resource | None]


@dataclass
class Forecast:
    """A task after one that is computed counts as computed, though it is reused if its inputs come out the same."""

    artifact: Artifact | None = None
    blocked_by: Unavailable | None = None
    resumes: bool = False
    device: Resource | None = None
    downloads: dict[str, int | None] = field(default_factory=dict)  # bytes, by what they are
    stand_ins: set[StandIn] = field(default_factory=set)  # of its own resources and its inputs'

    @property
    def fate(self) -> Fate:
        return "blocked" if self.blocked_by else "computed" if self.artifact is None else "reused"


def forecast(wanted: Iterable[Task], store: Store, fresh: bool, guess_device: GuessDevice) -> dict[Task, Forecast]:
    ahead: dict[Task, Forecast] = {}
    with postponing_downloads():
        for task in plan(wanted):
            try:
                ahead[task] = _foresee(task, ahead, store, fresh, guess_device)
            except Unavailable as missing:
                ahead[task] = Forecast(blocked_by=missing)
    return ahead


def _foresee(
    task: Task, earlier: Mapping[Task, Forecast], store: Store, fresh: bool, guess_device: GuessDevice
) -> Forecast:
    if task.left_out:
        return Forecast(blocked_by=task.left_out)
    own, inputs, resources = Forecast(), {}, {}
    for name, source in task.inputs.items():
        if earlier[source].blocked_by:
            return earlier[source]
        own.stand_ins |= earlier[source].stand_ins
        if (artifact := earlier[source].artifact) is not None:
            inputs[name] = artifact
    for name, find in task.resources.items():
        try:
            if resource := guess_device(find) if name == DEVICE else find():
                resources[name] = resource
                own.stand_ins.update(resource.stand_ins)
        except WouldDownload as download:
            own.downloads[download.what] = download.bytes
    own.device = resources.get(DEVICE)
    if not fresh and len(inputs) == len(task.inputs) and len(resources) == len(task.resources):
        key = Job.of(task, fingerprint(task.build, task.indirect_libraries), inputs, resources).key
        own.artifact = store.peek(task.step, key)
        own.resumes = own.artifact is None and store.has_saved(task.step, key)
    return own
