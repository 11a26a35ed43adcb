"""What a report says about the run that made it."""

import platform
import shutil
import subprocess
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from replication.engine.devices import describe_host
from replication.engine.executor import Executor
from replication.engine.resolving import Built
from replication.engine.store.store import cost_of
from replication.engine.tasks import DEVICE, Settings
from replication.harness.records import RunRecord, StepTiming

MOST_CAUSES = 3
DECIDING_FOLDERS = ("replication", "claims", "fixtures")


def record_run(
    command: str,
    commit: str | None,
    profile: str,
    settings: Settings,
    titles: dict[str, str],
    executor: Executor,
    started: float,
    changed_settings: Sequence[str] = (),
    selection: Sequence[str] = (),
) -> RunRecord:
    built = {task.name: outcome for task, outcome in executor.outcomes.items() if isinstance(outcome, Built)}
    found = [(name, resource.checksums) for each in built.values() for name, resource in each.resources.items()]
    checksums = {file: checksum for name, own in found if name != DEVICE for file, checksum in own.items()}
    facts = sorted({fact for name, own in found if name == DEVICE for fact in own.items()})
    devices = {what: "; ".join(value for _, value in alike) for what, alike in groupby(facts, itemgetter(0))}
    planned = [task for task in executor.outcomes if not task.left_out]
    libraries = {name: number for task in planned for name, number in executor.code(task)["libraries"].items()}
    return RunRecord(
        command=command,
        selection=list(selection),
        commit=commit,
        profile=profile,
        settings={name: setting.value for name, setting in settings.items()},
        changed_settings=list(changed_settings),
        seed=settings["seed"].value,
        started=datetime.fromtimestamp(started, UTC).isoformat(timespec="seconds"),
        seconds=round(time.time() - started, 1),
        studies=titles,
        notices=_notices(list(built.values())),
        versions={"python": platform.python_version(), "replication": version("replication")}
        | dict(sorted(libraries.items())),
        hardware=describe_host() | {DEVICE: "none used"} | devices,
        checksums=dict(sorted(checksums.items())),
        timings={name: _timing(each) for name, each in built.items()},
    )


def _timing(built: Built) -> StepTiming:
    seconds, processor_seconds = (round(each, 2) for each in cost_of(built.artifact))
    return StepTiming(seconds=seconds, processor_seconds=processor_seconds, reused=built.reused)


def find_commit(checkout: Path) -> str | None:
    """Only the folders that decide a result count as changed, since a run may rewrite a committed report."""
    if not (checkout / ".git").exists() or not shutil.which("git"):
        return None

    def git(*arguments: str) -> str:
        return subprocess.run(["git", *arguments], cwd=checkout, capture_output=True, text=True, check=False).stdout

    if not (commit := git("rev-parse", "--verify", "HEAD").strip()):
        return None
    return f"{commit}, with changes" if git("status", "--porcelain", "--", *DECIDING_FOLDERS) else commit


def _notices(built: list[Built]) -> list[str]:
    missing = [stand_in.blocks_results for each in built for stand_in in each.stand_ins if stand_in.blocks_results]
    if not missing:
        return []
    causes, remedies = sorted({m.cause for m in missing}), sorted({m.remedy for m in missing})
    # A file with a wrong checksum sorts first, and matters most.
    if len(causes) > MOST_CAUSES:
        causes[MOST_CAUSES:] = [f"`replication data status` lists {len(causes) - MOST_CAUSES} more"]
    return [
        "Real data is missing, so steps ran on the project's small made-up data. That checks the method claims "
        f"only; the results that need the real data are blocked. {'. '.join(causes)}. Remedy: {'; '.join(remedies)}."
    ]
