"""The marker that makes a pytest class or function a claim."""

import inspect
import textwrap
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args

import pytest

from replication.harness.deviations import Deviation
from replication.runtime.errors import unknown

if TYPE_CHECKING:
    from replication.harness.records import RowRecord

Kind = Literal["method", "result", "consistency", "control"]
Check = TypeVar("Check", bound=Callable[..., Any])
Phrasing = Callable[[Sequence["RowRecord"]], str]


@dataclass(frozen=True)
class PrintedPanel:
    """Marks a claim whose rows are the numbers of a printed table, or of one panel of it."""

    table: str  # "Table 2"
    caption: str  # the table's, in our own words
    name: str  # "2c"
    title: str  # as it stands above the panel
    quantity: str  # what the numbers are


@dataclass(frozen=True)
class Claim:
    id: str
    kind: Kind
    statement: str
    source: str
    needs: tuple[str, ...]
    unaffected_by: Mapping[str, str]
    deviations: tuple[Deviation, ...]
    check: Callable[..., Any]
    finding: Phrasing | None = None
    panel: PrintedPanel | None = None

    @property
    def study(self) -> str:
        return self.id.partition(".")[0]

    @property
    def code(self) -> str:
        return textwrap.dedent(inspect.getsource(self.check))


def claim(
    id: str,
    *,
    kind: Kind,
    source: str,
    needs: Sequence[str] = (),
    unaffected_by: Mapping[str, str] | None = None,
    deviations: Sequence[Deviation] = (),
    statement: str | None = None,
    finding: Phrasing | None = None,
    panel: PrintedPanel | None = None,
) -> Callable[[Check], Check]:
    """Each test case under the marker is one row of the claim.

    `statement` defaults to the docstring. `needs` names the steps of the study that the tests read.
    `unaffected_by` maps the name, or a prefix, of a stand-in to the reason why it does not bear on the claim.
    `deviations` are wrong implementations that a method claim must catch.
    `finding` sums up all rows in a sentence or two, and is called when one of them differs.
    """

    def mark(check: Check) -> Check:
        text = " ".join((statement or check.__doc__ or "").split())
        if kind not in get_args(Kind):
            raise ValueError(f"claim {id} has kind {kind!r}; use one of {get_args(Kind)}")
        if not text:
            raise ValueError(f"claim {id} has no statement; give it a docstring")
        declared = Claim(
            id, kind, text, source, tuple(needs), unaffected_by or {}, tuple(deviations), check, finding, panel
        )
        pytest.mark.claim(claim=declared)(check)
        return check

    return mark


def longest_prefix(name: str, prefixes: Iterable[str]) -> str:
    """Empty if the name lies under none."""
    return max((prefix for prefix in prefixes if under(name, prefix)), key=len, default="")


def under(name: str, prefix: str) -> bool:
    """Whether a dotted name is the prefix or lies below it."""
    return f"{name}.".startswith(f"{prefix}.")


def matches(id: str, pattern: str) -> bool:
    """A prefix ends at a dot, and may be written with `.*`."""
    return under(id, pattern.removesuffix("*").removesuffix("."))


def select(ids: Collection[str], patterns: Iterable[str]) -> set[str]:
    """The ids that the patterns name."""
    chosen: set[str] = set()
    for pattern in patterns:
        named = {id for id in ids if matches(id, pattern)}
        if not named:
            prefixes = {id.rsplit(".", cuts)[0] for id in ids for cuts in range(id.count(".") + 1)}
            raise unknown("claim", pattern, prefixes)
        chosen |= named
    return chosen
