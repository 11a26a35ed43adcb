"""What an artifact took to compute. It is kept beside the artifact, since it differs from run to run."""

import contextlib
import json
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float = 0
    processor_seconds: float = 0  # more with several threads; less on a GPU or a busy machine


def read_cost(stamp: Path) -> Cost:
    with contextlib.suppress(OSError, ValueError, TypeError):
        return Cost(*json.loads(stamp.read_bytes()))
    return Cost()


class Clock:
    """Runs from now, on top of what an interrupted build spent on the work that it saved."""

    def __init__(self, stamp: Path, is_resumed: bool) -> None:
        before = read_cost(stamp) if is_resumed else Cost()
        self._stamp = stamp
        self._started = time.monotonic() - before.seconds, time.process_time() - before.processor_seconds

    def note(self) -> None:
        self._stamp.write_text(
            json.dumps([time.monotonic() - self._started[0], time.process_time() - self._started[1]])
        )
