"""Builds tasks, each as soon as its inputs are there, and reuses what the store has.

This process finds the resources and looks in the store, so only what must be computed reaches a worker.
"""

import contextlib
import copy
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from pathlib import Path
from typing import Any, Self

from replication.engine.errors import StepFailed, Unavailable, ends_the_run
from replication.engine.jobs import Finished
from replication.engine.progress import say
from replication.engine.resolving import Resolver, plan
from replication.engine.store.store import Store
from replication.engine.tasks import DEVICE, Find, Resource, Task
from replication.engine.workers.calls import Call, Workers


class Executor(Resolver):
    def __init__(
        self,
        store: Store,
        fresh: bool = False,
        workers: Workers | None = None,
        edited: Mapping[Path, str] | None = None,
    ) -> None:
        super().__init__(edited)
        self.store = store
        self.fresh = fresh
        self.workers = workers or Workers()
        self._probes: dict[Find, list[Future[Resource]]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Workers stay between runs, with their libraries loaded, until this."""
        self.workers.close()

    def branch(self) -> Self:
        """For further work that is no part of this one's record. It has the same resources, code and workers."""
        other = copy.copy(self)
        other.outcomes = {}
        return other

    def run(self, wanted: Iterable[Task]) -> None:
        tasks = [task for task in plan(wanted) if task not in self.outcomes]
        self.outcomes |= {task: task.left_out for task in tasks if task.left_out}
        waiting = [task for task in tasks if not task.left_out]
        for task in waiting:
            self.code(task)  # now: a file edited during a long run must not lend its key to the code that was loaded
        labels = {task: f"[{number}/{len(waiting)}] {task.name}" for number, task in enumerate(waiting, 1)}
        urgency = _seconds_from(waiting)
        ready: dict[Call, Task] = {}
        running: dict[Future[Finished], tuple[Call, Task]] = {}
        while waiting or ready or running:
            for task in filter(self._is_due, list(waiting)):
                waiting.remove(task)
                with self._recording_failure(task, labels[task]):
                    if call := self._reuse_or_call(task, labels[task]):
                        ready[call] = task
            under_way = self.workers.under_way()  # such as imports; asked first, so that none ends unseen
            for call, future in self.workers.start(sorted(ready, key=lambda each: -urgency[ready[each]]), len(running)):
                running[future] = call, ready.pop(call)
            probes = [probe for each in self._probes.values() for probe in each if not probe.done()]
            wait(list[Future[Any]]([*running, *probes, *under_way]), return_when=FIRST_COMPLETED)
            for future in [future for future in running if future.done()]:
                call, task = running.pop(future)
                if isinstance(future.exception(), StepFailed) and (again := self.workers.second_try(call)):
                    say(f"{call.label}: failed. {future.exception()}. Trying once more, without CUDA graphs.")
                    ready[again] = task
                    continue
                with self._recording_failure(task, call.label):
                    self._finish(task, call.label, future.result())

    def _is_due(self, task: Task) -> bool:
        if any(source not in self.outcomes for source in task.inputs.values()):
            return False
        if self.failure_before(task) or not (find := task.resources.get(DEVICE)):
            return True
        if find not in self._probes:
            self._probes[find] = self.workers.devices(find)
        return all(probe.done() for probe in self._probes[find])

    def _reuse_or_call(self, task: Task, label: str) -> Call | None:
        if failure := self.failure_before(task):
            self.outcomes[task] = failure
            return None
        job, find = self.job(task), task.resources.get(DEVICE)
        # The cards may differ, and what any of them built will do. A probe that crashed only costs us that reuse.
        probes = [each for each in self._probes[find] if not isinstance(each.exception(), StepFailed)] if find else []
        for device in [probe.result() for probe in probes] if find else [None]:
            if not self.fresh and (artifact := self.store.find(task.step, job.on(device).key)) is not None:
                self._finish(task, label, Finished(artifact, device))
                return None
        seconds = 0 if any(each.blocks_results for each in self.stand_ins(task)) else task.seconds  # made up, so small
        return Call(job, find, task.libraries, self.store, self.fresh, task.name, label, seconds, task.gigabytes)

    def _finish(self, task: Task, label: str, finished: Finished) -> None:
        say(f"{label}: reused" if finished.reused else f"{label}: done in {finished.seconds:.1f} s")
        self.record(task, finished)

    @contextlib.contextmanager
    def _recording_failure(self, task: Task, label: str) -> Iterator[None]:
        try:
            yield
        except Unavailable as missing:
            say(f"{label}: blocked. {missing.cause}")
            self.outcomes[task] = missing
        except Exception as error:
            if ends_the_run(error):
                raise
            is_reported = isinstance(error, StepFailed)
            cause = str(error) if is_reported else f"{type(error).__name__}: {error}"
            say(f"{label}: failed. {cause if is_reported else traceback.format_exc()}")
            self.outcomes[task] = StepFailed(f"{task.name} failed: {cause}")


def _seconds_from(tasks: Sequence[Task]) -> dict[Task, float]:
    """For each task, the longest chain of work that starts with it. Each comes after its inputs."""
    chains = {task: task.seconds for task in tasks}
    for task in reversed(tasks):
        for source in chains.keys() & task.inputs.values():
            chains[source] = max(chains[source], source.seconds + chains[task])
    return chains
