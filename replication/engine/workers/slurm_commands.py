"""Asking Slurm what submitit does not: it reads states from sacct, which a cluster without accounting lacks."""

import os
import shutil
import subprocess
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from replication.engine.errors import UsageError

COMMANDS = ("sbatch", "srun", "squeue", "scancel", "sinfo")


@dataclass(frozen=True)
class Queued:
    state: str
    reason: str


def require_slurm() -> None:
    for command in COMMANDS:
        if not shutil.which(command):
            raise UsageError(f"--executor slurm needs {command}, which is not on the PATH; run it on a submit host")


def require_acceptance(request: Mapping[str, str | int]) -> None:
    """Submits nothing."""
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in request.items()]
    answer = _ask("sbatch", "--test-only", *flags, "--wrap=true")
    if answer.returncode:
        raise UsageError(f"Slurm refuses a job with {' '.join(flags)} (see --slurm): {answer.stderr}")


def has_gpus(partition: str | None) -> bool:
    """In the default partition, if none is named."""
    lines = _ask("sinfo", "--noheader", "--format=%P %G", *([f"--partition={partition}"] if partition else [])).stdout
    offers = (line.partition(" ") for line in lines.splitlines())
    return any("gpu" in resources for name, _, resources in offers if partition or name.endswith("*"))


def jobs_with(comment: str) -> dict[str, Queued] | None:
    """By id, those that ended lately too. None if Slurm does not answer."""
    answer = _ask("squeue", "--me", "--all", "--states=all", "--noheader", "--format=%i|%T|%r|%k")
    if answer.returncode:
        return None
    rows = (line.split("|", 3) for line in answer.stdout.splitlines())
    return {row[0]: Queued(row[1], row[2]) for row in rows if row[3:] == [comment]}


def cancel(ids: Collection[str]) -> bool:
    return not ids or _ask("scancel", "--quiet", *ids).returncode == 0


def _ask(*command: str) -> subprocess.CompletedProcess[str]:
    # A user's own filters would hide our jobs.
    filters = ("SQUEUE_", "SCANCEL_", "SINFO_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(filters)}
    # In a session of its own, so that a second Ctrl-C does not stop the cancelling.
    return subprocess.run(command, capture_output=True, text=True, check=False, env=environment, start_new_session=True)
