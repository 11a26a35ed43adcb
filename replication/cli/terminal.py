"""A report in the terminal."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from replication.harness.records import Comparison, Report
from replication.harness.wording import counted
from replication.report import alarms, findings, headlines, robustness, text
from replication.report.rendering import render_rows

MOST_BLOCKED_REASONS = 3


def print_summary(report: Report, out: Path) -> None:
    if len(selected := [claim for claim in report.claims if report.selects(claim.id)]) == 1:
        print(render_rows(selected[0], report), end="")
    if blocked := headlines.blocked_reasons(report.claims):
        print("\nNot checked:")
        for each in blocked[:MOST_BLOCKED_REASONS]:
            _wrap(f"{counted(each.rows, 'row')}: {each.reason}", "  - ")
        if rest := blocked[MOST_BLOCKED_REASONS:]:
            print(f"  - {sum(each.rows for each in rest)} more, for reasons that the report lists.")
    _print_findings(report)
    tallies = ([f"{tally.study} {tally.unit}", *tally.counts] for tally in headlines.tallies(report))
    print(f"\n{text.aligned(['', *headlines.COLUMNS], tallies)}")
    for notice in report.run.notices:
        print()
        _wrap(notice)
    _list("Over seeds:", [f"{c.id} [{row.name}]: {row.spread}" for c in report.claims for row in c.rows if row.spread])
    if tried := robustness.of_run(report.claims):
        print()
        _wrap(tried)
    if caught := headlines.caught(*report.claims):
        print(f"\nPlanted deviations: {caught}.")
    for alarm in alarms.alarms(report):
        _print_alarm(alarm)
    if report.comparison:
        print(f"\n{report.comparison.in_words}")

    print(f"\nComputed {headlines.steps(report)}, in {report.run.seconds:.0f} s.")
    print(f"Report: {out / 'index.html'}")


def _print_findings(report: Report) -> None:
    """One line each, so that they fit the last screen. The grave ones and our own bugs are given whole."""
    found = findings.by_gravity(report)
    print("\nFindings (`replication show ID` has the rest):" if found else "\nFindings: none in the decided rows.")
    for heading, group in found.items():
        print(f"  {heading}")
        for finding in group:
            line = f"{finding.claims[0].id}{' (our addition)' if finding.is_our_addition else ''}: {finding.sentence}"
            line = f"{line} {robustness.of_claims(finding.claims)}".strip()
            whole = heading in (findings.OUR_BUGS, findings.GRAVE)
            _wrap(line if whole else textwrap.shorten(line, text.width() - 4, placeholder=" ..."), "    ")


def print_comparison(comparison: Comparison) -> None:
    print(comparison.in_words)
    if comparison.regressions:
        _print_alarm(alarms.regressions(comparison))


def _print_alarm(alarm: alarms.Alarm) -> None:
    _list(f"{alarm.heading}:", list(map(str, alarm.failures)))
    _list("What changed between the runs:", alarm.explanations)


def _list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"\n{heading}")
    for line in lines:
        _wrap(line, "  - ")


def _wrap(words: str, lead: str = "") -> None:
    print(text.wrap(words, lead))
