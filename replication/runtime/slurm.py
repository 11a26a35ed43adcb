"""Runs each job on a Slurm cluster, through submitit."""

import asyncio
import contextlib
import json
import os
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from unittest import mock

import submitit
from submitit.core.utils import FailedJobError, UncompletedJobError

from replication.runtime import slurm_commands
from replication.runtime.dispatch import Call
from replication.runtime.errors import UsageError
from replication.runtime.executor import StepFailed
from replication.runtime.progress import say
from replication.runtime.slurm_commands import Queued
from replication.runtime.slurm_options import SlurmOptions
from replication.runtime.store import Store
from replication.runtime.tasks import Resource

T = TypeVar("T")

LOGS = "slurm"
LAST_DEVICE = "last-device.json"
SECONDS_BETWEEN_POLLS = 0.2
SECONDS_BETWEEN_SQUEUES = 10.0
# A result can take a while to show on a shared file system, and a preempted job to be queued again.
SQUEUES_TO_WAIT = {"COMPLETED": 7}
ENDED = {
    *("BOOT_FAIL", "CANCELLED", "COMPLETED", "DEADLINE", "FAILED"),
    *("NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT", "gone from the queue"),
}
USUAL_WAITS = {"None", "Priority", "Resources", "BeginTime"}


@dataclass(frozen=True)
class _Requeued(Generic[T]):
    """submitit requeues at the time limit only what has a `checkpoint`. Ours is in the store already."""

    call: Call[T]

    def __call__(self) -> T | Exception:
        return self.call()

    def checkpoint(self) -> submitit.helpers.DelayedSubmission:
        return submitit.helpers.DelayedSubmission(self)


