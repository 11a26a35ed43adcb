"""The scheduling over GPUs, with real worker processes and made-up GPUs."""

import itertools
import os
import signal
from pathlib import Path

import pytest
from filelock import FileLock

from replication.engine.errors import Unavailable, is_disk_full
from replication.engine.executor import Executor
from replication.engine.profiles import load_profile
from replication.engine.resolving import Built
from replication.engine.store.store import Store
from replication.engine.tasks import Resource
from replication.engine.workers.pool import Pool, visible_gpus
from replication.resources.workspace import Workspace

from . import toy_steps
from .toy import task
from .toy_run import ON_A_GPU, devices_of, run, started
from .toy_steps import notes, wait_until


@pytest.fixture(autouse=True)
def no_gpu_in_this_process(monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)


def build(tasks, gpus):
    executor = Executor(Store(Path("cache")), workers=Pool(lambda: gpus))
    executor.run(tasks)
    return executor


def placed(name, meet=1, resources=ON_A_GPU, **fields):
    return task(name, toy_steps.where, constants={"name": name, "meet": meet}, resources=resources, **fields)


def failing(how):
    return task(how, toy_steps.fail, constants={"how": how}, resources=ON_A_GPU)


@pytest.mark.parametrize(
    ("listed", "count", "expected"),
    [(None, 2, ["0", "1"]), ("", 0, []), ("3, 1", 2, ["3", "1"]), ("2,-1,0", 1, ["2"]), ("GPU-a", 1, ["GPU-a"])],
)
def test_gpus_are_named_as_the_user_named_them(monkeypatch, listed, count, expected):
    monkeypatch.setattr("torch.cuda.device_count", lambda: count)
    if listed is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", listed)
    assert visible_gpus() == expected


@pytest.mark.parametrize("gpus", [[], ["0"]])
def test_without_several_gpus_all_stays_in_this_process(gpus):
    tasks = [placed(name, resources={"device": lambda: Resource("any", {})}) for name in "ab"]
    assert {built.artifact["pid"] for built in build(tasks, gpus).outcomes.values()} == {os.getpid()}


@pytest.mark.parametrize(("device", "spreads"), [("auto", True), ("cuda", True), ("cpu", False)])
def test_a_run_on_the_cpu_leaves_the_gpus_alone(device, spreads):
    profile = load_profile("quick", [f"device={device}"])
    assert isinstance(Workspace().executor(profile.settings).workers, Pool) == spreads


@pytest.mark.slow
def test_jobs_spread_one_at_a_time_on_each_gpu():
    # None ends before three have begun: one on each GPU, and the one that needs none.
    tasks = [*(placed(name, meet=3) for name in "abcde"), placed("plain", meet=3, resources={})]
    executor = build(tasks, ["5", "old"])
    *spans, plain = (dict(executor.outcomes[each].artifact) for each in tasks)
    assert plain["gpu"] == ""
    assert {span["gpu"] for span in spans} == {"5", "old"}
    for one, other in itertools.combinations(spans, 2):
        assert one["gpu"] != other["gpu"] or one["ended"] <= other["began"] or other["ended"] <= one["began"]
    assert devices_of(executor) == {"a card", "an old card"}
    # Whichever card built it.
    assert all(built.reused for built in build(tasks, ["old", "5"]).outcomes.values())


@pytest.mark.slow
def test_a_failure_reaches_only_what_needs_it():
    killed, crashed, blocked = map(failing, ["killed", "crashed", "blocked"])
    after, apart = placed("after", inputs={"earlier": killed}), placed("apart")
    outcomes = build([killed, crashed, blocked, after, apart], ["0", "1"]).outcomes
    assert (
        str(outcomes[killed])
        == str(outcomes[after])
        == "toy.killed failed: its worker process died, perhaps for lack of memory"
    )
    assert str(outcomes[crashed]) == "toy.crashed failed: ZeroDivisionError: planted"
    assert isinstance(outcomes[blocked], Unavailable)
    assert isinstance(outcomes[apart], Built)


@pytest.mark.slow
def test_a_full_disk_in_a_worker_ends_the_run():
    with pytest.raises(OSError, check=is_disk_full):
        build([failing("full"), placed("waiting", meet=9)], ["0", "1"])


@pytest.mark.slow
def test_a_worker_refuses_code_other_than_the_runs(monkeypatch):
    monkeypatch.setattr(Executor, "code", lambda *_: {"source": "before an edit", "libraries": {}})
    outcomes = build([placed("a"), placed("b")], ["0", "1"]).outcomes
    assert ["not those that the run began with" in str(outcome) for outcome in outcomes.values()] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("send", "stop", "status"),
    [(os.killpg, signal.SIGINT, 3), (os.kill, signal.SIGTERM, 3), (os.kill, signal.SIGKILL, -signal.SIGKILL)],
)
def test_workers_end_with_the_run_and_their_work_is_kept(send, stop, status):
    Path("hold").touch()
    with started("gpus") as process:
        wait_until(lambda: "held" in notes())
        send(process.pid, stop)
        # The workers share the pipe, so this returns only when they are gone too.
        assert "Traceback" not in process.communicate(timeout=20)[1]
    assert process.returncode == status
    FileLock(next(Path("cache/toy.train").glob("*.lock"))).acquire(timeout=5)
    if stop == signal.SIGKILL:
        run("gpus")
        assert notes() == ["start", "epoch 1", "epoch 2", "held", "epoch 3", "score"]
