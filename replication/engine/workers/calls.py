"""What a worker is asked to do, and what the executor asks of workers."""

import functools
import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar
from unittest import mock

from replication.engine.devices import NO_GRAPHS
from replication.engine.errors import StepFailed, Unavailable, ends_the_run
from replication.engine.fingerprint import Fingerprints
from replication.engine.jobs import Finished, Job
from replication.engine.progress import say
from replication.engine.store.store import Store
from replication.engine.tasks import Find, Resource

T = TypeVar("T")

# On a CPU, PyTorch keeps up to 1,024 compiled kernels in each of two caches, one for each shape that it meets. Our
# batches differ in shape, so those would double a training's memory. This many still serve all layers of a batch.
KERNEL_CACHES = {"ONEDNN_PRIMITIVE_CACHE_CAPACITY": "64", "LRU_CACHE_CAPACITY": "64"}


@dataclass(frozen=True, eq=False)
class Call:
    job: Job
    find_device: Find | None
    libraries: tuple[str, ...]
    store: Store
    fresh: bool
    name: str
    label: str
    seconds: float = 0
    gigabytes: float = 0
    use_graphs: bool = True

    def run(self, announce: Callable[[str], None]) -> Finished:
        for name, size in KERNEL_CACHES.items():
            os.environ.setdefault(name, size)
        device = self.find_device() if self.find_device else None
        return self.job.on(device).obtain(self.store, self.fresh, announce)

    def run_elsewhere(self) -> Finished:
        """A worker loads its code later than the run read it, and perhaps on another machine."""
        if Fingerprints().of(self.job.build, self.libraries) != self.job.code:
            raise StepFailed("its code or libraries are not those that the run began with; run the command again")
        if self.use_graphs:
            return self.run(say)
        with mock.patch.dict(os.environ, {NO_GRAPHS: "1"}):
            return self.run(say)


def guarded(function: Callable[[], T]) -> T:
    """For a worker: a crash becomes an error that is sure to survive pickling."""
    try:
        return function()
    except Exception as error:
        if isinstance(error, Unavailable | StepFailed) or ends_the_run(error):
            raise
        say(traceback.format_exc())
        raise StepFailed(f"{type(error).__name__}: {error}") from None


def done_now(function: Callable[[], T]) -> Future[T]:
    future: Future[T] = Future()
    try:
        future.set_result(function())
    except Exception as error:
        future.set_exception(error)
    return future


class Workers:
    """This process, one step at a time. Other kinds of workers override what they do otherwise."""

    jobs = 1

    def close(self) -> None:
        """Stops all work."""

    def start(self, ready: Sequence[Call], running: int) -> Iterator[tuple[Call, Future[Finished]]]:
        """Those calls for which there is room beside the ones that are running. The most urgent come first."""
        for call in [] if running else ready[:1]:
            yield call, done_now(functools.partial(call.run, lambda news: say(f"{ready[0].label}: {news}")))

    def second_try(self, call: Call) -> Call | None:
        """For a call that crashed."""
        return None

    def get_ready(self, imports: Callable[[], None]) -> None:
        """Much work is coming, and workers may load its libraries while this process plans it."""

    def under_way(self) -> list[Future[Any]]:
        """Whatever keeps a worker from taking a call."""
        return []

    def share(self, work: Sequence[Callable[[], T]], label: str, also_here: bool = False) -> Iterator[T]:
        """The results in order, for work on this machine that is no step."""
        return (each() for each in work)

    def devices(self, find: Find) -> list[Future[Resource]]:
        """The devices that a call may get, which this process need not have."""
        return [done_now(find)]

    def guess_device(self, find: Find) -> Resource | None:
        """For a dry run. None if it can't be known yet."""
        return find()
