"""Runs pytest on a folder of claims, untouched by the configuration and plugins around the caller."""

import contextlib
import io
import os
from collections.abc import Callable
from pathlib import Path
from unittest import mock

import pytest

from replication.harness.claim import Claim
from replication.harness.plugin import ClaimCollector, ClaimRunner
from replication.harness.records import ClaimRecord, RowRecord
from replication.harness.row import Row
from replication.harness.verdicts import record_claim
from replication.runtime.tasks import Task


def collect_claims(folder: Path) -> dict[str, Claim]:
    collector = ClaimCollector()
    _run_pytest(folder, collector, "--collect-only")
    return collector.claims


def find_needs(folder: Path, runner: ClaimRunner) -> dict[str, list[Task]]:
    """The tasks that each of the runner's claims reads. Builds nothing."""
    _run_pytest(folder, runner, "--collect-only")
    return runner.needed


def check_claims(folder: Path, runner: ClaimRunner, rerun: Callable[[str], str]) -> list[ClaimRecord]:
    # Nobody reads pytest's tracebacks here, and formatting one for every blocked row is slow.
    _run_pytest(folder, runner, "--tb=no")
    by_claim: dict[str, list[tuple[Row, RowRecord]]] = {}
    for row, record in runner.concluded.values():
        by_claim.setdefault(row.claim.id, []).append((row, record))
    return [record_claim(rows, rerun(id)) for id, rows in by_claim.items()]


class _Interruption:
    """pytest reports a Ctrl-C and a claim file that does not import with the same status."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # Leave before pytest formats the traceback: it crashes if the signal came at an instruction with no line.
        if excinfo.type is KeyboardInterrupt:
            raise KeyboardInterrupt


def _run_pytest(folder: Path, plugin: ClaimCollector, *options: str) -> None:
    arguments = [str(folder), "-c", str(folder / "pytest.ini"), "--confcutdir", str(folder), *options]
    arguments += ["--disable-plugin-autoload", "-p", "no:cacheprovider", "--capture=sys", "--color=no"]
    with (
        mock.patch.dict(os.environ, PYTEST_ADDOPTS="", PYTEST_PLUGINS=""),
        contextlib.redirect_stdout(io.StringIO()) as output,
    ):
        status = pytest.main(arguments, plugins=[plugin, _Interruption()])
    if isinstance(plugin, ClaimRunner) and plugin.aborted_by:
        raise plugin.aborted_by
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        raise RuntimeError(f"pytest could not run the claims (status {status}):\n{output.getvalue()}")
