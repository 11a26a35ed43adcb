"""No command destroys a user's file, or shows a user's texts to others."""

import contextlib
import os
import shutil
import stat
import tempfile
from pathlib import Path

import pandas as pd
import pytest

from replication.cli.app import invoke
from replication.engine.errors import UsageError
from replication.engine.executor import Executor
from replication.engine.graph import Graph
from replication.engine.store import pruning
from replication.engine.store.store import Store
from replication.resources.files import find_file
from replication.studies.readability.study import STUDY

from .commands import visible_files
from .toy import task

RATIO = ["run", "readability.split.ratio", "--no-download", "--out", "out"]
NOBODY = 65534
on_posix = pytest.mark.skipif(os.name != "posix", reason="reads POSIX permissions")


def add_notes(path):
    Path(path).write_text(Path(path).read_text(encoding="utf-8") + "\nMy notes", encoding="utf-8")


def test_notes_in_a_report_are_not_overwritten(capsys):
    assert invoke(RATIO) == invoke(RATIO) == 0
    add_notes("out/summary.md")
    before = visible_files("out")
    assert invoke(RATIO) == 2
    assert "summary.md" in capsys.readouterr().err
    assert visible_files("out") == before


def test_a_report_without_its_checksums_is_kept_beside_the_new_one():
    invoke([*RATIO[:-1], "first"])
    shutil.copytree("first", "out", ignore=shutil.ignore_patterns(".*"))
    add_notes("out/summary.md")
    before = visible_files("out")
    assert invoke(RATIO) == invoke(RATIO) == 0
    (kept,) = Path("out").glob("earlier-*")
    assert visible_files(kept) == before


def test_a_bad_taales_file_leaves_the_last_report(capsys):
    invoke(RATIO)
    before = visible_files("out")
    Path("taales.csv").write_text("Filename,KF\nother.txt,1\n")
    options = ["--set=simplification.outputs.taales=taales.csv", "--out=out", "--no-download"]
    assert invoke(["run", "simplification.table1.a", *options]) == 2
    assert "taales.csv" in capsys.readouterr().err
    assert visible_files("out") == before
    assert invoke(RATIO) == 0


@pytest.mark.usefixtures("small_as_real")
def test_export_leaves_the_users_pairs_alone():
    Path("out").mkdir()
    Path("out/pairs.jsonl").write_text("mine")
    assert invoke(["export", "--out", "out"]) == 2
    assert visible_files("out") == {"pairs.jsonl": b"mine"}
    assert invoke(["export", "--out", "other"]) == invoke(["export", "--out", "other"]) == 0


@contextlib.contextmanager
def as_another_user():
    """Root may write anywhere, so it becomes nobody. Anyone else stays who they are."""
    is_root = os.geteuid() == 0
    if is_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)


@pytest.fixture
def shared_cache():
    """One that a group shares, by a umask that lets everyone write."""
    umask = os.umask(0)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)
    os.umask(umask)


def given_table():
    graph = Graph(STUDY, {}, None, {"corpus": {"sentences": pd.DataFrame({"text": ["secret"]})}})
    return graph.task("corpus", {"language": "en"}).resources["parts"]


def chain_from(resource):
    first = task("first", resources={"given": resource})
    return [task("public"), first, task("second", inputs={"first": first})]


@on_posix
@pytest.mark.parametrize("resource", [given_table(), lambda: find_file("file", Path(__file__), private=True)])
def test_what_is_made_from_a_users_file_is_private_and_the_rest_is_shared(shared_cache, resource):
    (executor := Executor(Store(shared_cache))).run(tasks := chain_from(resource))
    modes = [stat.S_IMODE(executor.outcomes[each].artifact.folder.parent.stat().st_mode) for each in tasks]
    assert modes == [0o777, 0o700, 0o700]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can be two users")
def test_two_users_with_the_same_table_share_a_cache(shared_cache, monkeypatch):
    monkeypatch.setattr(Executor, "code", lambda *_: {"libraries": {}})
    tasks = chain_from(given_table())
    Executor(Store(shared_cache)).run(tasks)
    with as_another_user():
        (executor := Executor(Store(shared_cache))).run(tasks)
        assert [executor.outcomes[each].reused for each in tasks] == [True, False, False]
        assert sum(usage.artifacts for usage in pruning.usage_by_step(shared_cache).values()) == 3


@on_posix
@pytest.mark.parametrize("folder", ["toy.number", "_runs"])
def test_a_cache_that_is_unwritable_in_part_is_a_wrong_call(shared_cache, monkeypatch, folder):
    monkeypatch.setattr(Executor, "code", lambda *_: {"libraries": {}})
    (shared_cache / folder).mkdir(mode=0o555)
    with as_another_user(), pytest.raises(UsageError, match=f"{shared_cache / folder}.*Permission denied"):
        Executor(Store(shared_cache)).run([task()])
