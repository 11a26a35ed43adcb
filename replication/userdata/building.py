"""Running the studies' tasks on a user's data, with the cache and the pinned resources of a replication."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from replication.profiles.loading import load_profile
from replication.resources.data import DataFolder
from replication.runtime.artifact import Artifact
from replication.runtime.errors import Unavailable, UsageError
from replication.runtime.executor import Built, LocalExecutor, plan
from replication.runtime.store import Store
from replication.runtime.tasks import Resource, Settings, Task
from replication.studies import open_data, open_store

PROFILE = str(Path(__file__).with_name("profile.toml"))


@dataclass(frozen=True)
class Workspace:
    """Where the word lists and the cache are. None is the environment's folder, else the user's."""

    data: str | Path | None = None
    download: bool = True
    cache: str | Path | None = None

    def data_folder(self) -> DataFolder:
        return open_data(Path(self.data) if self.data else None, self.download)

    def store(self) -> Store:
        return open_store(Path(self.cache) if self.cache else None)


def load_settings(assignments: Iterable[str], profile: str | None = None) -> Settings:
    # Whichever profile is named, only a replication has a use for LFTK's slips.
    return load_profile(profile or PROFILE, ["readability.features.keep_slips=false", *assignments]).settings


def given(table: pd.DataFrame) -> Callable[[], Resource]:
    """A table in memory as a task's resource, so that its contents enter the key."""
    checksum = hashlib.sha256(table.to_csv().encode()).hexdigest()
    return lambda: Resource(table, {"table": checksum}, private=True)


def build(wanted: Sequence[Task], store: Store) -> dict[str, Artifact]:
    """The artifacts by step. What can't be had is refused before any work."""
    executor = LocalExecutor(store)
    artifacts = {}
    try:
        for task in plan(wanted):
            for find in task.resources.values():
                find()
        executor.run(wanted)
        for task in wanted:
            if not isinstance(outcome := executor.outcomes[task], Built):
                raise outcome
            artifacts[task.step.partition(".")[2]] = outcome.artifact
    except Unavailable as missing:
        raise UsageError(str(missing)) from missing
    return artifacts
