"""Several GPUs in one machine: a worker process for each, and one more for the steps that need none."""

import asyncio
import contextlib
import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

import cloudpickle

from replication.runtime.dispatch import Call
from replication.runtime.executor import StepFailed
from replication.runtime.jobs import DEVICE
from replication.runtime.progress import SPEAKER
from replication.runtime.tasks import Resource, Task

T = TypeVar("T")

SECONDS_BETWEEN_POLLS = 0.02


def visible_gpus() -> list[str]:
    """Each as CUDA_VISIBLE_DEVICES names it: a number or a UUID."""
    import torch

    # CUDA stops at the first entry that it does not know, and so does this count.
    count = torch.cuda.device_count()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    return [name.strip() for name in listed.split(",")[:count]] if listed else [str(n) for n in range(count)]


def hire_gpus(
    tasks: Sequence[Task], list_gpus: Callable[[], list[str]] = visible_gpus
) -> AbstractContextManager["GpuWorkers"] | None:
    """None unless there are several GPUs and several tasks to spread over them."""
    wanting = sum(DEVICE in task.resources for task in tasks)
    gpus = list_gpus() if wanting > 1 else []
    return contextlib.closing(GpuWorkers(gpus)) if len(gpus) > 1 else None


class GpuWorkers:
    def __init__(self, gpus: Sequence[str]) -> None:
        self._gpus = [_Worker(gpu) for gpu in gpus]
        self._cpu = _Worker("")
        self._idle: dict[bool, asyncio.Queue[_Worker]] = {True: asyncio.Queue(), False: asyncio.Queue()}
        for worker in (*self._gpus, self._cpu):
            self._idle[worker is not self._cpu].put_nowait(worker)

    async def run(self, call: Call[T]) -> T:
        worker = await self._idle[call.uses_device].get()
        try:
            return await worker.run(call)
        finally:
            self._idle[call.uses_device].put_nowait(worker)

    async def devices(self, probe: Call[Resource]) -> list[Resource]:
        # The cards may differ, and what any of them built will do.
        return await asyncio.gather(*(worker.run(probe) for worker in self._gpus))

    def close(self) -> None:
        for worker in (*self._gpus, self._cpu):
            worker.stop()


class _Worker:
    """A process that sees one GPU or none. It starts with its first call, and again if it dies."""

    def __init__(self, gpu: str) -> None:
        self._gpu = gpu
        self._busy = asyncio.Lock()
        self._started: tuple[BaseProcess, Connection] | None = None

    async def run(self, call: Call[T]) -> T:
        async with self._busy:
            process, pipe = self._started or self._start()
            try:
                pipe.send_bytes(cloudpickle.dumps(call))
                while process.is_alive() and not pipe.poll():
                    await asyncio.sleep(SECONDS_BETWEEN_POLLS)
                answer: T | Exception | None = pipe.recv() if pipe.poll() else None
            except (EOFError, ConnectionError):
                answer = None
            if answer is None:
                process.join(timeout=1)
                self.stop()
                raise StepFailed(f"its worker process died with status {process.exitcode}")
            if isinstance(answer, Exception):
                if isinstance(answer, StepFailed):
                    self.stop()  # a CUDA error spoils the process for later jobs
                raise answer
            return answer

    def _start(self) -> tuple[BaseProcess, Connection]:
        # A forked process would inherit CUDA's state and this run's locks.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._gpu, theirs))
        with _deaf_to_ctrl_c():
            process.start()
            self._started = process, ours
        theirs.close()
        return process, ours

    def stop(self) -> None:
        if self._started:
            process, pipe = self._started
            process.kill()
            process.join()
            pipe.close()
            self._started = None


@contextlib.contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A terminal sends it to the workers too. They inherit this, and leave the stopping to the run."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(gpu: str, pipe: Connection) -> None:
    os.environ["CUDA_VISIBLE_DEVICES"] = gpu
    threading.Thread(target=_die_with_the_run, daemon=True).start()
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            call = pickle.loads(pipe.recv_bytes())
            SPEAKER.set(f"{call.label} on GPU {gpu}: " if gpu else f"{call.label}: ")
            pipe.send(call())


def _die_with_the_run() -> None:
    """An orphan would keep its GPU, and the lock that the next run waits for."""
    if run := multiprocessing.parent_process():
        run.join()
        os._exit(1)
