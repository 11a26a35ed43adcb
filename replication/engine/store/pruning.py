"""What the store holds, and removing from it while runs go on."""

import contextlib
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import Timeout

from replication.engine.store.artifact import MANIFEST, written_files
from replication.engine.store.leases import forget_dead_runs, is_in_use
from replication.engine.store.saved import ENTRY
from replication.engine.store.store import SAVED, STAMP, lock_of
from replication.engine.store.versions import STAGING, versions

SECONDS_PER_DAY = 86_400


@dataclass
class Usage:
    artifacts: int = 0
    bytes: int = 0
    bytes_in_progress: int = 0  # a part of `bytes`
    days_unused: float = float("inf")


@dataclass
class Pruned:
    artifacts: int = 0
    bytes: int = 0
    in_use: int = 0


def usage_by_step(root: Path) -> dict[str, Usage]:
    steps: dict[str, Usage] = {}
    for folder in _key_folders(root):
        if size := _bytes(*versions(folder), *_unfinished(folder)):
            usage = steps.setdefault(folder.parent.name, Usage())
            usage.artifacts += bool(versions(folder))
            usage.bytes += size
            usage.bytes_in_progress += _bytes(*_unfinished(folder))
            usage.days_unused = min(usage.days_unused, _days_unused(folder))
    return steps


def prune(root: Path, unused_days: float, dry_run: bool = False) -> Pruned:
    """Removes what no run can use any more, and what none has used for so many days."""
    pruned = Pruned()
    for folder in _key_folders(root):
        try:
            with lock_of(folder).acquire(blocking=False):
                _prune_key(root, folder, _days_unused(folder) >= unused_days, dry_run, pruned)
        except Timeout:
            pruned.in_use += 1
    if not dry_run:
        forget_dead_runs(root)
    return pruned


def _prune_key(root: Path, folder: Path, expired: bool, dry_run: bool, pruned: Pruned) -> None:
    stored = versions(folder)
    unwanted = stored if expired else stored[:-1]
    free = [version for version in unwanted if not is_in_use(root, version)]
    doomed = [*free, *(path for path in _unfinished(folder) if expired or path.name == STAGING)]
    pruned.in_use += free != unwanted
    pruned.artifacts += bool(stored) and stored[-1] in free
    pruned.bytes += _bytes(*doomed)
    if dry_run:
        return
    for version in doomed:
        # The manifest goes last, so that a prune that is killed can be finished.
        for file in sorted(written_files(version), key=lambda path: path.name == MANIFEST):
            file.unlink()
        _remove_if_empty(version)
    if expired:
        _remove_if_empty(*(folder / SAVED).glob(f"{ENTRY}*"), *(folder / SAVED).glob("run-*"), folder / SAVED)
    if list(folder.glob("*")) == [folder / STAMP]:
        (folder / STAMP).unlink()
        folder.rmdir()
        # filelock starts again when the file that it locked turns out to be unlinked.
        with contextlib.suppress(OSError):
            Path(lock_of(folder).lock_file).unlink()


def _key_folders(root: Path) -> list[Path]:
    """Without other users' private ones, which we can't enter."""
    return sorted(folder for folder in root.glob("*/*") if os.path.exists(folder / STAMP))  # noqa: PTH110


def _unfinished(folder: Path) -> Iterator[Path]:
    """Work in progress, and writes that were cut short."""
    yield folder / STAGING
    for entry in (folder / SAVED).glob(f"{ENTRY}*"):
        yield from (*versions(entry), entry / STAGING)


def _days_unused(folder: Path) -> float:
    """A long step counts as used whenever it saves."""
    times = [0.0]
    for path in (folder / STAMP, *(folder / SAVED).glob(f"{ENTRY}*")):
        with contextlib.suppress(FileNotFoundError):
            times.append(path.stat().st_mtime)
    return max(time.time() - max(times), 0) / SECONDS_PER_DAY


def _bytes(*folders: Path) -> int:
    """Artifacts that link to one file each count their share of it."""
    total = 0
    for folder in folders:
        with contextlib.suppress(FileNotFoundError):  # a run may replace it meanwhile
            total += sum(stat.st_size // stat.st_nlink for stat in map(os.stat, written_files(folder)))
    return total


def _remove_if_empty(*folders: Path) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()
