"""How a claim fares under the other reasonable values of its assumptions."""

from collections.abc import Iterable

from replication.engine.resolving import settings_behind
from replication.engine.tasks import Settings, Task
from replication.harness.records import Alternative, ClaimRecord, Verdict
from replication.harness.variants import Variant

WOULD_RETRAIN = "it would retrain"


def declared(settings: Settings) -> list[Variant]:
    return [
        Variant(name, value)
        for name, setting in settings.items()
        for value in (setting.assumed.alternatives if setting.assumed else ())
        if value != setting.value
    ]


def would_retrain(variant: Variant, tasks: Iterable[Task]) -> bool:
    return variant.setting in settings_behind(task for task in tasks if task.trains and not task.left_out)


def outcome(variant: Variant, claim: ClaimRecord, repeat: ClaimRecord | None) -> Alternative:
    """The claim keeps its own verdict, so that no alternative can be picked to match."""
    if repeat is None:
        return Alternative(assignment=str(variant), not_run=WOULD_RETRAIN)
    if repeat.verdict is Verdict.BLOCKED:
        return Alternative(assignment=str(variant), not_run=repeat.rows[0].reason)
    pairs = zip(claim.rows, repeat.rows, strict=True)
    changed = {row.name: again.verdict for row, again in pairs if again.verdict is not row.verdict}
    return Alternative(assignment=str(variant), verdict=repeat.verdict, changed_rows=changed)
