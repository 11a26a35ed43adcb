"""A report by paper: its sections in the paper's order, and how each fared."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from replication.harness.ids import matches
from replication.harness.outline import Outline, Sentence
from replication.harness.records import MATCHES, ClaimRecord, Report, ResultPart, Verdict
from replication.harness.wording import counted
from replication.report import findings, robustness
from replication.report.headlines import NOT_AT_RISK, column_of, column_of_row, count_rows

# The verdicts of results as the first screen groups them.
OUTCOMES = {
    "came out": ("holds",),
    "came out on stand-ins": ("holds on stand-ins",),
    "close": ("close", "close on stand-ins"),
    "fitted, or not at risk": (NOT_AT_RISK,),
    "differs": ("differs",),
    "inconclusive": ("inconclusive",),
    "not checked": ("blocked", "error"),
}
CONCLUSION = {
    "holds": "holds",
    "close": "nearly holds",
    "holds on stand-ins": "holds on stand-ins",
    "close on stand-ins": "nearly holds on stand-ins",
    NOT_AT_RISK: "was not put at risk",
    "differs": "does not hold in this run",
    "inconclusive": "could not be decided",
}
PROBLEMS = {
    findings.GRAVE: "with a sign or an inference",
    findings.NUMBERS: "with a number or a statement",
    findings.CONTROLS: "of less weight from our own controls",
}
MOST_PARTS = 3  # of a conclusion, for the headline to name each


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str
    claims: list[ClaimRecord]

    @property
    def score(self) -> dict[str, int]:
        """The rows of the paper's results, by outcome."""
        counts = count_rows(_of_kind("result", self.claims))
        return {outcome: sum(counts[column] for column in columns) for outcome, columns in OUTCOMES.items()}

    @property
    def conformance(self) -> str:
        """How many of the method claims hold of our code. Empty if there is none."""
        own = _of_kind("method", self.claims)
        failed = sum(claim.fails_the_run for claim in own)
        blocked = sum(claim.verdict is Verdict.BLOCKED for claim in own)
        others = [f"{count} {what}" for what, count in {"failed": failed, "not run": blocked}.items() if count]
        return ", ".join([f"{len(own) - failed - blocked} of {len(own)}", *others]) if own else ""


