"""How a result varies with the seed."""

from collections.abc import Sequence

from pydantic import JsonValue

from replication.harness.records import ClaimRecord, Verdict
from replication.harness.wording import show


def add_spread(claim: ClaimRecord, repeats: Sequence[ClaimRecord]) -> None:
    """Verdicts stay those of the run's own seed, so that no seed can be picked to match."""
    for index, row in enumerate(claim.rows):
        rows = [row, *(repeat.rows[index] for repeat in repeats)]
        if row.verdict is not Verdict.BLOCKED:
            values = [each.observed for each in rows if each.observed is not None]
            same = sum(each.verdict is row.verdict for each in rows)
            row.spread = f"{_spread(values)} over {len(rows)} seeds; {row.verdict} in {same} of {len(rows)}"


def _spread(values: Sequence[JsonValue]) -> str:
    if values and isinstance(values[0], dict):
        tables = [value for value in values if isinstance(value, dict)]
        return ", ".join(f"{key}: {_spread([table.get(key) for table in tables])}" for key in values[0])
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    numbers = [item for item in items if isinstance(item, int | float) and not isinstance(item, bool)]
    if numbers and len(numbers) == len(items):
        return " to ".join(dict.fromkeys([show(min(numbers)), show(max(numbers))]))
    return " or ".join(dict.fromkeys(map(show, values)))
