"""The counts with which every rendering of a report opens."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from replication.harness.records import ClaimRecord, Report, Verdict

MATCHES = (Verdict.HOLDS, Verdict.CLOSE)
COLUMNS = ["holds", "holds on stand-ins", "close", "close on stand-ins", "differs", "inconclusive", "blocked", "error"]

# A paper is scored on what it states. Method claims are about our code, and controls are our own questions.
PAPERS_OWN = ("result", "consistency")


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
        for unit, counts in {"claims": count_claims(claims), "rows": count_rows(claims)}.items():
            result.append(Tally(study, unit, [counts[column] for column in COLUMNS]))
    return result


def count_claims(claims: Iterable[ClaimRecord]) -> Counter[str]:
    return Counter(column_of(claim) for claim in claims)


def count_rows(claims: Iterable[ClaimRecord]) -> Counter[str]:
    return Counter(_column(row.verdict, bool(row.stand_ins)) for claim in claims for row in claim.rows)


def column_of(claim: ClaimRecord) -> str:
    return _column(claim.verdict, any(row.stand_ins for row in claim.decided))


def _column(verdict: Verdict, on_stand_ins: bool) -> str:
    return f"{verdict} on stand-ins" if verdict in MATCHES and on_stand_ins else verdict.value


def standing(claim: ClaimRecord) -> str:
    decided = f"{column_of(claim)}, {len(claim.decided)} of {len(claim.rows)} decided"
    return f"{decided}; {caught(claim)}" if claim.deviations else decided


def caught(*claims: ClaimRecord) -> str:
    """Empty when no deviation was planted."""
    planted = [deviation.caught for claim in claims for deviation in claim.deviations]
    return f"caught {sum(planted)} of {len(planted)}" if planted else ""


def blocked_reasons(claims: Sequence[ClaimRecord]) -> list[tuple[str, int]]:
    rows = (row for claim in claims for row in claim.rows)
    return Counter(row.reason for row in rows if row.verdict is Verdict.BLOCKED).most_common()
