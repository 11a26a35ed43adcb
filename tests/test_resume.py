"""Real processes that are cut short, and that share a cache."""

import contextlib
import errno
import itertools
import multiprocessing
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.errors import is_disk_full

from .commands import COMMAND
from .toy_run import ENVIRONMENT, run, started
from .toy_steps import notes, wait_until

pytestmark = pytest.mark.slow

WORK = ["start", "epoch 1", "epoch 2", "held", "epoch 3", "score"]
CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.utime", "os.chmod"}


def run_until(stop, moment):
    """Stops just before the run's nth change to the disk."""
    changes = itertools.count()

    def watch(event, arguments):
        writes = event == "open" and arguments[2] & os.O_CREAT and "cache" in str(arguments[0])
        if (writes or event in CHANGES) and next(changes) == moment:
            Path("stopped").touch()
            if stop == "full disk":
                raise OSError(errno.ENOSPC, "No space left on device")
            signal.raise_signal(stop)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.addaudithook(watch)
    try:
        run()
    except BaseException as error:
        os._exit(3 if isinstance(error, KeyboardInterrupt) or is_disk_full(error) else 1)


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT, "full disk"])
def test_a_run_that_is_stopped_at_any_write_carries_on(tmp_path, stop):
    expected = run()
    for moment in itertools.count():
        (tmp_path / str(moment)).mkdir()
        with contextlib.chdir(tmp_path / str(moment)):
            process = multiprocessing.get_context("fork").Process(target=run_until, args=(stop, moment))
            process.start()
            process.join()
            if not Path("stopped").exists():
                break
            # 0 is for a stop during tidying, which a run can do without.
            assert process.exitcode in ([-signal.SIGKILL] if stop == signal.SIGKILL else [3, 0]), moment
            assert run() == expected, moment
            epochs = [line for line in notes() if line.startswith("epoch")]
            assert len(epochs) == len(set(epochs)), moment
            assert not [*Path("cache").glob("*/*/saved"), *Path("cache").rglob("partial")], moment
    assert moment > 50


def test_a_disk_that_is_really_full():
    Path("cache").mkdir()
    private = ["unshare", "--map-root-user", "--mount", "sh", "-c"]
    mount = "mount -t tmpfs -o size=2m tmpfs cache"
    if sys.platform != "linux" or subprocess.run([*private, mount], check=False).returncode:
        pytest.skip("needs a mount namespace, for a small file system")
    toy, command = shlex.join([sys.executable, "-m", "tests.toy_run", "large"]), shlex.join(COMMAND)
    script = f"""
        {mount}
        {toy} 2>&1 | tail -1 > toy-full
        cat /dev/zero > cache/filler
        {command} run simplification.da.size --no-download 2> full; echo $? > statuses
        {command} cache prune; echo $? >> statuses
        rm cache/filler; mount -o remount,size=20m cache
        {toy} > value
    """
    subprocess.run([*private, script], env=os.environ | ENVIRONMENT, check=True)
    assert Path("toy-full").read_text().startswith(f"OSError: [Errno {errno.ENOSPC}]")
    assert "the disk is full" in Path("full").read_text()
    assert Path("statuses").read_text().split() == ["3", "0"]
    assert notes() == WORK
    assert float(Path("value").read_text()) == run("large")


def test_a_damaged_artifact_is_rebuilt_by_the_next_process():
    expected = run()
    (path,) = Path("cache/toy.train").rglob("*.safetensors")
    path.write_bytes(path.read_bytes()[:-1] + b"?")
    with started() as process:
        assert float(process.communicate()[0]) == expected
    # It comes out the same, so the step after it is reused.
    assert notes() == WORK + WORK[1:-1]


@pytest.mark.parametrize("first_dies", [False, True])
def test_two_runs_do_the_work_once(first_dies):
    Path("hold").touch()
    with started() as first:
        wait_until(lambda: "held" in notes())
        with started() as second:
            assert any("waiting for another run" in line for line in second.stderr)
            if first_dies:
                first.kill()
                first.wait()
            Path("hold").unlink()
            assert float(second.communicate()[0]) == run()
        assert first.wait() == (-signal.SIGKILL if first_dies else 0)
    assert notes() == WORK


def test_a_reader_keeps_its_artifact_through_a_fresh_run_and_a_prune(capsys):
    with started("read-later") as reader:
        wait_until(lambda: "built" in notes())
        assert run("read-later", "fresh") == os.getpid()
        assert invoke(["cache", "prune", "--all"]) == 0
        assert "Left 1 that a run is using" in capsys.readouterr().out
        Path("read").touch()
        assert int(reader.communicate()[0]) == reader.pid


def test_pruning_spares_a_living_run_and_clears_a_dead_one():
    def files():
        return {path for path in Path("cache").rglob("*") if path.is_file()}

    Path("hold").touch()
    with started() as process:
        wait_until(lambda: "held" in notes())
        before = files()
        assert invoke(["cache", "prune", "--all"]) == 0
        assert files() == before
        process.kill()
    assert invoke(["cache", "prune", "--all"]) == 0
    assert files() == set()
