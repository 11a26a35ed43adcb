"""`replication cache` and its pruning."""

import os
import time
from pathlib import Path

import numpy as np
import pytest

from replication.cli.app import invoke
from replication.engine.store.store import Store

CACHE = Path("cache")


def stored(step, days_ago=0, finished=True):
    store = Store(CACHE)

    def build():
        store.saved(step, "key")["epoch"] = {"weights": np.zeros(1000)}
        if not finished:
            raise KeyboardInterrupt
        return {"weights": np.zeros(250_000)}

    try:
        store.obtain(step, "key", build, fresh=False)
    except KeyboardInterrupt:
        assert not finished
    for path in (CACHE / step).rglob("*"):
        os.utime(path, (time.time() - days_ago * 86_400 - 1,) * 2)


def steps_with_data():
    return {path.parts[1] for path in CACHE.rglob("*.safetensors")}


def test_it_shows_the_size_by_step(capsys):
    stored("toy.begun", finished=False)
    stored("toy.done", days_ago=3)
    assert invoke(["cache"]) == 0
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()[2:]] == [
        "toy.done 1 2.0 MB 3 days ago",
        "toy.begun 0 8.2 kB today; 8.2 kB is work in progress",
        "Total: 1 artifact, 2.0 MB",
    ]


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ([], {"new", "begun", "recent"}),
        (["--older-than", "7"], {"new", "begun"}),
        (["--all"], set()),
        (["--all", "--dry-run"], {"new", "begun", "recent", "old", "abandoned"}),
    ],
)
def test_what_pruning_leaves(options, left):
    for step, days in {"new": 0, "recent": 29, "old": 31}.items():
        stored(step, days)
    stored("begun", finished=False)
    stored("abandoned", 31, finished=False)
    assert invoke(["cache", "prune", *options]) == 0
    assert steps_with_data() == left


def test_reuse_counts_as_use():
    stored("old", days_ago=31)
    assert Store(CACHE).find("old", "key")
    invoke(["cache", "prune"])
    assert steps_with_data() == {"old"}


def test_the_default_removes_a_replaced_version_and_a_torn_write():
    reader = Store(CACHE)
    reader.obtain("step", "key", lambda: {"value": 1}, fresh=False)
    Store(CACHE).obtain("step", "key", lambda: {"value": 2}, fresh=True)
    (CACHE / "step/key/partial").mkdir()
    (CACHE / "step/key/partial/value.json").touch()
    assert len(list(CACHE.rglob("value.json"))) == 3
    del reader
    invoke(["cache", "prune"])
    assert [path.read_text() for path in CACHE.rglob("value.json")] == ["2"]


def test_other_files_are_never_removed():
    stored("step")
    names = ["notes.txt", "step/a.lock", "step/key/a.json", "step/key/1/a.json", "mine/key/1/a.json", "_runs/a.lock"]
    for name in names:
        (CACHE / name).parent.mkdir(parents=True, exist_ok=True)
        (CACHE / name).touch()
    assert invoke(["cache", "prune", "--all"]) == 0
    assert steps_with_data() == set()
    assert [name for name in names if not (CACHE / name).exists()] == []


@pytest.mark.parametrize("words", [["--cache", "other", "prune"], ["prune", "--cache", "other"]])
def test_only_the_named_cache_is_pruned(words):
    stored("step")
    Store(Path("other")).obtain("step", "key", lambda: {"value": 1}, fresh=False)
    assert invoke(["cache", *words, "--all"]) == 0
    assert steps_with_data() == {"step"}
    assert not list(Path("other").rglob("*.json"))


@pytest.mark.parametrize("words", [["--cache", "nowhere"], ["prune", "--all", "--older-than", "3"]])
def test_a_wrong_call(words):
    assert invoke(["cache", *words]) == 2