class SlurmWorkers:
    def __init__(self, store: Store, options: SlurmOptions, device: str) -> None:
        """Raises UsageError unless the cluster would take the jobs. `device` is the setting."""
        slurm_commands.require_slurm()
        self._requests = {uses: _request(options, device if uses else None) for uses in (True, False)}
        for request in self._requests.values():
            slurm_commands.require_acceptance(request)
        self._device = device
        self._logs = store.root / LOGS
        self._comment = f"replication-{store.lease.run}"
        self._max_jobs = options.max_jobs
        self._unfinished: set[str] = set()
        self._queue: dict[str, Queued] | None = None
        self._queue_read_at = float("-inf")

    @contextlib.contextmanager
    def hired(self, _tasks: object) -> Iterator["SlurmWorkers"]:
        self._room = asyncio.Semaphore(self._max_jobs)
        try:
            yield self
        except BaseException:
            # The queue also knows a job whose sbatch was interrupted before it gave the id.
            queued = slurm_commands.jobs_with(self._comment) or {}
            ids = sorted(self._unfinished | {id for id, job in queued.items() if job.state not in ENDED})
            if ids:
                outcome = "Cancelled the" if slurm_commands.cancel(ids) else "Could not cancel the"
                say(f"{outcome} Slurm jobs {' '.join(ids)}")
            raise

    async def devices(self, probe: Call[Resource]) -> list[Resource]:
        if self._device == "cpu":
            return [probe.function()]
        device = await self.run(probe)
        if "gres" in self._requests[True] and device.value == "cpu":
            raise UsageError(
                "a job was given a GPU that PyTorch does not see; install a CUDA build of torch in this environment, "
                "or use --set device=cpu"
            )
        (self._logs / LAST_DEVICE).write_text(json.dumps([device.value, dict(device.checksums)]))
        return [device]

    def guess_device(self, find: Callable[[], Resource]) -> Resource | None:
        """For a dry run, which submits nothing: what the cluster gave last time."""
        if self._device == "cpu":
            return find()
        try:
            return Resource(*json.loads((self._logs / LAST_DEVICE).read_bytes()))
        except (OSError, ValueError):
            return None

    async def run(self, call: Call[T]) -> T:
        async with self._room:
            job = self._submit(call)
            self._unfinished.add(job.job_id)
            say(f"{call.label}: Slurm job {job.job_id}, log {job.paths.stdout}")
            answer: T | Exception = await self._wait_for(job, call.label)
            self._unfinished.remove(job.job_id)
        for pickled in (job.paths.submitted_pickle, job.paths.result_pickle):
            pickled.unlink(missing_ok=True)
        if isinstance(answer, StepFailed):
            raise StepFailed(f"{answer} (Slurm job {job.job_id}, log {job.paths.stdout})")
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _submit(self, call: Call[Any]) -> submitit.Job[Any]:
        # A step that starts from nothing each time gains little from another try.
        executor = submitit.SlurmExecutor(self._logs / call.name, max_num_timeout=20 if call.resumable else 1)
        executor.update_parameters(
            job_name=call.name,
            comment=self._comment,
            stderr_to_stdout=True,
            wckey=None,
            additional_parameters={"requeue": True},
            # Since Slurm 22.05, srun does not inherit this from sbatch.
            srun_args=[f"--cpus-per-task={cpus}"] if (cpus := self._requests[False].get("cpus_per_task")) else [],
            **self._requests[call.uses_device],
        )
        try:
            with _outside_any_allocation():
                return executor.submit(_Requeued(call))
        except FailedJobError as error:
            raise StepFailed(f"Slurm refused the job: {' '.join(str(error).split())}") from error

    async def _wait_for(self, job: submitit.Job[Any], label: str) -> Any:
        seen_at, times_ended, last = time.monotonic(), 0, Queued("PENDING", "None")
        while not job.paths.result_pickle.exists():
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
            queue = self._recent_queue()
            if queue is None or self._queue_read_at <= seen_at:
                continue
            seen_at, now = self._queue_read_at, queue.get(job.job_id, Queued("gone from the queue", "None"))
            if now != last and now.state == "PENDING" and now.reason not in USUAL_WAITS:
                say(f"{label}: Slurm holds job {job.job_id} back: {now.reason}")
            times_ended, last = times_ended + 1 if now.state in ENDED else 0, now
            if times_ended >= SQUEUES_TO_WAIT.get(now.state, 2) and not job.paths.result_pickle.exists():
                return StepFailed(f"the job left no result, and is {now.state}")
        try:
            return job.result()
        except UncompletedJobError:
            return StepFailed("the job crashed outside its step")

    def _recent_queue(self) -> dict[str, Queued] | None:
        """One squeue serves all jobs, to spare the controller."""
        if time.monotonic() - self._queue_read_at >= SECONDS_BETWEEN_SQUEUES:
            self._queue_read_at = time.monotonic()
            self._queue = slurm_commands.jobs_with(self._comment)
            if self._queue is None:
                say("squeue does not answer; still waiting for the jobs")
        return self._queue


def _request(options: SlurmOptions, device: str | None) -> dict[str, str | int]:
    """`device` is None for a step that uses none. submitit's names are sbatch's flags too."""
    wants_gpu = device in ("auto", "cuda")
    partition = options.partition if wants_gpu else options.cpu_partition or options.partition
    gpus = "0"
    if wants_gpu:
        gpus = options.gpus or ("1" if device == "cuda" or slurm_commands.has_gpus(partition) else "0")
    request = {
        "partition": partition,
        "time": options.time,
        "gres": None if gpus == "0" else f"gpu:{gpus}",
        "mem": options.memory,
        "cpus_per_task": options.cpus,
        "account": options.account,
        "qos": options.qos,
        "constraint": options.constraint,
    }
    return {name: value for name, value in request.items() if value is not None}


def _outside_any_allocation() -> contextlib.AbstractContextManager[object]:
    """When the run is itself a Slurm job, its jobs' srun would inherit that job's sizes."""
    inherited = ("SLURM_", "SLURMD_") if "SLURM_JOB_ID" in os.environ else ()
    kept = {name: value for name, value in os.environ.items() if not name.startswith(inherited) or "_CONF" in name}
    return mock.patch.dict(os.environ, kept, clear=True)
