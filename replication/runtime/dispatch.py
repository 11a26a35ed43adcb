"""Builds tasks in other processes, each as soon as its inputs are there."""

import asyncio
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from replication.runtime.errors import Unavailable
from replication.runtime.executor import LocalExecutor, Planned, StepFailed, ends_the_run
from replication.runtime.fingerprint import fingerprint
from replication.runtime.jobs import DEVICE, Finished, Job
from replication.runtime.progress import say
from replication.runtime.store import Store
from replication.runtime.tasks import Resource, Task

T = TypeVar("T")
FindDevice = Callable[[], Resource]


@dataclass(frozen=True)
class Call(Generic[T]):
    """What a worker runs. It returns its failure, in a form that is sure to survive pickling."""

    function: Callable[[], T]
    name: str
    label: str
    uses_device: bool
    resumable: bool = False

    def __call__(self) -> T | Exception:
        try:
            return self.function()
        except (Unavailable, StepFailed) as known:
            return known
        except Exception as error:
            if ends_the_run(error):
                return error
            say(traceback.format_exc())
            return StepFailed(f"{type(error).__name__}: {error}")


class Workers(Protocol):
    async def run(self, call: Call[T]) -> T:
        """Raises what the call returned as its failure, or StepFailed if the worker died."""

    async def devices(self, probe: Call[Resource]) -> Sequence[Resource]:
        """The devices that a job may get, which this process need not have."""


# Gives the workers for these tasks, or None to build them in this process. Leaving the context stops all work.
Hire = Callable[[Sequence[Task]], AbstractContextManager[Workers] | None]


class DispatchingExecutor(LocalExecutor):
    """This process finds the resources and looks in the store, so only what must be computed becomes a job."""

    def __init__(self, store: Store, hire: Hire, fresh: bool = False) -> None:
        super().__init__(store, fresh)
        self._hire = hire

    def _build(self, steps: list[Planned]) -> None:
        if (hired := self._hire([step.task for step in steps])) is None:
            super()._build(steps)
            return
        with hired as workers:
            asyncio.run(self._dispatch_all(steps, workers))

    async def _dispatch_all(self, steps: list[Planned], workers: Workers) -> None:
        running: dict[Task, asyncio.Task[None]] = {}
        probes: dict[FindDevice, asyncio.Task[Sequence[Resource]]] = {}

        async def devices(find: FindDevice) -> Sequence[Resource]:
            if find not in probes:
                probes[find] = asyncio.create_task(workers.devices(Call(find, DEVICE, "finding the device", True)))
            try:
                return await probes[find]
            except StepFailed:
                # It only saves jobs for what the store has, and each job finds its own device anyway.
                return []

        async def dispatch(step: Planned) -> None:
            task = step.task
            await asyncio.gather(*(running[source] for source in task.inputs.values() if source in running))
            if (inputs := self._inputs(task)) is None:
                return
            with self._recording_failure(step):
                resources = {name: find() for name, find in task.resources.items() if name != DEVICE}
                job, find = Job.of(task, step.code, inputs, resources), task.resources.get(DEVICE)
                finished = None
                if not self.fresh:
                    finished = self._stored([job.on(device) for device in await devices(find)] if find else [job])
                if finished is None:
                    work = partial(_work, job, find, task.indirect_libraries, self.store, self.fresh)
                    finished = await workers.run(Call(work, task.name, step.label, bool(find), task.resumable))
                say(f"{step.label}: " + ("reused" if finished.reused else f"done in {finished.seconds:.1f} s"))
                self._record(task, finished)

        for step in steps:
            running[step.task] = asyncio.create_task(dispatch(step))
        await asyncio.gather(*running.values())

    def _stored(self, candidates: Sequence[Job]) -> Finished | None:
        for job in candidates:
            if (artifact := self.store.find(job.step, job.key)) is not None:
                return Finished(artifact, job.resources, seconds=0.0, reused=True)
        return None


def _work(job: Job, find_device: FindDevice | None, libraries: Sequence[str], store: Store, fresh: bool) -> Finished:
    # A worker loads its code later than the run read it, and perhaps on another machine.
    if fingerprint(job.build, libraries) != job.code:
        raise StepFailed("its code or libraries are not those that the run began with; run the command again")
    return (job.on(find_device()) if find_device else job).obtain(store, fresh, say)
