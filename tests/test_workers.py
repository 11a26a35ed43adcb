"""The scheduling of steps, with real worker processes on made-up machines."""

import functools
import itertools
import os
import signal
import time
from pathlib import Path

import pytest
from filelock import FileLock

from replication.engine.errors import Unavailable, is_disk_full
from replication.engine.executor import Executor
from replication.engine.profiles import load_profile
from replication.engine.resolving import Built
from replication.engine.store.store import Store
from replication.engine.workers.machine import visible_gpus
from replication.resources.workspace import Workspace

from . import toy_steps
from .toy import task
from .toy_run import ON_A_GPU, devices_of, made_up_pool, run, started
from .toy_steps import notes, wait_until


@pytest.fixture(autouse=True)
def no_gpu_in_this_process(monkeypatch):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)


def build(tasks, gpus=(), **machine):
    """`gpus` are too small to share, unless it gives their gigabytes."""
    gpus = gpus if isinstance(gpus, dict) else dict.fromkeys(gpus, 8)
    with Executor(Store(Path("cache")), workers=made_up_pool(gpus, **machine)) as executor:
        executor.run(tasks)
    return executor


def spans_of(executor):
    return [dict(built.artifact) for built in executor.outcomes.values()]


def most_at_once(spans):
    return max(sum(other["began"] <= one["began"] < other["ended"] for other in spans) for one in spans)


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
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    if listed is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", listed)
    assert list(visible_gpus()) == expected


@pytest.mark.parametrize(("seconds", "jobs"), [(1, None), (100, 1)])
def test_little_work_or_one_job_stays_in_this_process(seconds, jobs):
    tasks = [placed(name, resources={}, seconds=seconds) for name in "abc"]
    assert {span["pid"] for span in spans_of(build(tasks, jobs=jobs))} == {os.getpid()}


def test_a_run_on_the_cpu_leaves_the_gpus_alone(monkeypatch):
    monkeypatch.setattr("torch.cuda.device_count", lambda: 2)
    with Workspace().executor(load_profile("quick", ["device=cpu"]).settings) as executor:
        executor.run([placed("a", resources={"device": toy_steps.find_no_gpu})])
    assert spans_of(executor)[0]["pid"] == os.getpid()


@pytest.mark.parametrize(("cores", "gigabytes", "jobs"), [(16, 100, 16), (16, 8, 3), (2, 1, 1)])
def test_by_default_it_uses_what_the_machine_holds(cores, gigabytes, jobs):
    assert made_up_pool(cores=cores, gigabytes=gigabytes).jobs == jobs


@pytest.mark.slow
@pytest.mark.parametrize(
    ("gpus", "machine", "at_once"),
    [((), {"jobs": 3}, 3), ((), {"jobs": 3, "gigabytes": 14}, 2), ({"0": 24}, {}, 2), ({"0": 80}, {"jobs": 1}, 1)],
    ids=["by jobs", "by memory", "sharing a GPU", "one job on a GPU"],
)
def test_independent_steps_run_side_by_side_within_the_limits(gpus, machine, at_once):
    resources = ON_A_GPU if gpus else {}
    tasks = [placed(name, meet=at_once, resources=resources, seconds=100, gigabytes=5) for name in "abcd"]
    spans = spans_of(build(tasks, gpus, **machine))
    assert most_at_once(spans) == at_once
    assert os.getpid() not in {span["pid"] for span in spans}


@pytest.mark.slow
def test_a_worker_that_was_importing_takes_a_step_without_waiting_for_another_to_end():
    with Executor(Store(Path("cache")), workers=made_up_pool(jobs=2)) as executor:
        executor.workers.get_ready(functools.partial(time.sleep, 1))
        executor.run([placed(name, meet=2, resources={}, seconds=100) for name in "ab"])
    assert [type(outcome) for outcome in executor.outcomes.values()] == [Built, Built]
    assert most_at_once(spans_of(executor)) == 2


@pytest.mark.slow
def test_a_worker_gives_back_what_a_step_has_freed():
    """The pool counts only the steps that run."""
    large = task("large", toy_steps.use_memory, constants={"gigabytes": 1}, resources=ON_A_GPU)
    after = task("after", toy_steps.use_memory, inputs={"large": large}, resources=ON_A_GPU)
    first, second = spans_of(build([after], ["0"]))
    assert second["pid"] == first["pid"]
    assert second["at_the_start"] - first["at_the_start"] < 0.2


@pytest.mark.slow
def test_a_step_does_not_grow_with_each_shape_of_batch(monkeypatch):
    """At its default, either of PyTorch's two caches of kernels adds some 25 MB here."""
    for name in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        monkeypatch.delenv(name, raising=False)  # an earlier test's step may have set them
    with started("shapes") as process:
        assert float(process.communicate()[0]) < 10


@pytest.mark.slow
def test_the_longest_chain_goes_first_and_takes_the_cores_that_come_free():
    short = [placed(name, meet=2, resources={}, seconds=10) for name in "abc"]
    first = placed("first", meet=2, resources={}, seconds=1)
    on_the_cpu = {"device": toy_steps.find_no_gpu}
    long = task("long", toy_steps.gain_threads, inputs={"first": first}, resources=on_the_cpu, seconds=100)
    outcomes = build([*short, long], jobs=2, cores=3).outcomes
    assert "began first" in notes()[:2]
    assert outcomes[long].artifact["threads"] == 3


@pytest.mark.slow
def test_a_step_that_crashes_on_a_gpu_is_tried_again_in_a_new_process_without_graphs():
    capturing = task("capturing", toy_steps.fail_to_capture, resources=ON_A_GPU)
    assert [str(span["pid"]) not in notes() for span in spans_of(build([capturing], ["0"]))] == [True]
    assert len(notes()) == 1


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
