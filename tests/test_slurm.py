"""`--executor slurm`, on the test cluster that `.ci/slurm` starts and on no other."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.errors import UsageError
from replication.engine.executor import Executor
from replication.engine.forecast import forecast
from replication.engine.store.store import Store
from replication.engine.workers import slurm
from replication.engine.workers.slurm_options import parse_slurm_options

from . import toy_steps
from .commands import claims_in
from .toy import check, task
from .toy_run import ENVIRONMENT, ON_A_GPU, devices_of, started
from .toy_steps import notes, wait_until

TEST_CLUSTER = Path("/var/lib/replication-slurm/slurm.conf")
COMMAND = ["run", "simplification.da.size", "--no-download"]


@pytest.fixture
def cluster(monkeypatch):
    # Among these are the ones that would send a job to another cluster.
    for name in list(os.environ):
        if name.startswith(("SLURM", "SBATCH_", "SRUN_", "SQUEUE_", "SCANCEL_", "SCONTROL_", "CUDA_VISIBLE")):
            monkeypatch.delenv(name)
    for name, value in (ENVIRONMENT | {"SLURM_CONF": str(TEST_CLUSTER)}).items():
        monkeypatch.setenv(name, value)
    if not TEST_CLUSTER.exists() or "UP" not in ask("scontrol", "ping"):
        pytest.skip("needs the test cluster; .ci/slurm starts it")
    monkeypatch.setattr(slurm, "SECONDS_BETWEEN_SQUEUES", 0.5)


def ask(*command):
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def on_slurm(*options):
    store = Store(Path("cache"))
    workers = slurm.SlurmWorkers(store, parse_slurm_options(options), "auto")
    return Executor(store, workers=workers), workers


def job_ids(step="*"):
    return sorted(path.name.partition("_")[0] for path in Path("cache/slurm").glob(f"{step}/*_submission.sh"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--executor", "slurm"], "needs sbatch"),
        (["--executor", "slurm", "--jobs", "2"], "max_jobs"),
        (["--slurm", "time=60"], "without --executor slurm"),
        (["--executor", "slurm", "--slurm", "partiton=gpu"], "did you mean 'partition'"),
        (["--executor", "slurm", "--slurm", "time=1:00:00"], "it takes minutes"),
        (["--executor", "slurm", "--slurm", "memory=16"], "such as 16G"),
    ],
)
def test_a_wrong_call_exits_2(monkeypatch, capsys, words, message):
    monkeypatch.setenv("PATH", "")
    assert invoke([*COMMAND, *words]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.slow
def test_a_real_step_comes_out_as_it_does_locally(cluster, capsys):
    def artifacts(cache):
        return {path.relative_to(cache): path.read_text() for path in Path(cache).rglob("_checksums.json")}

    assert invoke([*COMMAND, "--cache", "local"]) == 0
    command = [*COMMAND, "--executor", "slurm", "--slurm", "time=30", "--slurm", "memory=1G"]
    assert invoke(command) == 0
    assert artifacts("cache") == artifacts("local")
    submitted = claims_in("reports/selected")[COMMAND[1]]
    assert submitted["rerun"].endswith("--executor slurm --slurm time=30 --slurm memory=1G")
    assert len(job_ids()) == len(artifacts("cache")) == 3  # with what the method claims under it need

    assert invoke([*command, "--slurm", "partition=nope"]) == 2
    assert "invalid partition" in capsys.readouterr().err
    assert Path("reports/selected/report.json").exists()


@pytest.mark.slow
def test_only_device_steps_get_a_gpu_and_only_new_work_is_submitted(cluster, monkeypatch):
    monkeypatch.setenv("SLURM_JOB_ID", "1")  # the run may itself be a job
    monkeypatch.setenv("SLURM_NTASKS", "3")
    plain = task("plain", toy_steps.where)
    neural = task("neural", toy_steps.where, inputs={"plain": plain}, resources=ON_A_GPU)
    executor, _ = on_slurm("partition=main", "time=7", "memory=300M", "cpus=2", "gpus=2")
    executor.run([neural])
    assert executor.outcomes[plain].artifact["gpu"] in (None, "NoDevFiles")
    assert executor.outcomes[neural].artifact["gpu"] == "0,1"
    assert devices_of(executor) == {"a card"}
    asked = ask("squeue", "--noheader", "--states=all", "--format=%P %l %m %c", "--jobs", *job_ids("toy.neural"))
    assert asked == "main 7:00 300M 2"

    again, workers = on_slurm()
    assert forecast([neural], again.store, False, workers.guess_device)[neural].fate == "reused"
    again.run([neural])
    assert again.outcomes[neural].reused
    assert len(job_ids("toy.*")) == 2


CLAIMS = """
@for_each(how=["crashed", "killed", "cancelled", "fine"])
@claim("toy.it", kind="result", source="Table 1", statement="It is built.", needs=["step"])
def test_it(results, row):
    row.compare("pid" in results["step"], True, Exactly())
"""


@pytest.mark.slow
def test_a_failed_or_vanished_job_is_an_error_on_its_own_rows(cluster, tmp_path):
    steps = {"crashed": toy_steps.fail, "killed": toy_steps.fail, "cancelled": toy_steps.fail, "fine": toy_steps.where}
    tasks = [task("step", build, scope={"how": how}, constants={"how": how}) for how, build in steps.items()]
    (record,), _ = check(tmp_path, CLAIMS, tasks, executor=on_slurm()[0])
    rows = {row.name: row for row in record.rows}
    assert [row.verdict for row in rows.values()] == ["error", "error", "error", "holds"]
    assert "is FAILED" in rows["killed"].reason
    assert "is CANCELLED" in rows["cancelled"].reason
    log = rows["crashed"].reason.partition(", log ")[2].partition(")")[0]
    assert 'raise ZeroDivisionError("planted")' in Path(log).read_text()


@pytest.mark.slow
def test_a_job_at_its_time_limit_is_requeued_and_carries_on(cluster):
    Path("hold").touch()
    with started("slurm", "fresh") as process:
        wait_until(lambda: "held" in notes())
        (job,) = job_ids("toy.train")
        ask("scancel", "--signal=USR2", job)  # what Slurm sends shortly before the limit
        wait_until(lambda: ask("squeue", "--noheader", "--format=%T", "--jobs", job) == "PENDING")
        Path("hold").unlink()
        # Slurm would hold it for two minutes, and its node refuses a restart within the second of the kill.
        time.sleep(2.5)
        wait_until(lambda: ask("scontrol", "update", f"job={job}", "StartTime=now") or "epoch 3" in notes())
        assert process.wait(timeout=60) == 0
    assert job_ids("toy.train") == [job]
    assert notes() == ["start", "epoch 1", "epoch 2", "held", "epoch 3", "score"]


@pytest.mark.slow
def test_ctrl_c_cancels_the_jobs(cluster):
    Path("hold").touch()
    with started("slurm", "fresh") as process:
        wait_until(lambda: "held" in notes())
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(timeout=30) == 3
    (job,) = job_ids("toy.train")
    wait_until(lambda: ask("squeue", "--noheader", "--states=all", "--format=%T", "--jobs", job) == "CANCELLED", 20)
    assert "epoch 3" not in notes()


@pytest.mark.slow
def test_a_gpu_that_torch_cannot_see_ends_the_run_before_any_step(cluster):
    with pytest.raises(UsageError, match="CUDA build of torch"):
        on_slurm()[0].run([task("neural", toy_steps.where, resources={"device": toy_steps.find_no_gpu})])
    assert notes() == []
