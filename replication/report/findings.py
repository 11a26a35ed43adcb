"""The findings as a reader gets them: under headings, the gravest first, and one for each printed table."""

from dataclasses import dataclass

from replication.harness.findings import differing, of_cells
from replication.harness.records import ClaimRecord, Report

HEADINGS = OUR_BUGS, GRAVE, NUMBERS, PROSE, CONTROLS = (
    "Faults in our own code",
    "A sign flips, or an inference is in doubt",
    "Numbers that differ",
    "The text against its own tables",
    "Smaller findings of our controls",
)


@dataclass(frozen=True)
class Finding:
    sentence: str
    claims: list[ClaimRecord]

    @property
    def study(self) -> str:
        return self.claims[0].study

    @property
    def heading(self) -> str:
        return min(map(_heading, self.claims), key=HEADINGS.index)

    @property
    def rows(self) -> int:
        return sum(len(differing(claim.rows)) for claim in self.claims)

    @property
    def is_our_addition(self) -> bool:
        return self.claims[0].kind == "control" and self.heading != OUR_BUGS


def by_gravity(report: Report) -> dict[str, list[Finding]]:
    found = _merged(report)
    groups = {heading: [finding for finding in found if finding.heading == heading] for heading in HEADINGS}
    return {heading: _papers_own_first(findings) for heading, findings in groups.items() if findings}


def _heading(claim: ClaimRecord) -> str:
    if claim.severity in ("bug", "conclusion"):
        return OUR_BUGS if claim.fails_the_run else GRAVE
    return {"consistency": PROSE, "control": CONTROLS}.get(claim.kind, NUMBERS)


def _merged(report: Report) -> list[Finding]:
    groups: dict[tuple[str, str], list[ClaimRecord]] = {}
    for claim in report.claims:
        whole = claim.panel.table if claim.panel and not claim.fails_the_run else claim.id
        groups.setdefault((claim.study, whole), []).append(claim)
    findings = []
    for (_, whole), claims in groups.items():
        found = [claim for claim in claims if claim.finding]
        if len(found) > 1:
            cells = [(f"{row.name} in {c.panel.name}", row) for c in claims if c.panel for row in c.rows]
            findings.append(Finding(of_cells(whole, cells), found))
        elif found:
            findings.append(Finding(str(found[0].finding), found))
    return findings


def _papers_own_first(findings: list[Finding]) -> list[Finding]:
    """Then those that touch the most rows. A control stays with its paper's own findings, which it may explain."""
    ranked = sorted(findings, key=lambda finding: (finding.is_our_addition, -finding.rows))
    studies = [finding.study for finding in ranked]
    return sorted(ranked, key=lambda finding: studies.index(finding.study))
