"""A claim's finding, in whole sentences made from its rows."""

from collections.abc import Sequence

from replication.harness.claim import Claim
from replication.harness.records import DECIDED, RowRecord, Verdict
from replication.harness.row import Row
from replication.harness.wording import show

MOST_ROWS = 3


def our_fault(failed: Sequence[RowRecord]) -> str:
    what = "The check crashed" if failed[0].verdict is Verdict.ERROR else "Our code fails this check"
    return f"{what}, which says nothing about the paper ({_row_by_row(failed)})."


def finding(claim: Claim, concluded: Sequence[tuple[Row, RowRecord]]) -> str:
    """In the claim's own words if it has any, else in its rows', else from its statement."""
    rows = [record for _, record in concluded]
    if claim.finding:
        return claim.finding(rows)
    if claim.panel:
        return of_cells(f"panel {claim.panel.name}", [(row.name, row) for row in rows])
    sentences = list(dict.fromkeys(row.in_words for row, record in concluded if record.verdict is Verdict.DIFFERS))
    if all(sentences) and len(sentences) <= MOST_ROWS:
        return " ".join(sentences)
    whose = "Our control" if claim.kind == "control" else "The claim"
    return f'{whose} "{claim.statement.removesuffix(".")}" does not hold ({_row_by_row(differing(rows))}).'


def differing(rows: Sequence[RowRecord]) -> list[RowRecord]:
    return [row for row in rows if row.verdict is Verdict.DIFFERS]


def of_cells(where: str, cells: Sequence[tuple[str, RowRecord]]) -> str:
    """For printed numbers, each with its name, of which at least one differs."""
    decided = sum(row.verdict in DECIDED for _, row in cells)
    off = [(name, *pair) for name, row in cells if row.verdict is Verdict.DIFFERS and (pair := numbers(row))]
    flipped = sum(printed * ours < 0 for _, printed, ours in off)
    name, printed, ours = max(off, key=lambda cell: abs(cell[1] - cell[2]))
    if decided == 1:
        share = "the one cell"
    elif len(off) == decided:
        share = "both cells" if decided == 2 else f"all {decided} cells"
    else:
        share = f"{len(off)} of the {decided} cells"
    of_all = f" (of {len(cells)} printed)" if decided < len(cells) else ""
    signs = f", and the opposite sign for {flipped}" if flipped else ""
    widest = "The widest gap is" if len(off) > 1 else "It is"
    return (
        f"In {where}, we get another value for {share} that we could decide{of_all}{signs}. "
        f"{widest} {name}: printed {show(printed)}, ours {show(ours)}."
    )


def numbers(cell: RowRecord) -> tuple[float, float] | None:
    """The printed value and ours, if it was computed."""
    if isinstance(cell.reported, int | float) and isinstance(cell.observed, int | float):
        return cell.reported, cell.observed
    return None


def _row_by_row(rows: Sequence[RowRecord]) -> str:
    parts = [f"{row.name}: " + row.reason.partition("\n")[0].removesuffix(".") for row in rows[:MOST_ROWS]]
    if len(rows) > MOST_ROWS:
        parts.append(f"and {len(rows) - MOST_ROWS} more")
    return "; ".join(parts)
