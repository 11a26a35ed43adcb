"""A paper's printed tables, put together again from the claims that are their panels."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from replication.harness.records import ClaimRecord, PrintedPanel, RowRecord


@dataclass(frozen=True)
class Revisited:
    """A cell as another claim computes it."""

    cell: str
    how: str
    by: ClaimRecord
    value: JsonValue


@dataclass(frozen=True)
class Cell:
    anchor: str
    row: RowRecord
    revisited: dict[str, JsonValue]  # by how


@dataclass(frozen=True)
class Panel:
    claim: ClaimRecord
    printed: PrintedPanel
    cells: list[Cell]
    revisited_by: dict[str, str]  # how, and the claim that says why


def revisits_of(claim: ClaimRecord, others: Sequence[ClaimRecord]) -> list[Revisited]:
    return [
        Revisited(row.revisits.row, row.revisits.how, other, row.revisits.value)
        for other in (others if claim.panel else ())
        for row in other.rows
        if row.revisits and row.revisits.claim == claim.id
    ]


def printed_tables(claims: Sequence[ClaimRecord]) -> dict[str, list[Panel]]:
    tables: dict[str, list[Panel]] = {}
    for claim in claims:
        if claim.panel:
            revisits = revisits_of(claim, claims)
            cells = [
                Cell(f"{claim.id}/{number}", row, {each.how: each.value for each in revisits if each.cell == row.name})
                for number, row in enumerate(claim.rows, 1)
            ]
            panel = Panel(claim, claim.panel, cells, {each.how: each.by.id for each in revisits})
            tables.setdefault(claim.panel.table, []).append(panel)
    return tables
