"""The findings as a reader gets them: under headings, the gravest first, and one for each fact."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from replication.harness.findings import differing, of_cells
from replication.harness.ids import matches
from replication.harness.outline import Outline
from replication.harness.records import ClaimRecord, Report

HEADINGS = OUR_BUGS, GRAVE, NUMBERS, CONTROLS, PROSE, OUR_LIMITS = (
    "Faults in our own code",
    "A sign flips, or an inference is in doubt",
    "Numbers and statements that differ",
    "Smaller findings of our controls",
    "Proofreading: the text against its own tables",
    "Limits of our own run, which say nothing against a paper",
)


@dataclass(frozen=True)
class Finding:
    sentence: str
    claims: list[ClaimRecord]
    title: str = ""  # of a problem that the outline names
    is_about_us: bool = False

    @property
    def study(self) -> str:
        return self.claims[0].study

    @property
    def heading(self) -> str:
        gravest = min(map(_heading, self.claims), key=HEADINGS.index)
        return OUR_LIMITS if self.is_about_us and gravest != OUR_BUGS else gravest

    def is_of(self, name: str) -> bool:
        """`name` is an id or a prefix, without the study."""
        return matches(self.claims[0].id, f"{self.study}.{name}")

    @property
    def rows(self) -> int:
        return sum(len(differing(claim.rows)) for claim in self.claims)

    @property
    def is_our_addition(self) -> bool:
        return all(claim.kind == "control" for claim in self.claims) and self.heading != OUR_BUGS


def by_gravity(report: Report) -> dict[str, list[Finding]]:
    found = [
        finding
        for study in dict.fromkeys(claim.study for claim in report.claims)
        for finding in distinct([c for c in report.claims if c.study == study], report.outlines.get(study, Outline()))
    ]
    groups = {heading: [finding for finding in found if finding.heading == heading] for heading in HEADINGS}
    return {heading: _papers_own_first(findings) for heading, findings in groups.items() if findings}


def _heading(claim: ClaimRecord) -> str:
    if claim.severity in ("bug", "conclusion"):
        return OUR_BUGS if claim.fails_the_run else GRAVE
    return {"consistency": PROSE, "control": CONTROLS}.get(claim.kind, NUMBERS)


def distinct(claims: Sequence[ClaimRecord], outline: Outline) -> list[Finding]:
    """One paper's findings. Those that the outline lists under one problem are one, in the outline's order."""
    apart, problems = _by_table(claims), []
    for title, names in outline.problems.items():
        parts = []
        for name in names:
            own = [each for each in apart if each.is_of(name)]
            parts += [each for each in own if each.heading != OUR_BUGS]
            apart = [each for each in apart if each not in parts]
        if parts:
            sentence = " ".join(part.sentence for part in parts)
            problems.append(Finding(sentence, [claim for part in parts for claim in part.claims], title))
    return problems + [replace(each, is_about_us=any(map(each.is_of, outline.about_us))) for each in apart]


def _by_table(claims: Sequence[ClaimRecord]) -> list[Finding]:
    groups: dict[str, list[ClaimRecord]] = {}
    for claim in claims:
        groups.setdefault(claim.panel.table if claim.panel and not claim.fails_the_run else claim.id, []).append(claim)
    findings = []
    for whole, panels in groups.items():
        found = [claim for claim in panels if claim.finding]
        if len(found) > 1:
            cells = [(f"{row.name} in {c.panel.name}", row) for c in panels if c.panel for row in c.rows]
            findings.append(Finding(of_cells(whole, cells), found))
        elif found:
            findings.append(Finding(str(found[0].finding), found))
    return findings


def _papers_own_first(findings: list[Finding]) -> list[Finding]:
    """Then those that touch the most rows. A control stays with its paper's own findings, which it may explain."""
    ranked = sorted(findings, key=lambda finding: (finding.is_our_addition, -finding.rows))
    studies = [finding.study for finding in ranked]
    return sorted(ranked, key=lambda finding: studies.index(finding.study))
