"""The kinds of failure: a wrong call, something that can't be had, and a step that crashed."""

import difflib
import errno
from collections.abc import Iterable


class UsageError(Exception):
    """A wrong call or bad input. The message is one line that names the bad value."""


class Unavailable(Exception):
    """A check can't be made. Never counts as a pass, nor against a paper."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}. Remedy: {remedy}.")
        self.cause = cause
        self.remedy = remedy

    def __reduce__(self) -> tuple[type["Unavailable"], tuple[str, str]]:
        return Unavailable, (self.cause, self.remedy)


class StepFailed(Exception):
    """A task crashed. Every check that needs it is an error."""


def unknown(what: str, given: str, known: Iterable[str]) -> UsageError:
    """The error for a mistyped dotted name, with the nearest known one."""
    names = sorted(known)
    ending_alike = [name for name in names if name.endswith(f".{given}")]
    nearest = ending_alike or difflib.get_close_matches(given, names, n=1, cutoff=0)
    hint = f"did you mean {nearest[0]!r}?" if nearest else "there is none"
    return UsageError(f"unknown {what} {given!r}; {hint}")


def root_cause(error: BaseException) -> BaseException:
    """The innermost error, which says what happened where a library's wrappers only say that something did."""
    inner = error.__cause__ or error.__context__
    return root_cause(inner) if inner else error


def is_disk_full(error: BaseException) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def ends_the_run(error: Exception) -> bool:
    return is_disk_full(error) or isinstance(error, UsageError)
