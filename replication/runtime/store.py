"""The artifact store: one folder per key, written atomically and checked before it is reused."""

import contextlib
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from replication.runtime.artifact import Artifact
from replication.runtime.leases import Lease, is_in_use
from replication.runtime.progress import say
from replication.runtime.saved import Saved
from replication.runtime.tasks import Parts
from replication.runtime.versions import add_version, newest_intact, versions

# In each key's folder. It tells the store's folders from anyone else's, and its time is that of the last use.
STAMP = "_replication"
SAVED = "saved"


def lock_of(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"))


class Store:
    """An artifact that it hands out stays on disk while this object lives, whatever other runs do."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.lease = Lease(root)

    def saved(self, step: str, key: str) -> Saved:
        """For the `build` that `obtain` calls. It is emptied once the artifact is written."""
        return Saved(self.root / step / key / SAVED)

    def has_saved(self, step: str, key: str) -> bool:
        return any((self.root / step / key / SAVED).glob("*/[0-9]*"))

    def peek(self, step: str, key: str) -> Artifact | None:
        """Writes nothing, and so promises nothing about how long the artifact stays."""
        return newest_intact(self.root / step / key)

    def find(self, step: str, key: str) -> Artifact | None:
        """Neither builds nor waits: an artifact that another run is busy with is not found."""
        folder = self.root / step / key
        if versions(folder):
            with contextlib.suppress(Timeout), lock_of(folder).acquire(blocking=False):
                if (artifact := newest_intact(folder)) is not None:
                    return self._hand_out(artifact)
        return None

    def obtain(self, step: str, key: str, build: Callable[[], Parts], fresh: bool) -> tuple[Artifact, bool]:
        """The artifact, and whether it was reused. Only work in progress is stored when `build` raises."""
        folder = self.root / step / key
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = lock_of(folder)
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            say(f"    waiting for another run that is using {step}")
            held = lock.acquire()
        with held:
            if not fresh and (artifact := newest_intact(folder)) is not None:
                return self._hand_out(artifact), True
            folder.mkdir(exist_ok=True)
            (folder / STAMP).touch()
            if fresh:
                self._drop_earlier_work(folder / SAVED)
            return self._hand_out(add_version(folder, build())), False

    def _drop_earlier_work(self, saved: Path) -> None:
        """A requeued job belongs to the same run, and keeps what it saved."""
        ours = saved / f"run-{self.lease.run}"
        if not ours.exists():
            shutil.rmtree(saved, ignore_errors=True)
            ours.mkdir(parents=True)

    def _hand_out(self, artifact: Artifact) -> Artifact:
        folder = artifact.folder.parent
        shutil.rmtree(folder / SAVED, ignore_errors=True)
        self.lease.keep(artifact.folder)
        (folder / STAMP).touch()
        for older in versions(folder)[:-1]:
            if not is_in_use(self.root, older):
                shutil.rmtree(older, ignore_errors=True)
        return artifact
