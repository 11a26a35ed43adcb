"""One claim's rows, with what they share said once."""

from dataclasses import dataclass

from pydantic import JsonValue

from replication.harness.records import ClaimRecord, RowRecord, Verdict
from replication.harness.wording import show


@dataclass(frozen=True)
class Line:
    row: RowRecord
    reason: str
    notes: dict[str, JsonValue]
    stand_ins: list[int]  # places in the claim's list, from 1


@dataclass(frozen=True)
class Details:
    lines: list[Line]
    blocked: dict[str, list[RowRecord]]  # by reason
    notes: dict[str, JsonValue]
    tolerances: list[str]
    stand_ins: list[str]


def details(claim: ClaimRecord) -> Details:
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
            _in_words({name: value for name, value in row.extra.items() if name not in shared}),
            sorted(stand_ins.index(stand_in) + 1 for stand_in in row.stand_ins),
        )
        for row in checked
    ]
    blocked: dict[str, list[RowRecord]] = {}
    for row in claim.rows:
        if row.verdict is Verdict.BLOCKED:
            blocked.setdefault(row.reason, []).append(row)
    tolerances = list(dict.fromkeys(row.tolerance for row in checked if row.tolerance))
    return Details(lines, blocked, _in_words(shared), tolerances, stand_ins)


def _reason(claim: ClaimRecord, row: RowRecord) -> str:
    """Empty if it only repeats the row's values or the claim's finding."""
    repeats = row.reason == f"observed {show(row.observed)}, reported {show(row.reported)}"
    return "" if repeats or row.reason in (claim.finding or "") else row.reason


def _in_words(notes: dict[str, JsonValue]) -> dict[str, JsonValue]:
    return {name if " " in name else name.replace("_", " "): value for name, value in notes.items()}
