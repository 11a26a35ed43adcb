"""What `replication run --dry-run` prints."""

from collections import Counter
from collections.abc import Iterable

from replication.cli.units import duration, size
from replication.harness.wording import counted
from replication.running import Preview


def print_preview(preview: Preview) -> None:
    ahead = preview.forecasts
    reused = [task.step for task in ahead if ahead[task].fate == "reused"]
    _section(f"Would reuse {counted(len(reused), 'step')}", _with_counts(reused))

    blocked: dict[str, list[str]] = {}
    for task, each in ahead.items():
        if each.blocked_by:
            blocked.setdefault(str(each.blocked_by), []).append(task.step)
    reasons = [f"{reason}\n    {', '.join(_with_counts(steps))}" for reason, steps in blocked.items()]
    _section(f"Blocked: {counted(sum(map(len, blocked.values())), 'step')}", reasons)

    computed = preview.seconds
    lines = [
        f"{duration(computed[task]):>7}  {task.name}{' (or less: it has saved work)' * ahead[task].resumes}"
        for task in sorted(computed, key=lambda task: -computed[task])
    ]
    _section(f"Would compute {counted(len(computed), 'step')}", lines)

    if downloads := {what: count for each in ahead.values() for what, count in each.downloads.items()}:
        lines = [f"{'unknown' if count is None else size(count):>9}  {what}" for what, count in downloads.items()]
        at_least = "at least " if None in downloads.values() else ""
        _section(f"Would download {at_least}{size(sum(filter(None, downloads.values())))}", lines)
    if any(stand_in.blocks_results for each in ahead.values() for stand_in in each.stand_ins):
        print("Real data is missing, so some steps would run on made-up data and their results would be blocked.\n")

    fates = Counter(each.fate for each in ahead.values())
    print(f"Dry run: {fates['computed']} to compute, {fates['reused']} to reuse, {fates['blocked']} blocked.")
    for what, seconds in preview.other_seconds.items():
        print(f"{what} would add about {duration(seconds)}.")
    total = sum(computed.values()) + sum(preview.other_seconds.values())
    print(f"Estimated time: about {duration(total)}, one step after another, at the rates of {preview.rated_on}.")


def _with_counts(steps: Iterable[str]) -> list[str]:
    return [step + f" ({count})" * (count > 1) for step, count in Counter(steps).items()]


def _section(heading: str, lines: list[str]) -> None:
    if lines:
        print(heading, *lines, sep="\n  ", end="\n\n")
