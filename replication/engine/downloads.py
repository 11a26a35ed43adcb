"""Lets a dry run find resources without fetching them."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

_POSTPONED = ContextVar("postponed", default=False)


class WouldDownload(Exception):
    """Raised in place of a download while downloads are postponed."""

    def __init__(self, what: str, size: int | None) -> None:
        super().__init__(what)
        self.what = what
        self.bytes = size  # None if only the download would tell


def downloads_are_postponed() -> bool:
    return _POSTPONED.get()


@contextlib.contextmanager
def postponing_downloads() -> Iterator[None]:
    token = _POSTPONED.set(True)
    try:
        yield
    finally:
        _POSTPONED.reset(token)
