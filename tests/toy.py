"""A toy study, for testing the harness without either paper."""

import textwrap
import uuid

from replication.harness.plugin import ClaimRunner
from replication.harness.session import check_claims
from replication.runtime.executor import LocalExecutor
from replication.runtime.store import Store
from replication.runtime.tasks import Task

IMPORTS = """
import pytest
from replication.harness.claim import claim
from replication.harness.tolerances import Correlation, Exactly
"""


def number(value=7, **_):
    return {"value": value}


def crash():
    raise ZeroDivisionError("planted")


def task(step="number", build=number, **fields):
    return Task(f"toy.{step}", build, **fields)


def write_claims(folder, source):
    folder = folder / f"claims_{uuid.uuid4().hex}"
    folder.mkdir()
    (folder / "pytest.ini").write_text("[pytest]\n")
    (folder / f"test_{folder.name}.py").write_text(IMPORTS + textwrap.dedent(source), encoding="utf-8")
    return folder


def check(folder, source, tasks=(), only=None):
    """The claims' records, and the executor that served them."""
    executor = LocalExecutor(Store(folder / "store"))
    records = check_claims(write_claims(folder, source), ClaimRunner(tasks, executor, only), lambda id: f"rerun {id}")
    return records, executor
