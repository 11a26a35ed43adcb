"""One claim's rows, with what they share said once."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from replication.harness.records import ClaimRecord, RowRecord, Verdict
from replication.harness.wording import mismatch
from replication.report.cells import revisits_of


@dataclass(frozen=True)
class Line:
    row: RowRecord
    reason: str
    notes: dict[str, JsonValue]
    stand_ins: str  # which of the claim's


@dataclass(frozen=True)
class Details:
    reference: str  # what to call the values that ours are compared with
    lines: list[Line]
    blocked: dict[str, list[RowRecord]]  # by reason
    notes: dict[str, JsonValue]
    tolerances: list[str]
    stand_ins: list[str]
    see_also: list[ClaimRecord]


def details(claim: ClaimRecord, others: Sequence[ClaimRecord]) -> Details:
    revisits = revisits_of(claim, others)
    checked = [row for row in claim.rows if row.verdict is not Verdict.BLOCKED]
    stand_ins = list(dict.fromkeys(stand_in for row in checked for stand_in in row.stand_ins))
    shared = {
        name: value
        for row in checked[:1]
        for name, value in row.extra.items()
        if all(name in other.extra and other.extra[name] == value for other in checked)
    }
    lines = [
        Line(
            row,
            _reason(claim, row),
            _in_words({name: value for name, value in row.extra.items() if name not in shared})
            | {each.how: each.value for each in revisits if each.cell == row.name}
            | ({"not at risk": row.not_at_risk} if row.not_at_risk else {}),
            _which(row.stand_ins, stand_ins),
        )
        for row in checked
    ]
    blocked: dict[str, list[RowRecord]] = {}
    for row in claim.rows:
        if row.verdict is Verdict.BLOCKED:
            blocked.setdefault(row.reason, []).append(row)
    tolerances = list(dict.fromkeys(row.tolerance for row in checked if row.tolerance))
    reference = "printed" if claim.panel else "expected" if claim.kind in ("method", "control") else "stated"
    see_also = list({each.by.id: each.by for each in revisits}.values())
    return Details(reference, lines, blocked, _in_words(shared), tolerances, stand_ins, see_also)


def _which(own: list[str], listed: list[str]) -> str:
    if len(own) == len(listed) > 1:
        return "both" if len(listed) == 2 else f"all {len(listed)}"
    return "no. " + ", ".join(str(number) for number, each in enumerate(listed, 1) if each in own) if own else ""


def _reason(claim: ClaimRecord, row: RowRecord) -> str:
    """The remark, if the reason only repeats the row's values or the claim's finding."""
    repeats = row.reason == mismatch(row.observed, row.reported)
    return row.remark if repeats or row.reason in (claim.finding or "") else row.reason


def _in_words(notes: dict[str, JsonValue]) -> dict[str, JsonValue]:
    return {name if " " in name else name.replace("_", " "): value for name, value in notes.items()}
