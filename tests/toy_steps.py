"""Steps for tests with real processes. They talk to the test through files in the working folder."""

import errno
import os
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import psutil

from replication.engine.devices import NO_GRAPHS
from replication.engine.errors import Unavailable
from replication.engine.progress import track
from replication.engine.tasks import Resource


def note(line):
    with Path("notes").open("a") as file:
        file.write(f"{line}\n")


def notes():
    return Path("notes").read_text().splitlines() if Path("notes").exists() else []


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting; the notes are {notes()}")
        time.sleep(0.02)
    return found


def start(size=4):
    note("start")
    return {"weights": np.arange(float(size))}


def train(start, saved, **_):
    """Three epochs. A file named `hold` stops it after the second for as long as the file is there."""
    state = saved.get("state", {"epoch": 0, "weights": start["weights"]})
    for epoch in range(state["epoch"] + 1, 4):
        saved["state"] = state = {"epoch": epoch, "weights": np.sin(state["weights"] + epoch)}
        note(f"epoch {epoch}")
        if epoch == 2:
            Path("pid").write_text(str(os.getpid()))
            note("held")
            wait_until(lambda: not Path("hold").exists())
    return {"weights": state["weights"]}


def score(train, **_):
    note("score")
    return {"value": float(train["weights"].sum())}


def whoever_builds():
    return {"value": os.getpid()}


def where(device=None, name="", meet=1, **_):
    """Says where it ran, once so many steps have started."""
    began = time.time()
    note(f"began {name}")
    wait_until(lambda: sum(line.startswith("began") for line in notes()) >= meet)
    gpu = os.environ.get("CUDA_VISIBLE_DEVICES")
    return {"gpu": gpu, "device": device, "pid": os.getpid(), "began": began, "ended": time.time()}


def fail(how, **_):
    if how == "killed":
        os.kill(os.getpid(), signal.SIGKILL)
    if how == "cancelled":
        subprocess.run(["scancel", os.environ["SLURM_JOB_ID"]], check=True)
        time.sleep(60)
    if how == "blocked":
        raise Unavailable("Gone", "find it")
    if how == "full":
        raise OSError(errno.ENOSPC, "No space left on device")
    raise ZeroDivisionError("planted")


def gain_threads(**_):
    import torch

    for _ in track(range(600), "waiting"):
        if torch.get_num_threads() == 3:
            break
        time.sleep(0.05)
    return {"threads": torch.get_num_threads()}


def use_memory(gigabytes=0, **_):
    """In pieces that the allocator keeps, as a training step's are."""
    at_the_start = psutil.Process().memory_info().rss / 1e9
    pieces = [b"x" * 10**7 for _ in range(100 * gigabytes)]
    return {"pid": os.getpid(), "at_the_start": at_the_start, "pieces": len(pieces)}


def meet_many_shapes():
    """The megabytes by which that grows this process."""
    import torch

    def convolve(rows):
        torch.nn.functional.conv2d(torch.ones(1, 64, rows, 1), torch.ones(64, 64, 1, 1), dilation=2)
        return psutil.Process().memory_info().rss / 1e6

    sizes = [convolve(rows) for rows in range(1400, 400, -1)]
    return {"value": sizes[-1] - sizes[100]}


def fail_to_capture(**_):
    if NO_GRAPHS not in os.environ:
        note(os.getpid())
        raise RuntimeError("operation not permitted when stream is capturing")
    return {"pid": os.getpid()}


def find_made_up_gpu():
    """Like the real finder, it has a GPU only in a process that is shown one."""
    if not (gpu := os.environ.get("CUDA_VISIBLE_DEVICES")):
        raise Unavailable("This process sees no GPU", "run it elsewhere")
    return Resource("cuda", {"device": "an old card" if gpu == "old" else "a card"})


def find_no_gpu():
    """As a CPU build of torch does, whatever the job was given."""
    return Resource("cpu", {"device": "cpu"})
