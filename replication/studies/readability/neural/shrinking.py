"""Batches that shrink when a device's memory runs out."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import torch

from replication.engine.progress import say

T = TypeVar("T")


class Shrinking:
    """Halves a batch that does not fit, and remembers the size for later batches."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity

    def map(self, work: Callable[[slice], T], count: int, cost: Callable[[int], int] = lambda _: 1) -> Iterator[T]:
        """Works through consecutive slices of `count` items. An item costs no more than the one before it."""
        start = 0
        while start < count:
            size = min(count - start, max(1, self.capacity // cost(start)))
            try:
                result = work(slice(start, start + size))
            except torch.OutOfMemoryError:
                if size == 1:
                    raise
                self.capacity = size * cost(start) // 2
                say(f"    out of device memory with {size} at a time; halving that")
            else:
                start += size
                yield result
