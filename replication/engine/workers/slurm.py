"""Runs each job on a Slurm cluster, through submitit."""

import contextlib
import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar
from unittest import mock

import submitit
from submitit.core.utils import FailedJobError, UncompletedJobError

from replication.engine.errors import StepFailed, UsageError
from replication.engine.jobs import Finished
from replication.engine.progress import say
from replication.engine.store.store import Store
from replication.engine.tasks import DEVICE, Find, Resource
from replication.engine.workers import slurm_commands
from replication.engine.workers.calls import Call, Workers, done_now, guarded
from replication.engine.workers.slurm_commands import Queued
from replication.engine.workers.slurm_options import SlurmOptions

T = TypeVar("T")

LOGS = "slurm"
SUBMITTING = "submitting"  # among the unfinished jobs, until sbatch has answered
SPARE_WATCHERS = 16  # for the jobs that find devices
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

    function: Callable[[], T]

    def __call__(self) -> T | Exception:
        try:
            return guarded(self.function)
        except Exception as error:  # submitit would keep only its text
            return error

    def checkpoint(self) -> submitit.helpers.DelayedSubmission:
        return submitit.helpers.DelayedSubmission(self)


class SlurmWorkers(Workers):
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
        self._queue_lock = threading.Lock()
        self._watchers, self._stopping = ThreadPoolExecutor(self._max_jobs + SPARE_WATCHERS), threading.Event()

    def close(self) -> None:
        if self._unfinished:
            # The queue also knows a job whose sbatch was interrupted before it gave the id.
            queued = slurm_commands.jobs_with(self._comment) or {}
            ids = sorted(self._unfinished - {SUBMITTING} | {id for id, job in queued.items() if job.state not in ENDED})
            if ids:
                outcome = "Cancelled the" if slurm_commands.cancel(ids) else "Could not cancel the"
                say(f"{outcome} Slurm jobs {' '.join(ids)}")
        self._stopping.set()

    def devices(self, find: Find) -> list[Future[Resource]]:
        if self._device == "cpu":
            return super().devices(find)
        found = self._start(find, DEVICE, "finding the device", uses_device=True, is_resumable=False)
        return [self._watchers.submit(lambda: self._checked(find, found.result()))]

    def _checked(self, find: Find, device: Resource) -> Resource:
        if "gres" in self._requests[True] and device.checksums[DEVICE] == "cpu":
            raise UsageError(
                "a job was given a GPU that PyTorch does not see; install a CUDA build of torch in this environment, "
                "or use --set device=cpu"
            )
        self._last_device(find).write_text(json.dumps(dict(device.checksums)))
        return device

    def guess_device(self, find: Find) -> Resource | None:
        """For a dry run, which submits nothing: what the cluster gave last time."""
        if self._device == "cpu":
            return find()
        try:
            return Resource(None, json.loads(self._last_device(find).read_bytes()))
        except (OSError, ValueError):
            return None

    def _last_device(self, find: Find) -> Path:
        return self._logs / f"{'-'.join(['last-device', *getattr(find, 'arguments', ())])}.json"

    def start(self, ready: Sequence[Call], running: int) -> Iterator[tuple[Call, Future[Finished]]]:
        for call in ready[: self._max_jobs - running]:
            uses_device = bool(call.find_device)
            yield call, self._start(call.run_elsewhere, call.name, call.label, uses_device, call.job.is_resumable)

    def _start(
        self, function: Callable[[], T], name: str, label: str, uses_device: bool, is_resumable: bool
    ) -> Future[T]:
        self._unfinished.add(SUBMITTING)
        submitted = done_now(lambda: self._submit(function, name, uses_device, is_resumable))
        self._unfinished.update([] if submitted.exception() else [submitted.result().job_id])
        self._unfinished.remove(SUBMITTING)
        return self._watchers.submit(lambda: self._answer(submitted.result(), label))

    def _answer(self, job: submitit.Job[Any], label: str) -> Any:
        say(f"{label}: Slurm job {job.job_id}, log {job.paths.stdout}")
        answer = self._wait_for(job, label)
        self._unfinished.remove(job.job_id)
        for pickled in (job.paths.submitted_pickle, job.paths.result_pickle):
            pickled.unlink(missing_ok=True)
        if isinstance(answer, StepFailed):
            raise StepFailed(f"{answer} (Slurm job {job.job_id}, log {job.paths.stdout})")
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _submit(
        self, function: Callable[[], Any], name: str, uses_device: bool, is_resumable: bool
    ) -> submitit.Job[Any]:
        # A step that starts from nothing each time gains little from another try.
        executor = submitit.SlurmExecutor(self._logs / name, max_num_timeout=20 if is_resumable else 1)
        executor.update_parameters(
            job_name=name,
            comment=self._comment,
            stderr_to_stdout=True,
            wckey=None,
            additional_parameters={"requeue": True},
            # Since Slurm 22.05, srun does not inherit this from sbatch.
            srun_args=[f"--cpus-per-task={cpus}"] if (cpus := self._requests[False].get("cpus_per_task")) else [],
            **self._requests[uses_device],
        )
        try:
            with _environment_for_jobs():
                return executor.submit(_Requeued(function))
        except FailedJobError as error:
            raise StepFailed(f"Slurm refused the job: {' '.join(str(error).split())}") from error

    def _wait_for(self, job: submitit.Job[Any], label: str) -> Any:
        seen_at, times_ended, last = time.monotonic(), 0, Queued("PENDING", "None")
        while not job.paths.result_pickle.exists():
            if self._stopping.wait(SECONDS_BETWEEN_POLLS):
                raise StepFailed("the run was stopped")
            with self._queue_lock:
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


def _environment_for_jobs() -> contextlib.AbstractContextManager[object]:
    """When the run is itself a Slurm job, its jobs' srun would inherit that job's sizes."""
    inherited = ("SLURM_", "SLURMD_") if "SLURM_JOB_ID" in os.environ else ()
    kept = {name: value for name, value in os.environ.items() if not name.startswith(inherited) or "_CONF" in name}
    # A job must find a study that was given by its folder.
    return mock.patch.dict(os.environ, kept, clear=True, PYTHONPATH=os.pathsep.join(sys.path))
