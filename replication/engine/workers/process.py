"""One worker process."""

import contextlib
import ctypes
import functools
import gc
import os
import platform
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from loky import ProcessPoolExecutor
from loky.process_executor import TerminatedWorkerError
from tqdm import tqdm

from replication.engine.errors import StepFailed
from replication.engine.progress import AT_EACH_ITEM, SPEAKER
from replication.engine.workers.calls import guarded

T = TypeVar("T")

ENVIRONMENT = {
    # Threads are shared out as calls come and go. Libraries that each took every core would wait for each other.
    **dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "NUMBA_NUM_THREADS"], "1"),
    # Keep freed memory for the next batch. Faulting it in again is slow.
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TRIM_THRESHOLD_": str(2**32),  # more than a training step frees
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # and huge pages take fewer faults in the first place
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e15",  # or loky takes a step's growth for a leak, and restarts the worker
}


class Process:
    """It sees one GPU or none. It starts with its first call, and again after one that failed."""

    def __init__(self, gpu: str = "") -> None:
        self.gpu = gpu
        self.gigabytes, self.uses_threads = 0.0, False  # of its latest call
        self._executor: ProcessPoolExecutor | None = None
        self.latest: Future[Any] | None = None

    @property
    def is_busy(self) -> bool:
        return self.latest is not None and not self.latest.done()

    def start(
        self, function: Callable[[], T], label: str, gigabytes: float = 0, uses_threads: bool = False
    ) -> Future[T]:
        if self.latest and self.latest.done() and isinstance(self.latest.exception(), StepFailed):
            self.stop()  # a CUDA error spoils the process for later calls
        if self._executor is None:
            self._theirs, self._orders = Pipe(duplex=False)
            environment = ENVIRONMENT | {"CUDA_VISIBLE_DEVICES": self.gpu}
            self._executor = ProcessPoolExecutor(1, initializer=_serve, initargs=(self._theirs,), env=environment)
        self.gigabytes, self.uses_threads = gigabytes, uses_threads
        self.give_threads(1)
        self.latest = answer = Future[T]()
        speaker = f"{label} on GPU {self.gpu}: " if self.gpu else f"{label}: "
        with _deaf_to_ctrl_c():
            submitted = self._executor.submit(_work, function, speaker)
        submitted.add_done_callback(functools.partial(_pass_on, answer))
        return answer

    def give_threads(self, count: int) -> None:
        """PyTorch takes them when a loop next makes progress."""
        self._orders.send(count)

    def stop(self) -> None:
        if self._executor:
            self._executor.shutdown(kill_workers=True)
        self._executor = self.latest = None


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
    AT_EACH_ITEM.get()()
    try:
        return guarded(function)
    finally:
        if platform.libc_ver()[0] == "glibc":  # which keeps gigabytes after a training, beside what the next step takes
            ctypes.CDLL(None).malloc_trim(0)


def _serve(orders: Connection) -> None:
    threads = 1

    def listen() -> None:
        nonlocal threads
        with contextlib.suppress(EOFError, OSError):
            while True:
                threads = orders.recv()
        os._exit(1)  # the run is gone, and an orphan would keep its GPU and the lock that the next run waits for

    def take_threads() -> None:
        if (torch := sys.modules.get("torch")) and torch.get_num_threads() != threads:
            torch.set_num_threads(threads)

    AT_EACH_ITEM.set(take_threads)
    gc.set_threshold(100_000)  # imports and word lists make millions of objects that stay
    tqdm.set_lock(threading.RLock())  # its own is a semaphore, which a killed worker would leave behind
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=listen, daemon=True).start()
