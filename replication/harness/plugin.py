"""The pytest plugin: collect the claims, say what they need, and record each row."""

import importlib
from collections import ChainMap
from collections.abc import Collection, Generator, Mapping, Sequence
from pathlib import Path

import pytest

from replication.engine.errors import unknown
from replication.engine.resolving import Outcome
from replication.engine.tasks import Task
from replication.harness.claim import Claim
from replication.harness.records import RowRecord, Verdict
from replication.harness.results import Results
from replication.harness.row import Row

PLUGIN_NAME = "replication-claims"
ROW = pytest.StashKey[Row]()


class ClaimCollector:
    """Finds the claims, and builds nothing."""

    __name__ = PLUGIN_NAME

    def __init__(self, only: Mapping[str, Path] | None = None) -> None:
        """`only` has the claims that are wanted, each with its file."""
        self.only = only
        self.claims: dict[str, Claim] = {}
        self.files: dict[str, Path] = {}  # by claim
        self._rows_with_results: list[Row] = []

    def pytest_configure(self, config: pytest.Config) -> None:
        importlib.import_module("replication.harness.properties")
        config.addinivalue_line("markers", "claim(claim): a claim of a paper; set by @claim")
        config.addinivalue_line("markers", "scope(**axes): which artifacts a row reads; set by @within and @for_each")

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        for item in items:
            if marker := item.get_closest_marker("claim"):
                claim: Claim = marker.kwargs["claim"]
                if self.claims.setdefault(claim.id, claim) is not claim:
                    raise pytest.UsageError(f"two claims have the id {claim.id}")
                self.files[claim.id] = item.path
                scope = dict(ChainMap(*(dict(each.kwargs) for each in item.iter_markers("scope"))))
                item.stash[ROW] = Row(claim, _row_name(item), scope)
                item.extra_keyword_matches.add(claim.id)
        if self.only is not None:
            items[:] = [item for item in items if ROW in item.stash and item.stash[ROW].claim.id in self.only]

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        is_unwanted = self.only and collection_path.match("test_*.py") and collection_path not in self.only.values()
        return True if is_unwanted else None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._rows_with_results = [item.stash[ROW] for item in session.items if _reads_results(item)]

    @pytest.fixture(autouse=True)  # so that `for_each` can repeat any test over it
    def row(self, request: pytest.FixtureRequest) -> Row | None:
        item: pytest.Item = request.node
        return item.stash.get(ROW, None)

    def needed_by(self, ids: Collection[str], tasks: Sequence[Task]) -> list[Task]:
        return [task for row in self._rows_with_results if row.claim.id in ids for task in _needed(row, tasks)]


class ClaimRunner(ClaimCollector):
    """To pytest, a finding is an expected failure and a blocked row is a skip."""

    def __init__(
        self, tasks: Sequence[Task], outcomes: Mapping[Task, Outcome], only: Mapping[str, Path] | None = None
    ) -> None:
        super().__init__(only)
        self._tasks, self._outcomes = tasks, outcomes
        self.concluded: dict[pytest.Item, tuple[Row, RowRecord]] = {}

    @pytest.fixture
    def results(self, row: Row) -> Results:
        return Results(row, _needed(row, self._tasks), self._outcomes)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if ROW not in item.stash or (call.when != "call" and not call.excinfo):
            return report
        row = item.stash[ROW]
        record = row.conclude(call.excinfo.value if call.excinfo else None)
        self.concluded[item] = (row, record)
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


def _reads_results(item: pytest.Item) -> bool:
    """A test that reads none, such as a property, makes the run compute nothing."""
    return ROW in item.stash and "results" in getattr(item, "fixturenames", ())


def _needed(row: Row, tasks: Sequence[Task]) -> list[Task]:
    steps = {f"{row.claim.study}.{step}" for step in row.claim.needs}
    candidates = [task for task in tasks if task.step in steps]
    for step in steps - {task.step for task in candidates}:
        raise unknown(f"step in the needs of {row.claim.id}:", step, {task.step for task in tasks})
    for axis in row.scope.keys() - (axes := {axis for task in candidates for axis in task.scope}):
        raise unknown(f"axis in the scope of {row.claim.id}:", axis, axes)
    return [task for task in candidates if task.within(row.scope)]


def _row_name(item: pytest.Item) -> str:
    """`test_this_run[en]` is "this run: en". A claim that is one function names its rows by parameter alone."""
    test, _, parameters = item.name.removesuffix("]").partition("[")
    test = test.removeprefix("test_").replace("_", " ")
    if not parameters:
        return test
    return f"{test}: {parameters}" if item.getparent(pytest.Class) else parameters
