"""A report by paper: its sections in the paper's order, and how each fared."""

from collections import Counter
from dataclasses import dataclass

from replication.harness.outline import Outline
from replication.harness.records import ClaimRecord, Report
from replication.harness.wording import counted, series
from replication.report.headlines import MATCHES, PAPERS_OWN, column_of, count_claims, count_rows

# The verdicts as the first screen groups them.
OUTCOMES = {
    "replicated": ("holds", "close"),
    "replicated on stand-ins": ("holds on stand-ins", "close on stand-ins"),
    "did not replicate": ("differs",),
    "inconclusive": ("inconclusive",),
    "not checked": ("blocked", "error"),
}
CONCLUSION = {
    "holds": "holds",
    "close": "nearly holds",
    "holds on stand-ins": "holds, on stand-ins",
    "close on stand-ins": "nearly holds, on stand-ins",
    "differs": "does not hold in this run",
    "inconclusive": "could not be decided",
}


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str
    claims: list[ClaimRecord]

    @property
    def score(self) -> dict[str, int]:
        """The rows of the paper's own claims, by outcome."""
        return _by_outcome(count_rows(claim for claim in self.claims if claim.kind in PAPERS_OWN))


@dataclass(frozen=True)
class Paper:
    study: str
    title: str
    outline: Outline
    claims: list[ClaimRecord]

    @property
    def sections(self) -> list[Section]:
        arranged = enumerate(self.outline.arrange(self.claims).items(), 1)
        return [Section(f"{self.study}-{number}", title, claims) for number, (title, claims) in arranged]

    @property
    def scored(self) -> list[Section]:
        return [section for section in self.sections if any(section.score.values())]

    @property
    def headline(self) -> str:
        main = [claim for claim in self.claims if claim.id == f"{self.study}.{self.outline.conclusion}"]
        if main:
            return f"Its main conclusion {CONCLUSION.get(column_of(main[0]), 'was not checked')}."
        own = self._of_kind(*PAPERS_OWN)
        decided = [claim.verdict for claim in own if claim.decided]
        if len(decided) < len(own) / 2:
            return "This run could not decide most of its claims."
        return "The claims that we could decide replicate." if decided and set(decided) <= set(MATCHES) else ""

    @property
    def verdict(self) -> str:
        """The paper's own claims in one sentence."""
        own = self._of_kind(*PAPERS_OWN)
        if not own:
            return "This run has none of the paper's own claims."
        counts = _by_outcome(count_claims(own))
        on_stand_ins = counts.pop("replicated on stand-ins")
        counts["replicated"] += on_stand_ins
        in_part = sum(claim.verdict in MATCHES and len(claim.decided) < len(claim.rows) for claim in own)
        limits = ", ".join(
            f"{n} {how}" for how, n in {"partly checked": in_part, "on stand-ins": on_stand_ins}.items() if n
        )
        parts = [
            f"{count} {outcome} ({limits})" if limits and outcome == "replicated" else f"{count} {outcome}"
            for outcome, count in counts.items()
            if count
        ]
        return f"{counted(len(own), 'claim')}: {', '.join(parts)}."

    @property
    def ours(self) -> str:
        """What is left out of the score."""
        parts = [
            f"{counted(len(claims), noun)} {what} ({_verdicts(claims)})"
            for kind, noun, what in [("method", "check", "of our code"), ("control", "control", "that we added")]
            if (claims := self._of_kind(kind))
        ]
        return f"Not counted above: {series(parts)}." if parts else ""

    def _of_kind(self, *kinds: str) -> list[ClaimRecord]:
        return [claim for claim in self.claims if claim.kind in kinds]


def papers(report: Report) -> list[Paper]:
    return [
        Paper(study, title, report.outlines.get(study, Outline()), [c for c in report.claims if c.study == study])
        for study, title in report.run.studies.items()
    ]


def _by_outcome(counts: Counter[str]) -> dict[str, int]:
    return {outcome: sum(counts[column] for column in columns) for outcome, columns in OUTCOMES.items()}


def _verdicts(claims: list[ClaimRecord]) -> str:
    plural = {"holds": "hold", "differs": "differ", "error": "errors"}
    counts = Counter(claim.verdict.value for claim in claims).most_common()
    return ", ".join(f"{count} {plural.get(verdict, verdict) if count > 1 else verdict}" for verdict, count in counts)
