"""A report in the terminal."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from replication.harness.baseline import Comparison
from replication.harness.records import Report
from replication.harness.wording import counted
from replication.report import findings, headlines, text
from replication.running import Result

MOST_BLOCKED_REASONS = 3


def print_summary(result: Result, out: Path) -> None:
    report = result.report
    if blocked := headlines.blocked_reasons(report.claims):
        print("\nNot checked:")
        for reason, count in blocked[:MOST_BLOCKED_REASONS]:
            _wrap(f"{counted(count, 'row')}: {reason}", "  - ")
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
    computed = counted(len(report.run.timings) - reused, "step")
    print(f"\nComputed {computed} and reused {reused}, in {report.run.seconds:.0f} s.")
    print(f"Report: {out / 'index.html'}")


def _print_findings(report: Report) -> None:
    """One line each, so that they fit the last screen. The grave ones and our own bugs are given whole."""
    found = findings.by_gravity(report)
    print("\nFindings (`replication show ID` has the rest):" if found else "\nFindings: none in the decided rows.")
    for heading, group in found.items():
        print(f"  {heading}")
        for finding in group:
            line = f"{finding.claims[0].id}{' (our addition)' * finding.is_our_addition}: {finding.sentence}"
            whole = heading in (findings.OUR_BUGS, findings.GRAVE)
            _wrap(line if whole else textwrap.shorten(line, text.width() - 4, placeholder=" ..."), "    ")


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


def _list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"\n{heading}")
    for line in lines:
        _wrap(line, "  - ")


def _wrap(words: str, lead: str = "") -> None:
    print(text.wrap(words, lead))
