"""How a check reads what the run produced."""

from collections.abc import Mapping, Sequence
from typing import Any

from replication.engine.errors import StepFailed, Unavailable
from replication.engine.resolving import Built, Outcome
from replication.engine.store.artifact import Artifact
from replication.engine.tasks import Task
from replication.harness.row import Row


class Results:
    """The `results` fixture. Reading an artifact puts its stand-ins and assumptions on the row."""

    def __init__(self, row: Row, needed: Sequence[Task], outcomes: Mapping[Task, Outcome]) -> None:
        self._row = row
        self._needed = needed
        self._outcomes = outcomes

    def __getitem__(self, step: str) -> Artifact:
        """The step's artifact within this row's scope, such as its language."""
        return self._only(step).artifact

    def every(self, step: str) -> list[Artifact]:
        """The step's artifacts over the axes that this row does not fix."""
        return [built.artifact for built in self._all(step)]

    def within(self, **scope: object) -> "Results":
        """For a row that reads several values of an axis, one at a time."""
        return Results(self._row, [task for task in self._needed if task.within(scope)], self._outcomes)

    def resource(self, step: str, name: str) -> Any:
        """A parser, model or file that the step was given."""
        return self._only(step).resources[name].value

    def _only(self, step: str) -> Built:
        built = self._all(step)
        if len(built) > 1:
            raise LookupError(
                f"{step!r} has {len(built)} artifacts; mark the test with for_each or within, or use every()"
            )
        return built[0]

    def _all(self, step: str) -> list[Built]:
        claim = self._row.claim
        tasks = [task for task in self._needed if task.step == f"{claim.study}.{step}"]
        if not tasks:
            raise LookupError(f"{claim.id} reads {step!r}, which is not in its needs or its scope")
        return [self._read(self._outcomes[task]) for task in tasks]

    def _read(self, outcome: Outcome) -> Built:
        # Raise copies: many rows share one outcome, and an exception collects tracebacks and notes.
        if isinstance(outcome, Unavailable):
            raise Unavailable(outcome.cause, outcome.remedy)
        if not isinstance(outcome, Built):
            raise StepFailed(str(outcome))
        self._row.rest_on(outcome)
        return outcome
