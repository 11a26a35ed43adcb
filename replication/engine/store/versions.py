"""Replacing stored parts atomically: each version is a numbered folder, and the highest counts.

A version appears by one rename and never changes, so neither a kill nor a reader can meet half of one.
"""

import shutil
from pathlib import Path

from replication.engine.store.artifact import Artifact, open_intact, write_parts
from replication.engine.tasks import Parts

STAGING = "partial"


def versions(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted((path for path in folder.glob("*") if path.name.isdecimal()), key=lambda path: int(path.name))


def newest_intact(folder: Path) -> Artifact | None:
    """None if the newest is damaged: an older one was replaced for a reason."""
    found = versions(folder)
    return open_intact(found[-1]) if found else None


def add_version(folder: Path, parts: Parts) -> Artifact:
    """The caller holds the lock, and removes older versions when it is safe."""
    staging = folder / STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir(parents=True)
        write_parts(staging, parts)
        number = max((int(path.name) for path in versions(folder)), default=0) + 1
        return Artifact(staging.rename(folder / str(number)))
    finally:
        shutil.rmtree(staging, ignore_errors=True)
