"""The artifact store: one folder per key, written atomically and checked before it is reused."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from replication.runtime.artifact import Artifact
from replication.runtime.progress import say
from replication.runtime.saved import Saved
from replication.runtime.tasks import Parts
from replication.runtime.versions import add_version, newest_intact, versions


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root

    def saved(self, step: str, key: str) -> Saved:
        """For the `build` that `obtain` calls. It is emptied once the artifact is written."""
        return Saved(self.root / step / key / "saved")

    def obtain(self, step: str, key: str, build: Callable[[], Parts], fresh: bool) -> tuple[Artifact, bool]:
        """The artifact, and whether it was reused. Only work in progress is stored when `build` raises."""
        folder = self.root / step / key
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            say(f"    waiting for another run that is building {step}")
            lock.acquire()
        try:
            if fresh:
                self.saved(step, key).clear()
            found = None if fresh else newest_intact(folder)
            artifact = add_version(folder, build()) if found is None else found
            self.saved(step, key).clear()
            for older in versions(folder)[:-1]:
                shutil.rmtree(older)
            return artifact, found is not None
        finally:
            lock.release()