@dataclass(frozen=True)
class Paper:
    study: str
    title: str
    outline: Outline
    claims: list[ClaimRecord]
    results: Sequence[ResultPart] = ()

    @property
    def sections(self) -> list[Section]:
        arranged = enumerate(self.outline.arrange(self.claims).items(), 1)
        return [Section(f"{self.study}-{number}", title, claims) for number, (title, claims) in arranged]

    @property
    def scored(self) -> list[Section]:
        return [section for section in self.sections if section.conformance or any(section.score.values())]

    @property
    def headline(self) -> str:
        for main in self._named([self.outline.conclusion] if self.outline.conclusion else []):
            parts = {row.name: CONCLUSION.get(column_of_row(row), "was not checked") for row in main.rows}
            if len(parts) <= MOST_PARTS and len(set(parts.values())) > 1:
                return f"Its main conclusion {', and '.join(f'{how} for {part}' for part, how in parts.items())}."
            return f"Its main conclusion {CONCLUSION.get(column_of(main), 'was not checked')}."
        return ""

    @property
    def verdict(self) -> str:
        """Counts facts, however many rows each touches."""
        found = findings.distinct(self.claims, self.outline)
        problems = [each for each in found if each.heading in PROBLEMS]
        sentences = []
        if problems:
            kinds = Counter(PROBLEMS[each.heading] for each in problems)
            parts = ", ".join(f"{kinds[kind]} {kind}" for kind in PROBLEMS.values() if kinds[kind])
            sentences.append(f"We found {counted(len(problems), 'distinct problem')}: {parts}.")
        elif any(claim.decided for claim in _of_kind("result", self.claims)):
            sentences.append("We found no problem in the results that we could decide.")
        else:
            sentences.append("This run decided none of the paper's results.")
        if checked := _of_kind("consistency", self.claims):
            slips = counted(sum(each.heading == findings.PROSE for each in found), "slip")
            sentences.append(f"Proofreading, apart from that: {slips} in {counted(len(checked), 'statement')}.")
        return " ".join(sentences)

    @property
    def coverage(self) -> str:
        """How much of the paper was run."""
        parts = []
        for things, names in self.outline.coverage.items():
            if rows := [row for claim in self._named(names) for row in claim.rows]:
                run = [row for row in rows if row.verdict not in (Verdict.BLOCKED, Verdict.ERROR)]
                on_stand_ins = sum(bool(row.stand_ins) for row in run)
                parts.append(f"{len(run)} of {len(rows)} {things}")
                if on_stand_ins:
                    parts[-1] += f" ({on_stand_ins} on stand-ins)"
        return f"Run: {'; '.join(parts)}." if parts else ""

    @property
    def text_coverage(self) -> str:
        """How much of the paper's text has a check."""
        if not (checkable := [each for each in self.outline.sentences if not each.uncheckable]):
            return ""
        checked = [each for each in checkable if each.claims]
        decided = sum(any(claim.decided for claim in self.claims_of(each)) for each in checked)
        return f"{len(checked)} of its {len(checkable)} checkable sentences have a check; this run decided {decided}."

    def claims_of(self, sentence: Sentence) -> list[ClaimRecord]:
        return [claim for claim in self.claims if sentence.is_checked_by(claim.id)]

    def sentences_of(self, claim: ClaimRecord) -> list[Sentence]:
        return [sentence for sentence in self.outline.sentences if sentence.is_checked_by(claim.id)]

    @property
    def questions(self) -> dict[str, str]:
        """By claim, for the authors."""
        return {
            claim.id: question
            for name, question in self.outline.questions.items()
            for claim in self._named([name])[:1]
            if claim.verdict not in MATCHES
        }

    @property
    def remarks(self) -> dict[str, str]:
        """By claim, what its rows say for the first screen."""
        return {
            claim.id: " ".join(filter(None, [*said, robustness.of_claims([claim])]))
            for section in self.sections
            for claim in section.claims
            if (said := _remarks(claim))
        }

    @property
    def ours(self) -> str:
        """What the table leaves out."""
        controls = _of_kind("control", self.claims)
        return (
            f"Not in the table: {counted(len(controls), 'control')} of ours ({_verdicts(controls)})."
            if controls
            else ""
        )

    def _named(self, names: list[str]) -> list[ClaimRecord]:
        return [claim for claim in self.claims if any(matches(claim.id, f"{self.study}.{name}") for name in names)]


def papers(report: Report) -> list[Paper]:
    return [
        Paper(
            study,
            title,
            report.outlines.get(study, Outline()),
            [claim for claim in report.claims if claim.study == study],
            report.results.get(study, []),
        )
        for study, title in report.run.studies.items()
    ]


def words_for(claim: ClaimRecord) -> str:
    """What the cards call its outcomes, for the page's search."""
    columns = {column_of_row(row) for row in claim.rows}
    outcomes = [outcome for outcome, own in OUTCOMES.items() if columns.intersection(own)]
    return " ".join(["our code conforms"] if claim.kind == "method" and not claim.fails_the_run else outcomes)


def _remarks(claim: ClaimRecord) -> list[str]:
    """Each with the verdicts of the rows that it speaks for."""
    verdicts: dict[str, list[str]] = {}
    for row in claim.rows:
        if row.remark:
            verdicts.setdefault(claim.remarks or row.remark, []).append(column_of_row(row))
    if claim.kind == "method":
        return list(verdicts)
    return [f"{words} ({', or '.join(dict.fromkeys(own)).capitalize()}.)" for words, own in verdicts.items()]


def _of_kind(kind: str, claims: list[ClaimRecord]) -> list[ClaimRecord]:
    return [claim for claim in claims if claim.kind == kind]


def _verdicts(claims: list[ClaimRecord]) -> str:
    plural = {"holds": "hold", "differs": "differ", "error": "errors"}
    verdicts = (NOT_AT_RISK if column_of(claim) == NOT_AT_RISK else claim.verdict.value for claim in claims)
    counts = Counter(verdicts).most_common()
    return ", ".join(f"{count} {plural.get(verdict, verdict) if count > 1 else verdict}" for verdict, count in counts)
