import importlib
import sys
import textwrap
import uuid

import numpy as np
import pandas as pd
import pytest

from replication.runtime.executor import LocalExecutor, StepFailed
from replication.runtime.fingerprint import fingerprint
from replication.runtime.store import Store
from replication.runtime.tasks import Resource, Setting

from .toy import crash, task


def test_parts_come_back_as_they_went_in(tmp_path):
    table = pd.DataFrame({"text": ["NA", "é"], "level": [0, 5]}, index=[3, 8])
    strided = np.arange(12.0).reshape(3, 4).T
    parts = {"table": table, "array": strided, "arrays": {"a": strided[::2]}, "plain": {"x": [1, None]}}
    Store(tmp_path).obtain("step", "key", lambda: parts, fresh=False)
    stored, reused = Store(tmp_path).obtain("step", "key", crash, fresh=False)
    assert reused
    pd.testing.assert_frame_equal(stored["table"], table)
    np.testing.assert_array_equal(stored["array"], strided)
    np.testing.assert_array_equal(stored["arrays"]["a"], strided[::2])
    assert stored["plain"] == {"x": [1, None]}


@pytest.mark.parametrize("name", ["value.json", "_checksums.json"])
@pytest.mark.parametrize("damage", [lambda path: path.write_text("8"), lambda path: path.write_text("{"), "unlink"])
def test_a_damaged_artifact_is_rebuilt(tmp_path, name, damage):
    Store(tmp_path).obtain("step", "key", lambda: {"value": 7}, fresh=False)
    path = tmp_path / "step" / "key" / "1" / name
    path.unlink() if damage == "unlink" else damage(path)
    stored, reused = Store(tmp_path).obtain("step", "key", lambda: {"value": 7}, fresh=False)
    assert (stored["value"], reused) == (7, False)


def test_a_failed_write_leaves_nothing(tmp_path):
    with pytest.raises(TypeError):
        Store(tmp_path).obtain("step", "key", lambda: {"first": 1, "second": object()}, fresh=False)
    assert not list(tmp_path.rglob("*.json"))


def test_a_failure_is_not_cached_and_reaches_later_steps(tmp_path):
    first = task("first", crash)
    second = task("second", inputs={"first": first})
    executor = LocalExecutor(Store(tmp_path))
    executor.run([second])
    assert isinstance(executor.outcomes[second], StepFailed)
    assert "toy.first failed: ZeroDivisionError: planted" in str(executor.outcomes[second])
    assert not list(tmp_path.rglob("*.json"))


def recomputed(folder, value=1, unused=0, checksum="a", fresh=False):
    settings = {"value": Setting("value", value), "unused": Setting("unused", unused)}
    first = task("first", settings=settings)
    second = task("second", inputs={"first": first}, resources={"data": lambda: Resource(None, {"data": checksum})})
    executor = LocalExecutor(Store(folder), fresh)
    executor.run([second, task("apart")])
    return [each.step.removeprefix("toy.") for each, built in executor.outcomes.items() if not built.reused]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"value": 2}, ["first", "second"]),
        ({"unused": 1}, ["first"]),
        ({"checksum": "b"}, ["second"]),
        ({"fresh": True}, ["first", "second", "apart"]),
    ],
)
def test_a_change_recomputes_what_it_touches(tmp_path, change, expected):
    recomputed(tmp_path)
    assert recomputed(tmp_path, **change) == expected


SOURCES = {
    "__init__": "",
    "builders": """
        import numpy
        LIMIT = 1
        OTHER = 1
        def helper():
            return LIMIT + 10
        def build():
            from PACKAGE import step
            return step.run(helper(), numpy)  # a remark
        def unrelated():
            from PACKAGE import elsewhere
            return OTHER + 20
    """,
    "step": "from PACKAGE.deep import run",
    "deep": "def run(*_): return 30",
    "elsewhere": "X = 40",
}


@pytest.mark.parametrize(
    ("file", "old", "new", "changes"),
    [
        ("builders", "step.run", "step.walk", True),
        ("builders", "+ 10", "+ 11", True),
        ("builders", "LIMIT = 1", "LIMIT = 2", True),
        ("deep", "30", "31", True),
        ("builders", "OTHER = 1", "OTHER = 2", False),
        ("builders", "+ 20", "+ 21", False),
        ("builders", "a remark", "another", False),
        ("elsewhere", "40", "41", False),
    ],
)
def test_the_key_covers_the_code_that_a_step_reaches(tmp_path, monkeypatch, file, old, new, changes):
    package = tmp_path / f"package_{uuid.uuid4().hex}"
    package.mkdir()
    for name, source in SOURCES.items():
        (package / f"{name}.py").write_text(textwrap.dedent(source).replace("PACKAGE", package.name))
    monkeypatch.syspath_prepend(tmp_path)
    build = importlib.import_module(f"{package.name}.builders").build

    before = fingerprint(build, ["pandas"])
    path = package / f"{file}.py"
    path.write_text(path.read_text().replace(old, new))
    assert (fingerprint(build, ["pandas"]) != before) == changes
    assert before["libraries"] == {"numpy": np.__version__, "pandas": pd.__version__}
    assert f"{package.name}.step" not in sys.modules
