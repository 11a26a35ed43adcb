"""A toy run as a process of its own: `python -m tests.toy_run [fresh] [read-later] [large] [shapes] [gpus|slurm]`."""

import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

from replication.engine.executor import Executor
from replication.engine.store.store import Store
from replication.engine.tasks import Task
from replication.engine.workers.machine import Machine
from replication.engine.workers.pool import Pool

from . import toy_steps

ON_A_GPU = {"device": toy_steps.find_made_up_gpu}
ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parents[1])}


def chain(size=4, resources=None):
    start = Task("toy.start", toy_steps.start, constants={"size": size})
    train = Task("toy.train", toy_steps.train, inputs={"start": start}, resources=resources or {})
    return [start, train, Task("toy.score", toy_steps.score, inputs={"train": train}, resources=resources or {})]


def made_up_pool(gpus=None, jobs=None, cores=4, gigabytes=100):
    return Pool(jobs, Machine(cores, gigabytes, lambda: gpus or {}))


def devices_of(executor):
    found = (built.resources.get("device") for built in executor.outcomes.values())
    return {device.checksums["device"] for device in found if device}


def run(*words):
    """The last step's value."""
    store, fresh = Store(Path("cache")), "fresh" in words
    executor, tasks = Executor(store, fresh), chain(100_000 if "large" in words else 4)
    if "gpus" in words:
        executor = Executor(store, fresh, made_up_pool({"0": 8, "1": 8}))
    if "slurm" in words:
        from replication.engine.workers.slurm import SlurmWorkers
        from replication.engine.workers.slurm_options import SlurmOptions

        executor = Executor(store, fresh, SlurmWorkers(store, SlurmOptions(time=5), "cuda"))
    if {"gpus", "slurm"} & set(words):
        tasks = chain(resources=ON_A_GPU)
    if "read-later" in words:
        tasks = [Task("toy.pid", toy_steps.whoever_builds)]
    if "shapes" in words:
        tasks = [Task("toy.shapes", toy_steps.meet_many_shapes)]
    with executor:
        executor.run(tasks)
    if "read-later" in words and not fresh:
        toy_steps.note("built")
        toy_steps.wait_until(Path("read").exists)
    return executor.outcomes[tasks[-1]].artifact["value"]


@contextlib.contextmanager
def started(*words):
    """In a process group of its own, as a shell starts it."""
    command = [sys.executable, "-m", "tests.toy_run", *words]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | ENVIRONMENT, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


if __name__ == "__main__":
    # A shell's background job inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        print(run(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(3)
