"""Several GPUs in one machine: a worker process for each, and one more for the steps that need none."""

import contextlib
import functools
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

import psutil
from loky import ProcessPoolExecutor
from loky.process_executor import TerminatedWorkerError

from replication.engine.errors import StepFailed
from replication.engine.jobs import Finished
from replication.engine.progress import SPEAKER
from replication.engine.tasks import Find, Resource
from replication.engine.workers.calls import Call, Workers, guarded

T = TypeVar("T")


def visible_gpus() -> list[str]:
    """Each as CUDA_VISIBLE_DEVICES names it: a number or a UUID."""
    import torch

    # CUDA stops at the first entry that it does not know, and so does this count.
    count = torch.cuda.device_count()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    return [name.strip() for name in listed.split(",")[:count]] if listed else [str(n) for n in range(count)]


class Pool(Workers):
    """Works in this process until a step needs a device and there turn out to be several GPUs."""

    def __init__(self, list_gpus: Callable[[], list[str]] = visible_gpus) -> None:
        self._list_gpus = functools.cache(list_gpus)
        self._workers: list[_Worker] = []

    @contextlib.contextmanager
    def hired(self) -> Iterator[None]:
        try:
            yield
        finally:
            for worker in self._workers:
                worker.stop()

    def devices(self, find: Find) -> list[Future[Resource]]:
        if len(gpus := self._list_gpus()) < 2:
            return super().devices(find)
        self._workers = self._workers or [_Worker(gpu) for gpu in (*gpus, "")]
        return [worker.start(find, "finding the device") for worker in self._workers if worker.gpu]

    def start(self, call: Call, running: int) -> Future[Finished] | None:
        if not self._workers:
            return super().start(call, running)
        idle = (each for each in self._workers if each.is_idle and bool(each.gpu) == bool(call.find_device))
        return worker.start(call.run_elsewhere, call.label) if (worker := next(idle, None)) else None


class _Worker:
    """A process that sees one GPU or none. It starts with its first call, and again after one that failed."""

    def __init__(self, gpu: str) -> None:
        self.gpu = gpu
        self._process: ProcessPoolExecutor | None = None
        self._last: Future[Any] | None = None

    @property
    def is_idle(self) -> bool:
        return self._last is None or self._last.done()

    def start(self, function: Callable[[], T], label: str) -> Future[T]:
        if self._last and self._last.done() and isinstance(self._last.exception(), StepFailed):
            self.stop()  # a CUDA error spoils the process for later jobs
        # loky would take a step's growth for a leak, and restart the worker.
        environment = {"CUDA_VISIBLE_DEVICES": self.gpu, "LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}
        self._process = self._process or ProcessPoolExecutor(
            1, initializer=_serve, initargs=(os.getpid(),), env=environment
        )
        speaker = f"{label} on GPU {self.gpu}: " if self.gpu else f"{label}: "
        self._last = answer = Future[T]()
        with _deaf_to_ctrl_c():
            self._process.submit(_work, function, speaker).add_done_callback(functools.partial(_pass_on, answer))
        return answer

    def stop(self) -> None:
        if self._process:
            self._process.shutdown(kill_workers=True)
            self._process = None


def _pass_on(answer: Future[T], done: Future[T]) -> None:
    if isinstance(error := done.exception(), TerminatedWorkerError):
        answer.set_exception(StepFailed("its worker process died, perhaps for lack of memory"))
    elif error:
        answer.set_exception(error)
    else:
        answer.set_result(done.result())


@contextlib.contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A terminal sends it to the workers too. They inherit this mask, and leave the stopping to the run."""
    if os.name != "posix":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _work(function: Callable[[], T], speaker: str) -> T:
    SPEAKER.set(speaker)
    return guarded(function)


def _serve(run: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with, args=(run,), daemon=True).start()


def _die_with(run: int) -> None:
    """An orphan would keep its GPU, and the lock that the next run waits for."""
    with contextlib.suppress(psutil.NoSuchProcess):
        process = psutil.Process(run)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)
