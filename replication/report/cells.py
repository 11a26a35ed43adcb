"""A paper's printed tables, put together again from the claims that are their panels."""

from collections.abc import Sequence
from dataclasses import dataclass

from replication.harness.claim import PrintedPanel
from replication.harness.records import ClaimRecord, RowRecord


@dataclass(frozen=True)
class Cell:
    anchor: str
    row: RowRecord
    revisited: dict[str, RowRecord]  # by how


@dataclass(frozen=True)
class Panel:
    claim: ClaimRecord
    printed: PrintedPanel
    cells: list[Cell]
    revisited_by: dict[str, str]  # how, and the claim that says why


def printed_tables(claims: Sequence[ClaimRecord]) -> dict[str, list[Panel]]:
    revisits = [(claim.id, row.revisits, row) for claim in claims for row in claim.rows if row.revisits]
    tables: dict[str, list[Panel]] = {}
    for claim in claims:
        if claim.panel:
            own = [(by, target, row) for by, target, row in revisits if target.claim == claim.id]
            cells = [
                Cell(f"{claim.id}/{number}", row, {at.how: other for _, at, other in own if at.row == row.name})
                for number, row in enumerate(claim.rows, 1)
            ]
            panel = Panel(claim, claim.panel, cells, {target.how: by for by, target, _ in own})
            tables.setdefault(claim.panel.table, []).append(panel)
    return tables
