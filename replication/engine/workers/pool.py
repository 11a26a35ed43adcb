"""Worker processes on this machine, side by side within its cores, its memory and its GPUs."""

import contextlib
import functools
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from replication.engine.jobs import Finished
from replication.engine.tasks import Find, Resource
from replication.engine.workers.calls import Call, Workers
from replication.engine.workers.machine import Machine
from replication.engine.workers.process import Process

T = TypeVar("T")

START_SECONDS = 5  # what a worker takes to import its libraries
WORKER_GIGABYTES = 1.2  # and what they take, busy or idle
GPU_GIGABYTES = 12  # for each worker that shares a GPU; an estimate
MOST_ON_A_GPU = 4
MOST_MADE_READY = 4


class Pool(Workers):
    """Works in this process until starting others pays, or a step needs a GPU. `jobs` is the most at once."""

    def __init__(self, jobs: int | None = None, machine: Machine | None = None) -> None:
        self._machine = machine = machine or Machine()
        self.jobs = jobs or max(1, min(machine.cores, int(machine.gigabytes / (2 * WORKER_GIGABYTES))))
        self._processes: list[Process] = []

    @functools.cached_property
    def _gpus(self) -> Mapping[str, float]:
        return self._machine.gpus()

    def close(self) -> None:
        for process in self._processes:
            process.stop()
        self._processes = []

    def devices(self, find: Find) -> list[Future[Resource]]:
        if not self._gpus:
            return super().devices(find)
        return [self._idle(gpu).start(find, "finding the device") for gpu in self._gpus]

    def start(self, ready: Sequence[Call], running: int) -> Iterator[tuple[Call, Future[Finished]]]:
        if self._is_best_done_here(ready):
            # The quickest first, since it may bring on enough work to share out.
            yield from super().start(sorted(ready, key=lambda call: call.seconds), running)
            return
        for call in ready:
            busy = [process for process in self._processes if process.is_busy]
            taken = WORKER_GIGABYTES * max(len(self._processes), len(busy) + 1) + sum(each.gigabytes for each in busy)
            fits = len(busy) < self.jobs and taken + call.gigabytes <= self._machine.gigabytes
            if (fits or not busy) and (gpu := self._gpu_for(call)) is not None:
                on_the_cpu = bool(call.find_device) and not gpu
                yield call, self._idle(gpu).start(call.run_elsewhere, call.label, call.gigabytes, on_the_cpu)
        self._share_cores()

    def _share_cores(self) -> None:
        """Only PyTorch gains from several threads, so its calls get all that the others leave."""
        busy = [process for process in self._processes if process.is_busy]
        gaining = [process for process in busy if process.uses_threads]
        for process in gaining:
            process.give_threads(1 + max(0, self._machine.cores - len(busy)) // len(gaining))

    def second_try(self, call: Call) -> Call | None:
        """A failed capture of a CUDA graph spoils its process, and no setting should be needed to get past it."""
        return replace(call, use_graphs=False) if call.find_device and self._gpus and call.use_graphs else None

    def get_ready(self, imports: Callable[[], None]) -> None:
        for _ in range(0 if self._processes else min(self.jobs, MOST_MADE_READY) - 1):
            self._idle("").start(imports, "importing")

    def under_way(self) -> list[Future[Any]]:
        return [process.latest for process in self._processes if process.latest and process.is_busy]

    def share(self, work: Sequence[Callable[[], T]], label: str, also_here: bool = False) -> Iterator[T]:
        """Workers take from both ends, since neighbours load the same things.

        With `also_here` this process, which has its libraries loaded, takes the place of one that would have to start.
        """
        if self.jobs == 1 or len(work) == 1:
            yield from super().share(work, label)
            return
        here = also_here and len(self._processes) < self.jobs
        waiting, answers = deque(range(len(work))), [Future[T]() for _ in work]

        def keep_busy(process: Process, take: Callable[[], int]) -> None:
            with contextlib.suppress(IndexError):
                number = take()
                process.start(work[number], label).add_done_callback(functools.partial(go_on, process, take, number))

        def go_on(process: Process, take: Callable[[], int], number: int, done: Future[T]) -> None:
            if error := done.exception():
                answers[number].set_exception(error)
            else:
                answers[number].set_result(done.result())
                keep_busy(process, take)

        on_the_cpu = [process for process in self._processes if not process.gpu]
        added = [Process() for _ in range(min(self.jobs - here, len(work)) - len(on_the_cpu))]
        self._processes += added
        try:
            for lane, process in enumerate([*on_the_cpu, *added][: self.jobs - here]):
                keep_busy(process, waiting.popleft if lane % 2 else waiting.pop)
            while here and (number := _first_of(waiting)) is not None:
                with threadpool_limits(1):
                    answers[number].set_result(work[number]())
            yield from (answer.result() for answer in answers)
        finally:
            waiting.clear()

    def _is_best_done_here(self, ready: Sequence[Call]) -> bool:
        if self._processes or any(call.find_device and self._gpus for call in ready):
            return False
        beside_the_longest = sorted(call.seconds for call in ready)[:-1]
        return self.jobs == 1 or sum(beside_the_longest) < START_SECONDS

    def _gpu_for(self, call: Call) -> str | None:
        """Empty for none, and None while all are full. Host work leaves a GPU idle, so several calls share one."""
        if not (call.find_device and self._gpus):
            return ""
        load = {gpu: sum(each.is_busy and each.gpu == gpu for each in self._processes) for gpu in self._gpus}
        room = {gpu: max(1, min(MOST_ON_A_GPU, size // GPU_GIGABYTES)) for gpu, size in self._gpus.items()}
        return min((gpu for gpu in load if load[gpu] < room[gpu]), key=load.__getitem__, default=None)

    def _idle(self, gpu: str) -> Process:
        for process in self._processes:
            if process.gpu == gpu and not process.is_busy:
                return process
        self._processes.append(Process(gpu))
        return self._processes[-1]


def _first_of(waiting: deque[int]) -> int | None:
    """Another thread may take the last one at any moment."""
    try:
        return waiting.popleft()
    except IndexError:
        return None
