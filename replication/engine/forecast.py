"""What a run would do with each task, found without computing, downloading or writing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from replication.engine.downloads import WouldDownload, postponing_downloads
from replication.engine.errors import Unavailable
from replication.engine.jobs import Finished
from replication.engine.resolving import Resolver, plan
from replication.engine.store.store import Store
from replication.engine.tasks import DEVICE, Find, Resource, Task

# Gives the device that a task would get, or None if that can't be known yet.
GuessDevice = Callable[[Find], Resource | None]

ANY_STEP_SECONDS = 0.7


@dataclass
class Forecast:
    """A task after one that is computed counts as computed, though it is reused if its inputs come out the same."""

    fate: Literal["computed", "reused", "blocked"] = "computed"
    blocked_by: Exception | None = None
    seconds: float = 0.0
    resumes: bool = False
    on_made_up_data: bool = False
    device: Resource | None = None
    downloads: dict[str, int | None] = field(default_factory=dict)  # bytes, by what they are


def forecast(wanted: Iterable[Task], store: Store, fresh: bool, guess_device: GuessDevice) -> dict[Task, Forecast]:
    resolver = Resolver()
    ahead: dict[Task, Forecast] = {}

    def foresee(task: Task) -> Forecast:
        if failure := resolver.failure_before(task):
            raise failure
        own = Forecast(on_made_up_data=any(ahead[source].on_made_up_data for source in task.inputs.values()))
        for name, find in task.resources.items():
            try:
                if name == DEVICE:
                    own.device = guess_device(find)
                elif any(stand_in.blocks_results for stand_in in resolver.find(find).stand_ins):
                    own.on_made_up_data = True
            except WouldDownload as download:
                own.downloads[download.what] = download.bytes
        lacks_something = own.downloads or (DEVICE in task.resources and not own.device)
        if not (fresh or lacks_something) and all(source in resolver.outcomes for source in task.inputs.values()):
            key = resolver.job(task).on(own.device).key
            if (artifact := store.peek(task.step, key)) is not None:
                resolver.record(task, Finished(artifact, own.device))
                own.fate = "reused"
                return own
            own.resumes = store.has_saved(task.step, key)
        own.seconds = ANY_STEP_SECONDS + (0 if own.on_made_up_data else task.seconds)
        return own

    with postponing_downloads():
        for task in plan(wanted):
            try:
                ahead[task] = foresee(task)
            except Unavailable as missing:
                resolver.outcomes[task], ahead[task] = missing, Forecast("blocked", missing)
    return ahead
