"""From a claim's rows to its verdict and its finding."""

from collections.abc import Sequence

from replication.harness import findings
from replication.harness.records import DECIDED, MATCHES, AssumptionRecord, ClaimRecord, RowRecord, Severity, Verdict
from replication.harness.row import Row


def overall(verdicts: Sequence[Verdict], as_a_whole: bool = False) -> Verdict:
    """The worst of the decided rows."""
    worst = max((verdict for verdict in verdicts if verdict in DECIDED), key=DECIDED.index, default=None)
    if worst and not (as_a_whole and worst in MATCHES and Verdict.INCONCLUSIVE in verdicts):
        return worst
    return Verdict.INCONCLUSIVE if Verdict.INCONCLUSIVE in verdicts else Verdict.BLOCKED


def record_claim(concluded: Sequence[tuple[Row, RowRecord]]) -> ClaimRecord:
    claim = concluded[0][0].claim
    verdict = overall([record.verdict for _, record in concluded], claim.as_a_whole)
    worst = [(row, record) for row, record in concluded if record.verdict is verdict]

    severity: Severity | None = None
    finding = None
    if verdict is Verdict.ERROR or (verdict is Verdict.DIFFERS and claim.kind == "method"):
        severity, finding = "bug", findings.our_fault([record for _, record in worst])
    elif verdict is Verdict.DIFFERS:
        flipped = any(row.judgement and row.judgement.flips_conclusion for row, _ in worst)
        severity, finding = "conclusion" if flipped else "number", findings.finding(claim, concluded)

    remarked = [record for _, record in concluded if record.remark]
    checked = [row for row, record in concluded if record.verdict is not Verdict.BLOCKED]
    assumptions = {name: setting for row in checked for name, setting in row.assumptions.items()}
    return ClaimRecord(
        id=claim.id,
        kind=claim.kind,
        statement=claim.statement,
        source=claim.source,
        verdict=verdict,
        finding=finding,
        severity=severity,
        assumptions=[
            AssumptionRecord(name=name, value=setting.value, reason=assumed.reason, fitted=assumed.fitted)
            for name, setting in sorted(assumptions.items())
            if (assumed := setting.assumed)
        ],
        rerun="",  # the run knows its own command
        code=claim.code,
        rows=[record for _, record in concluded],
        attachments=[table for row in checked for table in row.attachments],
        panel=claim.panel,
        remarks=claim.remarks(remarked) if claim.remarks and len(remarked) > 1 else "",
    )
