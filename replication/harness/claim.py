"""The markers that make a pytest class or function a claim, and give its rows their scope."""

import inspect
import itertools
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

import pytest

from replication.harness.records import Kind, PrintedPanel, RowRecord

Check = TypeVar("Check", bound=Callable[..., Any])
Phrasing = Callable[[Sequence[RowRecord]], str]


@dataclass(frozen=True)
class Claim:
    id: str
    kind: Kind
    statement: str
    source: str
    needs: tuple[str, ...]
    unaffected_by: Mapping[str, str]
    check: Callable[..., Any]
    finding: Phrasing | None = None
    panel: PrintedPanel | None = None
    as_a_whole: bool = False
    checks: tuple[str, ...] | None = None
    remarks: Phrasing | None = None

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
    statement: str | None = None,
    finding: Phrasing | None = None,
    panel: PrintedPanel | None = None,
    as_a_whole: bool = False,
    checks: Sequence[str] | None = None,
    remarks: Phrasing | None = None,
) -> Callable[[Check], Check]:
    """Each test case under the marker is one row of the claim.

    `statement` defaults to the docstring. `needs` names the steps of the study that the tests read.
    `unaffected_by` maps the name, or a prefix, of a stand-in to the reason why it does not bear on the claim.
    `finding` sums up all rows in a sentence or two, and is called when one of them differs.
    `remarks` sums up the rows that have a remark, and is called when there are several.
    `as_a_whole` is for rows that are parts of one statement, which can't hold while one of them is inconclusive.
    `checks` names the steps that a method claim is about. By default they are the last of its `needs`.
    """

    def mark(check: Check) -> Check:
        text = " ".join((statement or check.__doc__ or "").split())
        if kind not in get_args(Kind):
            raise ValueError(f"claim {id} has kind {kind!r}; use one of {get_args(Kind)}")
        if not text:
            raise ValueError(f"claim {id} has no statement; give it a docstring")
        about = None if checks is None else tuple(checks)
        declared = Claim(
            id, kind, text, source, tuple(needs), unaffected_by or {}, check, finding, panel, as_a_whole, about, remarks
        )
        pytest.mark.claim(claim=declared)(check)
        return check

    return mark


def within(**scope: object) -> pytest.MarkDecorator:
    """Marks a claim, a test or a `pytest.param`: `results[step]` reads the artifact with these values of the axes."""
    return pytest.mark.scope.with_args(**scope)


def for_each(**axes: Iterable[object]) -> pytest.MarkDecorator:
    """A row for each combination of the values, named after them and `within` them."""
    scopes = [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())]
    cases = [pytest.param(None, id="-".join(map(str, scope.values())), marks=within(**scope)) for scope in scopes]
    return pytest.mark.parametrize("row", cases, indirect=True)
