"""Timing, and the records that the benchmarks write."""

import json
import resource
import statistics
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

import torch

from replication.engine.devices import describe_host


@dataclass(frozen=True)
class Timing:
    name: str
    ours_s: float
    peer_s: float | None
    peer: str | None
    device: str
    details: dict[str, float] = field(default_factory=dict)

    def __str__(self) -> str:
        ratio = f", {self.peer} {self.peer_s:.3f} s, {self.peer_s / self.ours_s:.2f}x" if self.peer_s else ""
        details = "".join(f"; {name} {value:.4g}" for name, value in self.details.items())
        return f"{self.name}: ours {self.ours_s:.3f} s{ratio}{details}"


@dataclass(frozen=True)
class Growth:
    """Our own step, at its usual size and at ten times that."""

    name: str
    seconds: tuple[float, float]
    gigabytes: tuple[float, float]

    def __str__(self) -> str:
        return "{}: {:.1f} to {:.1f} s, {:.2f} to {:.2f} GB".format(self.name, *self.seconds, *self.gigabytes)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - started


def race(ours: Callable[[], object], peer: Callable[[], object], rounds: int = 3) -> tuple[float, float]:
    """Medians over alternating rounds, so that a busy moment falls on both."""
    times = [(seconds(ours), seconds(peer)) for _ in range(rounds)]
    return statistics.median(each[0] for each in times), statistics.median(each[1] for each in times)


def require(same: object, what: str) -> None:
    if not same:
        raise SystemExit(f"Not the same answer, so no time is given: {what}")


def describe(device: str) -> str:
    return torch.cuda.get_device_name() if device == "cuda" else f"cpu, {torch.get_num_threads()} threads"


def peak_host_gb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)


def write(lists: Mapping[str, Sequence[Timing | Growth]], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    records = {name: [asdict(each) for each in own] for name, own in lists.items()}
    path.write_text(json.dumps({"host": describe_host(), "torch": torch.__version__} | records, indent=1) + "\n")
