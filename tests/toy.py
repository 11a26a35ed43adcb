"""A toy study, for testing the harness without either paper."""

import textwrap
import uuid

from replication import Study
from replication.engine.executor import Executor
from replication.engine.store.store import Store
from replication.engine.tasks import Task
from replication.harness.catalogue import Catalogue

IMPORTS = """
import pytest
from replication import claim, for_each, within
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
    (folder / f"test_{folder.name}.py").write_text(IMPORTS + textwrap.dedent(source), encoding="utf-8")
    return folder


def check(folder, source, tasks=(), only=None, executor=None):
    """The claims' records, and the executor that served them."""
    executor = executor or Executor(Store(folder / "store"))
    catalogue = Catalogue([Study(name="toy", title="Toy", claims=write_claims(folder, source))])
    return catalogue.check(only or catalogue.claims, tasks, executor), executor
