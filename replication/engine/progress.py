"""Progress on stderr: plain lines, and in a terminal a bar for a loop."""

import sys
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

SECONDS_BETWEEN_LINES = 10.0
# Starts each line of a worker that shares the terminal with others.
SPEAKER = ContextVar("speaker", default="")
# Where a worker learns of cores that have come free.
AT_EACH_ITEM: ContextVar[Callable[[], None]] = ContextVar("at each item", default=lambda: None)


def say(message: str) -> None:
    line = speaker + message.lstrip() if (speaker := SPEAKER.get()) else message
    print(f"{line}\n", end="", file=sys.stderr, flush=True)  # in one write, so that workers' lines stay whole


def track(
    items: Iterable[T], what: str, total: int | None = None, size: Callable[[T], int] = lambda _: 1
) -> Iterator[T]:
    """Yield the items, whose sizes add up to `total`. A log gets a line now and then, and none for a short loop."""
    if isinstance(items, Collection):
        total = sum(map(size, items))
    if sys.stderr.isatty() and not SPEAKER.get():
        from rich import console, progress

        with progress.Progress(console=console.Console(stderr=True), transient=True) as bar:
            task = bar.add_task(f"    {what}", total=total)
            for item in items:
                yield item
                bar.advance(task, size(item))
        return
    started = last_line = time.monotonic()
    done = 0
    for item in items:
        AT_EACH_ITEM.get()()
        yield item
        done += size(item)
        now = time.monotonic()
        if total and done < total and now - last_line >= SECONDS_BETWEEN_LINES:
            left = (now - started) / done * (total - done)
            say(f"    {what}: {done:,} of {total:,}, about {left:.0f} s left")
            last_line = now
