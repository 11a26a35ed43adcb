"""Which artifacts living runs still read, so that nobody removes one from under them.

A run holds a lock for as long as it lives, and marks what it reads in a folder of its own. A kill frees the lock.
"""

import contextlib
import shutil
import threading
import uuid
import weakref
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from replication.engine.checksums import digest

RUNS = "_runs"
RUN_ID = "[0-9a-f]" * 32
_BEGINNING = threading.Lock()  # each worker's calls are pickled on a thread of their own


class Lease:
    """Lasts from its first use until it is dropped. A pickled copy marks on behalf of the original."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.run = uuid.uuid4().hex
        self._begun = False

    def __getstate__(self) -> dict[str, Any]:
        self._begin()
        return vars(self)

    def keep(self, version: Path) -> None:
        """The caller holds the artifact's lock."""
        self._begin()
        marks = self.root / RUNS / self.run
        marks.mkdir(exist_ok=True)
        (marks / _mark(self.root, version)).touch()

    def _begin(self) -> None:
        with _BEGINNING:
            if self._begun:
                return
            marks = self.root / RUNS / self.run
            marks.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(marks.with_suffix(".lock"), thread_local=False)
            lock.acquire()
            weakref.finalize(self, _end, marks, lock)
            self._begun = True


def is_in_use(root: Path, version: Path) -> bool:
    """The caller holds the artifact's lock."""
    return any(_is_alive(mark.parent) for mark in root.glob(f"{RUNS}/{RUN_ID}/{_mark(root, version)}"))


def forget_dead_runs(root: Path) -> None:
    traces = [*root.glob(f"{RUNS}/{RUN_ID}"), *root.glob(f"{RUNS}/{RUN_ID}.lock")]
    for marks in {path.with_suffix("") for path in traces}:
        with contextlib.suppress(Timeout, PermissionError):
            lock = FileLock(marks.with_suffix(".lock"))
            lock.acquire(blocking=False)
            _end(marks, lock)


def _mark(root: Path, version: Path) -> str:
    return digest(version.relative_to(root).parts)


def _is_alive(marks: Path) -> bool:
    try:
        with FileLock(marks.with_suffix(".lock"), blocking=False):
            return False
    except (Timeout, PermissionError):
        return True


def _end(marks: Path, lock: FileLock) -> None:
    shutil.rmtree(marks, ignore_errors=True)
    with contextlib.suppress(OSError):
        Path(lock.lock_file).unlink()
    lock.release()
