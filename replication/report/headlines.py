"""The counts with which every rendering of a report opens."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from replication.harness.records import MATCHES, ClaimRecord, Report, RowRecord, Verdict
from replication.harness.wording import counted

NOT_AT_RISK = "not at risk"
COLUMNS = [
    *("holds", "holds on stand-ins", "close", "close on stand-ins", NOT_AT_RISK),
    *("differs", "inconclusive", "blocked", "error"),
]


@dataclass(frozen=True)
class Tally:
    study: str
    unit: str
    counts: list[int]  # in the order of COLUMNS


def tallies(report: Report) -> list[Tally]:
    """Per study, its claims and its rows. Matches on stand-ins or never at risk are counted apart."""
    result = []
    for study in dict.fromkeys(claim.study for claim in report.claims):
        claims = [claim for claim in report.claims if claim.study == study]
        for unit, counts in {"claims": count_claims(claims), "rows": count_rows(claims)}.items():
            result.append(Tally(study, unit, [counts[column] for column in COLUMNS]))
    return result


def count_claims(claims: Iterable[ClaimRecord]) -> Counter[str]:
    return Counter(column_of(claim) for claim in claims)


def count_rows(claims: Iterable[ClaimRecord]) -> Counter[str]:
    return Counter(column_of_row(row) for claim in claims for row in claim.rows)


def column_of(claim: ClaimRecord) -> str:
    return _column(claim.verdict, claim.decided)


def column_of_row(row: RowRecord) -> str:
    return _column(row.verdict, [row])


def _column(verdict: Verdict, rows: Sequence[RowRecord]) -> str:
    if verdict not in MATCHES:
        return verdict.value
    if all(row.not_at_risk for row in rows):
        return NOT_AT_RISK
    return f"{verdict} on stand-ins" if any(row.stand_ins for row in rows) else verdict.value


def standing(claim: ClaimRecord) -> str:
    decided = f"{column_of(claim)}, {len(claim.decided)} of {len(claim.rows)} decided"
    return f"{decided}; {caught(claim)}" if claim.deviations else decided


def caught(*claims: ClaimRecord) -> str:
    """Empty when no deviation was planted."""
    planted = [deviation.caught for claim in claims for deviation in claim.deviations]
    return f"caught {sum(planted)} of {len(planted)}" if planted else ""


def steps(report: Report) -> str:
    """As in "3 steps and reused 5". Those at other seeds and under alternatives are not recorded."""
    reused = sum(step.reused for step in report.run.timings.values())
    words = f"{counted(len(report.run.timings) - reused, 'step')} and reused {reused}"
    at_other_seeds = any(row.spread for claim in report.claims for row in claim.rows)
    under_alternatives = any(not each.not_run for claim in report.claims for each in claim.alternatives or ())
    return f"{words} (not counting the repeats)" if at_other_seeds or under_alternatives else words


@dataclass(frozen=True)
class Blocked:
    reason: str
    rows: int
    about: list[str]  # such as the languages
    claims: list[str]


def blocked_reasons(claims: Sequence[ClaimRecord]) -> list[Blocked]:
    """The commonest first."""
    by_reason: dict[str, list[tuple[str, RowRecord]]] = {}
    for claim in claims:
        for row in claim.rows:
            if row.verdict is Verdict.BLOCKED:
                by_reason.setdefault(row.reason, []).append((claim.id, row))
    found = [
        Blocked(
            reason,
            len(rows),
            sorted({name for _, row in rows for name in row.about[:1]}),
            list(dict.fromkeys(id for id, _ in rows)),
        )
        for reason, rows in by_reason.items()
    ]
    return sorted(found, key=lambda each: -each.rows)
