"""A report in the terminal."""

import json
import shutil
import textwrap
from collections.abc import Sequence
from pathlib import Path

from replication.harness.baseline import Comparison
from replication.harness.records import ClaimRecord, Report
from replication.harness.row import show
from replication.report import headlines
from replication.running import Result

MOST_BLOCKED_REASONS = 3


def print_summary(result: Result, out: Path) -> None:
    report = result.report
    if blocked := headlines.blocked_reasons(report):
        print("\nNot checked:")
        for reason, count in blocked[:MOST_BLOCKED_REASONS]:
            _wrap(f"{count} {'row' if count == 1 else 'rows'}: {reason}", "  - ")
        if rest := blocked[MOST_BLOCKED_REASONS:]:
            print(f"  - {sum(count for _, count in rest)} more, for reasons that the report lists.")
    _print_findings(report)
    _print_tallies(report)
    for notice in report.run.notices:
        print()
        _wrap(notice)
    _list("Over seeds:", [f"{c.id} [{row.name}]: {row.spread}" for c in report.claims for row in c.rows if row.spread])
    _list("Crashed at another seed:", result.crashes_at_other_seeds)
    _list("Required, but with blocked rows:", result.required_but_blocked)
    if caught := headlines.caught(*report.claims):
        print(f"\nPlanted deviations: {caught}.")
    if result.comparison:
        print()
        print_comparison(result.comparison)

    reused = sum(step.reused for step in report.run.timings.values())
    print(f"\nComputed {len(report.run.timings) - reused} steps and reused {reused}, in {report.run.seconds:.0f} s.")
    print(f"Report: {out / 'index.html'}")


def _print_findings(report: Report) -> None:
    """One line each, so that they fit the last screen. Our own bugs are given whole."""
    findings = headlines.findings(report)
    print("\nFindings (`replication show ID` has the rest):" if findings else "\nFindings: none in the decided rows.")
    for label in dict.fromkeys(map(headlines.label, findings)):
        print(f"  {label.capitalize()}")
        for claim in (claim for claim in findings if headlines.label(claim) == label):
            line = f"{claim.id}: {claim.finding}"
            _wrap(line if claim.fails_the_run else textwrap.shorten(line, _width() - 4, placeholder=" ..."), "    ")


def _print_tallies(report: Report) -> None:
    print()
    tallies = {f"{tally.study} {tally.unit}": list(map(str, tally.counts)) for tally in headlines.tallies(report)}
    width = max(map(len, tallies))
    for name, cells in {"": headlines.COLUMNS, **tallies}.items():
        padded = (cell.rjust(len(column)) for cell, column in zip(cells, headlines.COLUMNS, strict=True))
        print(name.ljust(width), *padded, sep="  ")


def print_comparison(comparison: Comparison) -> None:
    print(f"Regressions against the baseline: {len(comparison.regressions) or 'none'}, in {comparison.rows:,} rows.")
    for line in comparison.regressions:
        _wrap(line, "  - ")
    if comparison.regressions:
        _list("Changes that might explain them:", comparison.explanations or ["None but the code."])


def print_claim(claim: ClaimRecord) -> None:
    print(f"\n{headlines.standing(claim)}")
    for row in claim.rows:
        print(f"  {row.name}: {row.verdict}")
        details = {"reported": row.reported, "observed": row.observed, "tolerance": row.tolerance}
        for name, value in (details | {"reason": row.reason or None, "spread": row.spread} | row.extra).items():
            if value is not None:
                _wrap(f"{name}: {show(value)}", "      ")
        for stand_in in row.stand_ins:
            _wrap(f"stand-in {stand_in}", "      ")
    assumptions = [f"{a.name} = {json.dumps(a.value)}{' (fitted)' * a.fitted}. {a.reason}" for a in claim.assumptions]
    _list("Assumptions:", assumptions)
    deviations = [f"{each.name}: {'caught' if each.caught else 'survived,'} {each.detail}" for each in claim.deviations]
    _list("Planted deviations:", deviations)
    if claim.attachments:
        print(f"\nIn the report: {'; '.join(each.title for each in claim.attachments)}")
    print(f"\nRerun: {claim.rerun}")


def _list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"\n{heading}")
    for line in lines:
        _wrap(line, "  - ")


def _width() -> int:
    return max(shutil.get_terminal_size((120, 24)).columns, 80)


def _wrap(text: str, lead: str = "") -> None:
    hanging = " " * len(lead)
    print(
        textwrap.fill(
            text,
            _width(),
            initial_indent=lead,
            subsequent_indent=hanging,
            break_on_hyphens=False,
            break_long_words=False,
        )
    )
