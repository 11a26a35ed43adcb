"""A report in the terminal."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

from replication.harness.records import ClaimRecord, Report
from replication.harness.row import show
from replication.report import headlines

MOST_BLOCKED_REASONS = 3


def print_summary(report: Report, out: Path, required_but_blocked: Sequence[str]) -> None:
    print()
    tallies = {f"{tally.study} {tally.unit}": list(map(str, tally.counts)) for tally in headlines.tallies(report)}
    width = max(map(len, tallies))
    for name, cells in {"": headlines.COLUMNS, **tallies}.items():
        padded = (cell.rjust(len(column)) for cell, column in zip(cells, headlines.COLUMNS, strict=True))
        print(name.ljust(width), *padded, sep="  ")

    findings = headlines.findings(report)
    print("\nFindings:" if findings else "\nFindings: none among the rows that were decided.")
    for claim in findings:
        _wrap(f"{claim.id} ({headlines.label(claim)}). Claim: {claim.statement} Found: {claim.finding}.", "  - ")
    if blocked := headlines.blocked_reasons(report):
        print("\nNot checked:")
        for reason, count in blocked[:MOST_BLOCKED_REASONS]:
            _wrap(f"{count} {'row' if count == 1 else 'rows'}: {reason}", "  - ")
        if rest := blocked[MOST_BLOCKED_REASONS:]:
            print(f"  - {sum(count for _, count in rest)} more, for reasons that the report lists.")
    for notice in report.run.notices:
        print()
        _wrap(notice)
    if required_but_blocked:
        print()
        _wrap(f"Required, but with blocked rows: {', '.join(required_but_blocked)}")

    reused = sum(step.reused for step in report.run.timings.values())
    print(f"\nComputed {len(report.run.timings) - reused} steps and reused {reused}, in {report.run.seconds:.0f} s.")
    print(f"Report: {out / 'index.html'}")


def print_claim(claim: ClaimRecord) -> None:
    print(f"\n{headlines.standing(claim)}")
    for row in claim.rows:
        print(f"  {row.name}: {row.verdict}")
        details = {"reported": row.reported, "observed": row.observed, "tolerance": row.tolerance}
        for name, value in (details | {"reason": row.reason or None} | row.extra).items():
            if value is not None:
                _wrap(f"{name}: {show(value)}", "      ")
        for stand_in in row.stand_ins:
            _wrap(f"stand-in {stand_in}", "      ")
    if claim.assumptions:
        print("\nAssumptions:")
    for each in claim.assumptions:
        _wrap(f"{each.name} = {json.dumps(each.value)}{' (fitted)' * each.fitted}. {each.reason}", "  - ")
    if claim.attachments:
        print(f"\nIn the report: {'; '.join(each.title for each in claim.attachments)}")
    print(f"\nRerun: {claim.rerun}")


def _wrap(text: str, lead: str = "") -> None:
    width = shutil.get_terminal_size((110, 24)).columns
    hanging = " " * len(lead)
    print(
        textwrap.fill(
            text,
            width,
            initial_indent=lead,
            subsequent_indent=hanging,
            break_on_hyphens=False,
            break_long_words=False,
        )
    )
