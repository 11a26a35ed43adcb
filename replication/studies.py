"""Joins the studies to the harness, for the command line and for bare pytest alike."""

import contextlib
import json
import os
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from replication.harness.planting import ToyRunner
from replication.harness.plugin import ClaimRunner
from replication.profiles.loading import Profile, load_profile
from replication.readability import study as readability
from replication.resources.data import HOST, DataFolder
from replication.resources.toy_encoder import save_toy_encoder
from replication.runtime.dispatch import DispatchingExecutor
from replication.runtime.errors import UsageError
from replication.runtime.executor import LocalExecutor
from replication.runtime.forecast import GuessDevice
from replication.runtime.gpus import hire_gpus
from replication.runtime.paths import bundled, make_writable_folder, missing_path, nearest_path
from replication.runtime.slurm_options import SlurmOptions
from replication.runtime.store import Store
from replication.runtime.tasks import Task
from replication.simplification import study as simplification

if TYPE_CHECKING:
    from replication.runtime.slurm import SlurmWorkers

TITLES = {"readability": readability.TITLE, "simplification": simplification.TITLE}


def open_data(folder: Path | None, download: bool) -> DataFolder:
    named = folder or _from_environment("REPLICATION_DATA")
    if named and not named.exists():
        # A new folder is fine if it can be filled, unless its name is one slip away from an existing one.
        if not download or nearest_path(named):
            raise missing_path("data folder", named)
    elif named and not named.is_dir():
        raise UsageError(f"data folder {str(named)!r} is a file")
    root = named or platformdirs.user_data_path("replication")
    return DataFolder(root, download, os.environ.get("REPLICATION_MIRROR") or HOST)


def cache_folder(named: Path | None) -> Path:
    return named or _from_environment("REPLICATION_CACHE") or platformdirs.user_cache_path("replication")


def open_store(cache: Path | None) -> Store:
    return Store(make_writable_folder("cache", cache_folder(cache)))


def prepare_runner(
    profile: Profile,
    data: DataFolder,
    cache: Path | None,
    only: Collection[str] | None = None,
    fresh: bool = False,
    slurm: SlurmOptions | None = None,
) -> ClaimRunner:
    store = open_store(cache)
    executor = LocalExecutor(store, fresh)
    if slurm:
        executor = DispatchingExecutor(store, _open_slurm(store, slurm, profile).hired, fresh)
    elif profile.settings["device"].value != "cpu":
        executor = DispatchingExecutor(store, hire_gpus, fresh)
    return ClaimRunner(_tasks(profile, data), executor, only)


def prepare_forecast(
    profile: Profile, data: DataFolder, cache: Path | None, only: Collection[str], slurm: SlurmOptions | None
) -> tuple[ClaimRunner, GuessDevice]:
    """A runner that is only for asking what the claims need. The cache need not exist."""
    store = Store(cache_folder(cache))
    guess: GuessDevice = _open_slurm(store, slurm, profile).guess_device if slurm else lambda find: find()
    return ClaimRunner(_tasks(profile, data), LocalExecutor(store), only), guess


def _open_slurm(store: Store, options: SlurmOptions, profile: Profile) -> "SlurmWorkers":
    from replication.runtime.slurm import SlurmWorkers

    return SlurmWorkers(store, options, profile.settings["device"].value)


def _from_environment(variable: str) -> Path | None:
    return Path(value) if (value := os.environ.get(variable)) else None


@contextlib.contextmanager
def toy_runners() -> Iterator[ToyRunner]:
    """Runners on the small corpus and a toy encoder. They share a scratch folder, and never see the user's cache."""
    with tempfile.TemporaryDirectory(prefix="replication-") as name:
        scratch = Path(name)
        encoder = json.dumps(str(save_toy_encoder(scratch / "encoder", layers=3)))
        profile = load_profile(str(bundled("claims") / "toy.toml"), [f"readability.encoders.models.en={encoder}"])
        data = DataFolder(scratch / "no data", download=False)
        yield lambda only, edited: ClaimRunner(
            _tasks(profile, data), LocalExecutor(Store(scratch / "built"), edited=edited), only
        )


def _tasks(profile: Profile, data: DataFolder) -> list[Task]:
    return [*readability.tasks(profile.settings, data), *simplification.tasks(profile.settings, data)]
