"""Where a command finds its data and keeps its artifacts, and who computes them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from replication.engine.errors import Unavailable, UsageError
from replication.engine.executor import Executor
from replication.engine.forecast import Forecast, forecast
from replication.engine.paths import make_writable_folder, missing_path, nearest_path
from replication.engine.resolving import Built, plan
from replication.engine.store.artifact import Artifact
from replication.engine.store.store import Store
from replication.engine.tasks import Settings, Task
from replication.engine.workers.calls import Workers
from replication.engine.workers.machine import Machine
from replication.engine.workers.pool import Pool
from replication.engine.workers.slurm_options import parse_slurm_options
from replication.resources.data import DataFolder


@dataclass(frozen=True)
class Workspace:
    """A folder that is None is the environment's, else the user's."""

    data: str | Path | None = None
    download: bool = True
    cache: str | Path | None = None
    slurm: Sequence[str] | None = None  # its KEY=VALUE options; None works on this machine
    jobs: int | None = None  # worker processes; None uses the machine

    def data_folder(self, allow_small: bool = True) -> DataFolder:
        named = _named(self.data, "REPLICATION_DATA")
        if named and not named.exists():
            # A new folder is fine if it can be filled, unless its name is one slip away from an existing one.
            if not self.download or nearest_path(named):
                raise missing_path("data folder", named)
        elif named and not named.is_dir():
            raise UsageError(f"data folder {str(named)!r} is a file")
        return DataFolder(named or platformdirs.user_data_path("replication"), self.download, allow_small)

    def cache_folder(self) -> Path:
        return _named(self.cache, "REPLICATION_CACHE") or platformdirs.user_cache_path("replication")

    def executor(self, settings: Settings, fresh: bool = False) -> Executor:
        store = Store(make_writable_folder("cache", self.cache_folder()))
        return Executor(store, fresh, self._workers(store, settings))

    def forecast(self, wanted: Sequence[Task], settings: Settings, fresh: bool = False) -> dict[Task, Forecast]:
        """The cache need not exist."""
        store = Store(self.cache_folder())
        return forecast(wanted, store, fresh, self._workers(store, settings).guess_device)

    def build(self, wanted: Sequence[Task], settings: Settings) -> dict[Task, Artifact]:
        """What can't be had is refused before any work."""
        artifacts = {}
        try:
            with self.executor(settings) as executor:
                for task in plan(wanted):
                    executor.resources(task)
                executor.run(wanted)
            for task in wanted:
                if not isinstance(outcome := executor.outcomes[task], Built):
                    raise outcome
                artifacts[task] = outcome.artifact
        except Unavailable as missing:
            raise UsageError(str(missing)) from missing
        return artifacts

    def _workers(self, store: Store, settings: Settings) -> Workers:
        device = settings["device"].value
        if self.slurm is None:
            return Pool(self.jobs, Machine(gpus=dict) if device == "cpu" else Machine())
        from replication.engine.workers.slurm import SlurmWorkers

        return SlurmWorkers(store, parse_slurm_options(self.slurm), device)


def _named(folder: str | Path | None, variable: str) -> Path | None:
    return Path(named) if (named := folder or os.environ.get(variable)) else None
