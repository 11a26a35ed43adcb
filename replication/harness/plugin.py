"""The pytest plugin: collect the claims, have the executor build what they need, record each row."""

from collections.abc import Collection, Generator, Sequence

import pytest

from replication.harness.claim import Claim
from replication.harness.records import RowRecord, Verdict
from replication.harness.results import Results
from replication.harness.row import Row
from replication.runtime.errors import UsageError
from replication.runtime.executor import LocalExecutor
from replication.runtime.tasks import Task

PLUGIN_NAME = "replication-claims"
ROW = pytest.StashKey[Row]()


class ClaimCollector:
    """Finds the claims, and builds nothing."""

    __name__ = PLUGIN_NAME

    def __init__(self, only: Collection[str] | None = None) -> None:
        self.only = only
        self.claims: dict[str, Claim] = {}

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "claim(claim): a claim of a paper; set by the @claim decorator")

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        for item in items:
            if marker := item.get_closest_marker("claim"):
                claim: Claim = marker.kwargs["claim"]
                if self.claims.setdefault(claim.id, claim) is not claim:
                    raise pytest.UsageError(f"two claims have the id {claim.id}")
                item.stash[ROW] = Row(claim, _row_name(item))
                item.extra_keyword_matches.add(claim.id)
        if self.only is not None:
            items[:] = [item for item in items if ROW in item.stash and item.stash[ROW].claim.id in self.only]


class ClaimRunner(ClaimCollector):
    """To pytest, a finding is an expected failure and a blocked row is a skip."""

    def __init__(self, tasks: Sequence[Task], executor: LocalExecutor, only: Collection[str] | None = None) -> None:
        super().__init__(only)
        self.tasks = tasks
        self.executor = executor
        self.needed: dict[str, list[Task]] = {}
        self.concluded: dict[str, tuple[Row, RowRecord]] = {}
        self.aborted_by: OSError | UsageError | None = None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        for item in session.items:
            if tasks := self._needed_by(item):
                self.needed.setdefault(item.stash[ROW].claim.id, []).extend(tasks)
        if session.config.option.collectonly or session.testsfailed:
            return
        try:
            self.executor.run(task for tasks in self.needed.values() for task in tasks)
        except (OSError, UsageError) as error:
            self.aborted_by = error
            pytest.exit(str(error), returncode=pytest.ExitCode.INTERNAL_ERROR)

    @pytest.fixture
    def row(self, request: pytest.FixtureRequest) -> Row:
        item: pytest.Item = request.node
        return item.stash[ROW]

    @pytest.fixture
    def results(self, request: pytest.FixtureRequest, row: Row) -> Results:
        return Results(row, self._needed_by(request.node), self.executor.outcomes)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if ROW not in item.stash or (call.when != "call" and not call.excinfo):
            return report
        row = item.stash[ROW]
        record = row.conclude(call.excinfo.value if call.excinfo else None)
        self.concluded[item.nodeid] = (row, record)
        if record.verdict is Verdict.BLOCKED:
            report.outcome = "skipped"
            report.longrepr = (str(item.path), item.location[1] or 0, record.reason)
        elif record.verdict in (Verdict.DIFFERS, Verdict.INCONCLUSIVE) and row.claim.kind != "method":
            report.outcome = "skipped"
            report.wasxfail = f"{record.verdict}: {record.reason}"
        elif record.verdict is Verdict.ERROR and not report.failed:
            report.outcome = "failed"
            report.longrepr = record.reason
        return report

    def _needed_by(self, item: pytest.Item) -> list[Task]:
        """A test that reads no results, such as a property, makes the run compute nothing."""
        if ROW not in item.stash or "results" not in getattr(item, "fixturenames", ()):
            return []
        claim = item.stash[ROW].claim
        steps = {f"{claim.study}.{step}" for step in claim.needs}
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        return [task for task in self.tasks if task.step in steps and task.within(parameters)]


def _row_name(item: pytest.Item) -> str:
    """`test_this_run[en]` is "this run: en". A claim that is one function names its rows by parameter alone."""
    test, _, parameters = item.name.removesuffix("]").partition("[")
    test = test.removeprefix("test_").replace("_", " ")
    if not parameters:
        return test
    return f"{test}: {parameters}" if item.getparent(pytest.Class) else parameters
