import pickle
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from filelock import FileLock

from replication.engine.errors import StepFailed
from replication.engine.executor import Executor
from replication.engine.store.leases import Lease
from replication.engine.store.pruning import usage_by_step
from replication.engine.store.store import Store, cost_of
from replication.engine.tasks import Resource, Setting

from .toy import crash, number, task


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


@pytest.mark.parametrize("can_link", [True, False])
def test_a_step_that_returns_its_input_takes_no_further_space(tmp_path, monkeypatch, can_link):
    def refuse(*_):
        raise PermissionError

    if not can_link:
        monkeypatch.setattr("pathlib.Path.hardlink_to", refuse)
    first, _ = Store(tmp_path).obtain("first", "key", lambda: {"weights": np.zeros(10_000)}, fresh=False)
    second, _ = Store(tmp_path).obtain("second", "key", lambda: first, fresh=False)
    total = sum(usage.bytes for usage in usage_by_step(tmp_path).values())
    assert round(total / 80_000) == (1 if can_link else 2)
    shutil.rmtree(first.folder)
    assert (second.checksum, second.is_intact()) == (first.checksum, True)


def test_a_failed_write_leaves_nothing(tmp_path):
    with pytest.raises(TypeError):
        Store(tmp_path).obtain("step", "key", lambda: {"first": 1, "second": object()}, fresh=False)
    assert not list(tmp_path.rglob("*.json"))


def test_a_failure_is_not_cached_and_reaches_later_steps(tmp_path):
    first = task("first", crash)
    second = task("second", inputs={"first": first})
    executor = Executor(Store(tmp_path))
    executor.run([second])
    assert isinstance(executor.outcomes[second], StepFailed)
    assert "toy.first failed: ZeroDivisionError: planted" in str(executor.outcomes[second])
    assert not list(tmp_path.rglob("*.json"))


def recomputed(folder, value=1, unused=0, checksum="a", fresh=False):
    settings = {"value": Setting("value", value), "unused": Setting("unused", unused)}
    first = task("first", number, settings=settings)
    second = task(
        "second", number, inputs={"first": first}, resources={"data": lambda: Resource(None, {"data": checksum})}
    )
    executor = Executor(Store(folder), fresh)
    executor.run([second, task("apart")])
    return sorted(each.step.removeprefix("toy.") for each, built in executor.outcomes.items() if not built.reused)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"value": 2}, ["first", "second"]),
        ({"unused": 1}, ["first"]),
        ({"checksum": "b"}, ["second"]),
        ({"fresh": True}, ["apart", "first", "second"]),
    ],
)
def test_a_change_recomputes_what_it_touches(tmp_path, change, expected):
    recomputed(tmp_path)
    assert recomputed(tmp_path, **change) == expected


def test_two_threads_that_hand_out_one_lease_do_not_wait_for_each_other(tmp_path, monkeypatch):
    acquire = FileLock.acquire
    monkeypatch.setattr(FileLock, "acquire", lambda lock: (time.sleep(0.05), acquire(lock, timeout=1)))
    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(pickle.dumps, [Lease(tmp_path)] * 2))) == 1


def test_an_artifacts_cost_is_that_of_all_the_work_that_went_into_it(tmp_path):
    store = Store(tmp_path)

    def build():
        time.sleep(0.1)
        if "half" not in (saved := store.saved("step", "key")):
            saved["half"] = {"value": 1}
            raise KeyboardInterrupt
        return {"value": 2}

    with pytest.raises(KeyboardInterrupt):
        store.obtain("step", "key", build, fresh=False)
    store.obtain("step", "key", build, fresh=False)
    artifact, reused = store.obtain("step", "key", build, fresh=False)
    assert reused
    assert cost_of(artifact).seconds >= 0.2 > cost_of(artifact).processor_seconds
