"""Our fault is never the paper's: what rests on a step whose method claim failed is not scored."""

from collections.abc import Iterable, Mapping, Sequence

from replication.engine.errors import Unavailable, unknown
from replication.engine.resolving import Built, Outcome, plan
from replication.engine.tasks import Task
from replication.harness.claim import Claim


def steps_behind(tasks: Iterable[Task]) -> set[str]:
    """Their own, and all that they rest on."""
    return {task.step for task in plan(tasks) if not task.left_out}


def checked_steps(claim: Claim, tasks: Sequence[Task]) -> set[str]:
    """A method claim also needs the inputs of what it checks, and is not about those."""
    named = {f"{claim.study}.{step}" for step in (claim.needs if claim.checks is None else claim.checks)}
    for step in named - (known := {task.step for task in tasks}):
        raise unknown(f"step in {claim.id}:", step, known)
    if claim.checks is not None:
        return named
    return named - steps_behind(source for task in tasks if task.step in named for source in task.inputs.values())


def voided(failed: Iterable[Claim], tasks: Sequence[Task], outcomes: Mapping[Task, Outcome]) -> dict[Task, Outcome]:
    """In every scope, since a bug that shows in one language is likely in the others."""
    faults = {step: claim.id for claim in failed for step in checked_steps(claim, tasks)}
    void: dict[Task, Outcome] = {}
    for task in tasks:
        if isinstance(outcomes.get(task), Built) and (steps := steps_behind([task]) & faults.keys()):
            cause = f"Not scored: it rests on our step {min(steps)}, whose check fails"
            void[task] = Unavailable(cause, f"see {faults[min(steps)]}")
    return void
