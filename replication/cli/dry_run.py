"""What `--dry-run` prints."""

from collections import Counter
from collections.abc import Iterable, Mapping

from replication.cli.units import duration, size
from replication.engine.forecast import Forecast
from replication.engine.tasks import DEVICE, Task
from replication.harness.wording import counted


def print_preview(ahead: Mapping[Task, Forecast], other_seconds: Mapping[str, float]) -> None:
    reused = [task.step for task in ahead if ahead[task].fate == "reused"]
    _section(f"Would reuse {counted(len(reused), 'step')}", _with_counts(reused))

    blocked: dict[str, list[str]] = {}
    for task, each in ahead.items():
        if each.blocked_by:
            blocked.setdefault(str(each.blocked_by), []).append(task.step)
    reasons = [f"{reason}\n    {', '.join(_with_counts(steps))}" for reason, steps in blocked.items()]
    _section(f"Blocked: {counted(sum(map(len, blocked.values())), 'step')}", reasons)

    computed = {task: each.seconds for task, each in ahead.items() if each.fate == "computed"}
    lines = [
        f"{duration(computed[task]):>7}  {task.name}{' (or less: it has saved work)' if ahead[task].resumes else ''}"
        for task in sorted(computed, key=lambda task: -computed[task])
    ]
    _section(f"Would compute {counted(len(computed), 'step')}", lines)

    if downloads := {what: count for each in ahead.values() for what, count in each.downloads.items()}:
        lines = [f"{'unknown' if count is None else size(count):>9}  {what}" for what, count in downloads.items()]
        at_least = "at least " if None in downloads.values() else ""
        _section(f"Would download {at_least}{size(sum(filter(None, downloads.values())))}", lines)
    if any(each.on_made_up_data for each in ahead.values()):
        print("Real data is missing, so some steps would run on made-up data and their results would be blocked.\n")

    fates = Counter(each.fate for each in ahead.values())
    print(f"Dry run: {fates['computed']} to compute, {fates['reused']} to reuse, {fates['blocked']} blocked.")
    for what, seconds in other_seconds.items():
        print(f"{what} would add about {duration(seconds)}.")
    total = sum(computed.values()) + sum(other_seconds.values())
    print(f"Estimated time: about {duration(total)}, one step after another, at the rates of two CPU cores.")
    if any(each.device and each.device.checksums[DEVICE] != "cpu" for each in ahead.values()):
        print("No GPU rate has been measured.")


def _with_counts(steps: Iterable[str]) -> list[str]:
    return [f"{step} ({count})" if count > 1 else step for step, count in Counter(steps).items()]


def _section(heading: str, lines: list[str]) -> None:
    if lines:
        print(heading, *lines, sep="\n  ", end="\n\n")
