"""The counts and findings with which every rendering of a report opens."""

from collections import Counter
from dataclasses import dataclass
from typing import get_args

from replication.harness.records import ClaimRecord, Report, Severity, Verdict

MATCHES = (Verdict.HOLDS, Verdict.CLOSE)
COLUMNS = [name for verdict in Verdict for name in [verdict.value, *[f"{verdict} on stand-ins"] * (verdict in MATCHES)]]

LABELS = {"bug": "our bug", "conclusion": "flipped conclusion", "number": "different number"}


@dataclass(frozen=True)
class Tally:
    study: str
    unit: str
    counts: list[int]  # in the order of COLUMNS


def tallies(report: Report) -> list[Tally]:
    """Per study, its claims and its rows. Matches on stand-ins are counted apart."""
    result = []
    for study in dict.fromkeys(claim.study for claim in report.claims):
        claims = [claim for claim in report.claims if claim.study == study]
        units = {
            "claims": [(claim.verdict, any(row.stand_ins for row in claim.decided)) for claim in claims],
            "rows": [(row.verdict, bool(row.stand_ins)) for claim in claims for row in claim.rows],
        }
        for unit, verdicts in units.items():
            counts = Counter(
                f"{verdict} on stand-ins" if verdict in MATCHES and on_stand_ins else verdict.value
                for verdict, on_stand_ins in verdicts
            )
            result.append(Tally(study, unit, [counts[column] for column in COLUMNS]))
    return result


def findings(report: Report) -> list[ClaimRecord]:
    """The gravest first, and among equals the papers' own claims before our additions."""
    found = [claim for claim in report.claims if claim.finding]
    return sorted(found, key=lambda claim: (get_args(Severity).index(claim.severity), claim.kind == "control"))


def label(claim: ClaimRecord) -> str:
    """Whose finding it is. A control is a test of ours, not a statement of the authors."""
    if claim.kind == "control" and not claim.fails_the_run:
        return "our addition"
    return LABELS[claim.severity or "number"]


def standing(claim: ClaimRecord) -> str:
    decided = f"{claim.verdict}, {len(claim.decided)} of {len(claim.rows)} decided"
    return f"{decided}; {caught(claim)}" if claim.deviations else decided


def caught(*claims: ClaimRecord) -> str:
    """Empty when no deviation was planted."""
    planted = [deviation.caught for claim in claims for deviation in claim.deviations]
    return f"caught {sum(planted)} of {len(planted)}" if planted else ""


def blocked_reasons(report: Report) -> list[tuple[str, int]]:
    rows = (row for claim in report.claims for row in claim.rows)
    return Counter(row.reason for row in rows if row.verdict is Verdict.BLOCKED).most_common()
