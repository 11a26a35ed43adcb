"""From a claim's rows to its verdict and its finding."""

from collections.abc import Sequence

from replication.harness.records import DECIDED, AssumptionRecord, ClaimRecord, RowRecord, Severity, Verdict
from replication.harness.row import Row

ROWS_IN_A_FINDING = 3


def overall(verdicts: Sequence[Verdict]) -> Verdict:
    """The worst of the decided rows."""
    decided = [verdict for verdict in verdicts if verdict in DECIDED]
    if decided:
        return max(decided, key=DECIDED.index)
    return Verdict.INCONCLUSIVE if Verdict.INCONCLUSIVE in verdicts else Verdict.BLOCKED


def record_claim(concluded: Sequence[tuple[Row, RowRecord]], rerun: str) -> ClaimRecord:
    claim = concluded[0][0].claim
    verdict = overall([record.verdict for _, record in concluded])
    worst = [(row, record) for row, record in concluded if record.verdict is verdict]

    severity: Severity | None = None
    if verdict is Verdict.ERROR or (verdict is Verdict.DIFFERS and claim.kind == "method"):
        severity = "bug"
    elif verdict is Verdict.DIFFERS:
        flipped = any(row.judgement and row.judgement.flips_conclusion for row, _ in worst)
        severity = "conclusion" if flipped else "number"

    checked = [row for row, record in concluded if record.verdict is not Verdict.BLOCKED]
    assumptions = {name: setting for row in checked for name, setting in row.assumptions.items()}
    return ClaimRecord(
        id=claim.id,
        kind=claim.kind,
        statement=claim.statement,
        source=claim.source,
        verdict=verdict,
        finding=_finding([record for _, record in worst]) if severity else None,
        severity=severity,
        assumptions=[
            AssumptionRecord(name=name, value=setting.value, reason=assumed.reason, fitted=assumed.fitted)
            for name, setting in sorted(assumptions.items())
            if (assumed := setting.assumed)
        ],
        rerun=rerun,
        code=claim.code,
        rows=[record for _, record in concluded],
        attachments=[table for row in checked for table in row.attachments],
    )


def _finding(rows: Sequence[RowRecord]) -> str:
    parts = [f"{row.name}: " + row.reason.partition("\n")[0] for row in rows[:ROWS_IN_A_FINDING]]
    if len(rows) > ROWS_IN_A_FINDING:
        parts.append(f"and {len(rows) - ROWS_IN_A_FINDING} more")
    return "; ".join(parts)
