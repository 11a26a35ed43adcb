"""Runs pytest on folders of claims, untouched by the configuration and plugins around the caller."""

import contextlib
import importlib
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from unittest import mock

import pytest

from replication.engine.resolving import Outcome
from replication.engine.study import Study
from replication.engine.tasks import Task
from replication.harness.plugin import ClaimCollector, ClaimRunner
from replication.harness.records import ClaimRecord, RowRecord
from replication.harness.row import Row
from replication.harness.verdicts import record_claim


def check_claims(
    folders: Sequence[Path], files: Mapping[str, Path], tasks: Sequence[Task], outcomes: Mapping[Task, Outcome]
) -> list[ClaimRecord]:
    """The claims in `files`, on what is built already."""
    # Nobody reads pytest's tracebacks here, and formatting one for every blocked row is slow.
    run_pytest(folders, runner := ClaimRunner(tasks, outcomes, files), "--tb=no")
    by_claim: dict[str, list[tuple[Row, RowRecord]]] = {}
    for row, record in runner.concluded.values():
        by_claim.setdefault(row.claim.id, []).append((row, record))
    return list(map(record_claim, by_claim.values()))


def import_claims(studies: Sequence[Study]) -> None:
    """And what they would import later."""
    run_pytest([study.claims for study in studies], ClaimCollector(), "--collect-only")
    for study in studies:
        for module in study.slow_imports:
            importlib.import_module(module)


class _Interruption:
    """pytest reports a Ctrl-C and a claim file that does not import with the same status."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # Leave before pytest formats the traceback: it crashes if the signal came at an instruction with no line.
        if excinfo.type is KeyboardInterrupt:
            raise KeyboardInterrupt


def run_pytest(folders: Sequence[Path], plugin: ClaimCollector, *options: str) -> None:
    arguments = [*map(str, folders), "-c", str(Path(__file__).with_name("pytest.ini")), *options]
    arguments += ["--rootdir", str(folders[0]), "--confcutdir", str(folders[0])]
    arguments += ["--disable-plugin-autoload", "-p", "no:cacheprovider", "--capture=sys", "--color=no", "-qq"]
    with (
        mock.patch.dict(os.environ, PYTEST_ADDOPTS="", PYTEST_PLUGINS=""),
        contextlib.redirect_stdout(io.StringIO()) as output,
    ):
        status = pytest.main(arguments, plugins=[plugin, _Interruption()])
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        raise RuntimeError(f"pytest could not run the claims (status {status}):\n{output.getvalue()}")
