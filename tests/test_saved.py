"""A resumable step's work in progress."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from replication.engine.errors import StepFailed
from replication.engine.executor import Executor
from replication.engine.store import artifact
from replication.engine.store.saved import Saved
from replication.engine.store.store import Store

from .toy import task


def count_to_three(saved):
    first = saved.get("count", {"done": 0})["done"]
    for done in range(first + 1, 4):
        saved["count"] = {"done": done}
        if done == 2 and Path("crash").exists():
            Path("crash").unlink()
            raise RuntimeError("planted")
    return {"began_at": first}


def outcome(fresh=False):
    executor = Executor(Store(Path("cache")), fresh)
    executor.run([counting := task("count", count_to_three)])
    return executor.outcomes[counting]


@pytest.mark.parametrize(("fresh", "began_at"), [(False, 2), (True, 0)])
def test_a_step_carries_on_unless_the_run_is_fresh(fresh, began_at):
    Path("crash").touch()
    assert isinstance(outcome(), StepFailed)
    assert list(Path("cache").rglob("done.json"))
    assert outcome(fresh).artifact["began_at"] == began_at
    assert not list(Path("cache").rglob("done.json"))


def test_it_is_a_mapping_with_any_names(tmp_path):
    saved = Saved(tmp_path / "saved")
    for name in ("..", "rate 1e-05/best", "gone"):
        saved[name] = {"weights": {"a.b": np.zeros(2)}}
    before = saved[".."]
    saved[".."] = {"weights": {"a.b": np.ones(2)}}
    del saved["gone"]
    assert before["weights"]["a.b"].tolist() == [0, 0]
    assert {name: parts["weights"]["a.b"].sum() for name, parts in saved.items()} == {"..": 2, "rate 1e-05/best": 0}
    assert len(list(tmp_path.rglob("*.safetensors"))) == 2


def test_a_damaged_entry_is_absent_and_can_be_replaced(tmp_path):
    Saved(tmp_path)["epoch"] = {"weights": np.zeros(4)}
    (path,) = tmp_path.rglob("*.safetensors")
    path.write_bytes(path.read_bytes()[:-1] + b"\1")
    saved = Saved(tmp_path)
    assert (saved.get("epoch"), "epoch" in saved, len(saved)) == (None, False, 0)
    saved["epoch"] = {"number": 2}
    assert saved["epoch"] == {"number": 2}


@pytest.mark.parametrize(("owner", "call", "left"), [(Path, "rename", 1), (shutil, "rmtree", 2)])
def test_a_replacement_that_is_cut_short_leaves_the_old_or_the_new(tmp_path, monkeypatch, owner, call, left):
    def interrupt(*_, ignore_errors=False):
        if not ignore_errors:
            raise KeyboardInterrupt

    Saved(tmp_path)["epoch"] = {"number": 1}
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, interrupt)
        with pytest.raises(KeyboardInterrupt):
            Saved(tmp_path)["epoch"] = {"number": 2}
    assert Saved(tmp_path)["epoch"] == {"number": left}


def test_asking_and_then_reading_hashes_once(tmp_path, monkeypatch):
    Saved(tmp_path)["epoch"] = {"number": 1}
    hashed, checksum = [], artifact.file_checksum
    monkeypatch.setattr(artifact, "file_checksum", lambda path: hashed.append(path) or checksum(path))
    saved = Saved(tmp_path)
    assert "epoch" in saved
    assert saved["epoch"] == {"number": 1}
    assert len(hashed) == 1
