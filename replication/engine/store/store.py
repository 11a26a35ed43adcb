"""The artifact store: one folder per key, written atomically and checked before it is reused."""

import contextlib
import errno
import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from replication.engine.checksums import digest
from replication.engine.errors import UsageError
from replication.engine.progress import say
from replication.engine.store.artifact import Artifact
from replication.engine.store.costs import Clock, Cost, read_cost
from replication.engine.store.leases import Lease, is_in_use
from replication.engine.store.saved import Saved
from replication.engine.store.versions import add_version, newest_intact, versions
from replication.engine.tasks import Parts

# In each key's folder. It tells the store's folders from anyone else's, and its time is that of the last use.
# It holds the artifact's cost.
STAMP = "_replication"
SAVED = "saved"
PRIVATE = "private-"
REFUSALS = (errno.EACCES, errno.EPERM, errno.EROFS)


def lock_of(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"))


def private_key(key: str) -> str:
    """Each user has their own, since none can read another's. On Windows the cache's own permissions apply."""
    return PRIVATE + digest([key, os.geteuid() if os.name == "posix" else None])


def is_private_artifact(artifact: Artifact) -> bool:
    return artifact.folder.parent.name.startswith(PRIVATE)


def cost_of(artifact: Artifact) -> Cost:
    return read_cost(artifact.folder.parent / STAMP)


class Store:
    """An artifact that it hands out stays on disk while this object lives, whatever other runs do."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.lease = Lease(root)
        self._clocks: dict[Path, Clock] = {}  # of the builds under way

    def saved(self, step: str, key: str) -> Saved:
        """For the `build` that `obtain` calls. It is emptied once the artifact is written."""
        clock = self._clocks.get(folder := self.root / step / key)
        return Saved(folder / SAVED, clock.note if clock else lambda: None)

    def has_saved(self, step: str, key: str) -> bool:
        return any((self.root / step / key / SAVED).glob("*/[0-9]*"))

    def peek(self, step: str, key: str) -> Artifact | None:
        """Writes nothing, and so promises nothing about how long the artifact stays."""
        return newest_intact(self.root / step / key)

    def find(self, step: str, key: str) -> Artifact | None:
        """Neither builds nor waits: an artifact that another run is busy with is not found."""
        folder = self.root / step / key
        if versions(folder):
            with self._writing(), contextlib.suppress(Timeout), lock_of(folder).acquire(blocking=False):
                if (artifact := newest_intact(folder)) is not None:
                    return self._hand_out(artifact)
        return None

    def obtain(self, step: str, key: str, build: Callable[[], Parts], fresh: bool) -> tuple[Artifact, bool]:
        """The artifact, and whether it was reused. Only work in progress is stored when `build` raises."""
        with self._writing():
            return self._obtain(step, key, build, fresh)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in REFUSALS or not Path(str(error.filename)).is_relative_to(self.root):
                raise
            raise UsageError(
                f"the cache can't be written at {str(error.filename)!r}: {error.strerror}; choose another --cache"
            ) from error

    def _obtain(self, step: str, key: str, build: Callable[[], Parts], fresh: bool) -> tuple[Artifact, bool]:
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
            folder.mkdir(mode=0o700 if key.startswith(PRIVATE) else 0o777, exist_ok=True)
            (folder / STAMP).touch()
            if fresh:
                self._drop_earlier_work(folder / SAVED)
            clock = self._clocks[folder] = Clock(folder / STAMP, self.has_saved(step, key))
            try:
                artifact = add_version(folder, build())
            finally:
                del self._clocks[folder]
            clock.note()
            return self._hand_out(artifact), False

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
