"""What this machine has to share out among workers."""

import contextlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import loky
import psutil

CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def free_gigabytes() -> float:
    free = psutil.virtual_memory().available
    with contextlib.suppress(OSError, ValueError):  # there is no such file, or it says "max"
        free = min(free, int(CONTAINER_LIMIT.read_text()))
    return float(free / 1e9)


def visible_gpus() -> dict[str, float]:
    """Each one's gigabytes, by its name in CUDA_VISIBLE_DEVICES: a number or a UUID."""
    import torch

    # CUDA stops at the first entry that it does not know, and so does this count.
    count = torch.cuda.device_count()
    listed = os.environ.get("CUDA_VISIBLE_DEVICES")
    names = [name.strip() for name in listed.split(",")] if listed else map(str, range(count))
    usable = torch.cuda.is_available()  # if not, finding the device says why
    sizes = [torch.cuda.get_device_properties(number).total_memory / 1e9 if usable else 0 for number in range(count)]
    return dict(zip(names, sizes, strict=False))


@dataclass(frozen=True)
class Machine:
    cores: int = field(default_factory=loky.cpu_count)  # it heeds a container's or Slurm's limit
    gigabytes: float = field(default_factory=free_gigabytes)
    gpus: Callable[[], Mapping[str, float]] = visible_gpus  # asked only once a step needs a device
