import errno
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.paths import bundled
from replication.engine.store import store
from replication.studies.readability.data import splitting

from .commands import COMMAND, claims_in, read_report, replication, visible_files

RATIO = ["run", "readability.split.ratio", "--no-download"]
OUT = Path("reports/selected")


@pytest.mark.parametrize(
    ("arguments", "given", "suggested"),
    [
        ("run readability.split.ration", "readability.split.ration", "'readability.split.ratio'"),
        ("run readability.boda", "readability.boda", "'readability.borda'"),
        ("run --require readabilty", "readabilty", "'readability'"),
        ("show readability.borda.scor", "readability.borda.scor", "'readability.borda.score'"),
        ("list simplifaction", "simplifaction", "'simplification'"),
        ("run --set readability.encoders.epoch=1", "readability.encoders.epoch", "'readability.encoders.epochs'"),
        ("run --set epochs=1", "epochs", "'readability.encoders.epochs'"),
        ("run --set readability.encoders.epochs=many", "many", "integer"),
        ("run --set simplification.outputs.taales=mien.toml", "mien.toml", "'mine.toml'"),
        ("run --set seed", "seed", "KEY=VALUE"),
        ("run --profile quik", "quik", "'quick'"),
        ("run --profile mien.toml", "mien.toml", "'mine.toml'"),
        ("run --data dta --no-download", "dta", "'data'"),
        ("run --data dta", "dta", "'data'"),
        ("data status --data dta", "dta", "'data'"),
        ("run --data mine.toml", "mine.toml", "is a file"),
        ("run --out mine.toml", "mine.toml", "not a writable folder"),
        ("run --cache mine.toml/cache", "mine.toml/cache", "not a writable folder"),
        ("run --no-downlaod", "--no-downlaod", "--no-download"),
        ("rnu", "rnu", "run"),
    ],
)
def test_a_slip_gets_one_line_and_status_2(capsys, arguments, given, suggested):
    Path("mine.toml").touch()
    assert invoke(arguments.split()) == 2
    output = capsys.readouterr()
    (line,) = (output.out + output.err).splitlines()
    assert given in line
    assert suggested in line


@pytest.mark.parametrize("pick", [lambda run: run["claims"][0]["rerun"], lambda run: run["run"]["command"]])
def test_a_reports_commands_work_as_pasted(pick):
    Path("my data").mkdir()
    assert replication(*RATIO, "--data", "my data", "--set", "readability.split={test = 0.3}").returncode == 0
    first = read_report(OUT)
    program, *arguments = shlex.split(pick(first))
    assert (program, replication(*arguments).returncode) == ("replication", 0)
    again = read_report(OUT)
    assert (again["claims"], again["run"]["settings"]) == (first["claims"], first["run"]["settings"])
    assert all(step["reused"] for step in again["run"]["timings"].values())


@pytest.mark.parametrize(
    ("id", "used"),
    [
        ("readability.corpus.size", []),
        ("readability.split.ratio", ["seed=1"]),
        ("readability.encoders.layers", ["readability.encoders.languages=[]"]),
        ("simplification.metrics.bertscore", ["simplification.bertscore={run=false, layer=3}"]),
    ],
)
def test_a_rerun_command_downloads_and_has_only_the_settings_that_its_claim_uses(id, used):
    changes = ["seed=1", "readability.encoders.languages=[]", "simplification.bertscore={run=false, layer=3}"]
    assert invoke(["run", id, "--no-download", *(f"--set={each}" for each in changes)]) == 0
    expected = ["replication", "run", id, "--profile", "quick", *(word for each in used for word in ("--set", each))]
    assert shlex.split(claims_in(OUT)[id]["rerun"]) == expected


def test_a_run_of_one_claim_prints_its_values(capsys):
    invoke(RATIO)
    assert "observed: train: 231; validation: 38; test: 115" in capsys.readouterr().out


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_asking_for_cuda_without_a_gpu_is_a_wrong_call(monkeypatch, capsys, options):
    monkeypatch.setattr("torch.cuda.device_count", lambda: 0)
    assert invoke([*RATIO, "--set", "device=cuda", *options]) == 2
    assert "sees no GPU" in capsys.readouterr().err


def test_show_gives_the_latest_rows(capsys):
    assert invoke(["show", "readability.split.ratio"]) == 0
    assert "No report has it yet" in capsys.readouterr().out
    invoke(RATIO)
    assert invoke(["show", "readability.split.ratio"]) == 0
    assert "observed: train: 231; validation: 38; test: 115" in capsys.readouterr().out


def test_a_failed_method_claim_fails_the_run(monkeypatch):
    split = splitting.split
    monkeypatch.setattr(
        splitting, "split", lambda levels, validation, test, seed: split(levels, test, validation, seed)
    )
    assert invoke(RATIO) == 1
    assert claims_in(OUT)["readability.split.ratio"]["verdict"] == "differs"


def test_a_blocked_row_fails_the_run_only_when_required():
    assert invoke(RATIO) == 0
    assert invoke([*RATIO, "--require", "readability.corpus.size"]) == 1


def test_a_wrong_call_leaves_the_last_report_and_a_full_disk_does_not(monkeypatch):
    def fill_disk(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    invoke(RATIO)
    assert invoke(["run", "nothing"]) == 2
    assert len(visible_files(OUT)) == 4
    monkeypatch.setattr(store, "add_version", fill_disk)
    assert invoke([*RATIO, "--fresh"]) == 3
    assert visible_files(OUT) == {}


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_exits_3_and_leaves_no_report(stop):
    invoke(RATIO)
    command = [*COMMAND, "run", "readability.borda", "--no-download"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c) as process:
        next(line for line in process.stderr if "features[en]: computing" in line)
        process.send_signal(stop)
        assert "interrupted" in process.stderr.read()
    assert process.returncode == 3
    assert visible_files(OUT) == {}


def hear_ctrl_c():
    # A shell's background job inherits an ignored SIGINT.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize("name", ["index.html", "report.json"])
def test_a_users_own_file_is_not_overwritten(name):
    Path(name).write_text("{}")
    assert invoke([*RATIO, "--out", "."]) == 2
    assert Path(name).read_text() == "{}"


def test_the_callers_pytest_setup_has_no_effect(monkeypatch):
    Path("pytest.ini").write_text("[pytest]\naddopts = --no-such-option\n")
    Path("conftest.py").write_text("raise SystemExit(9)")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-k nothing")
    assert replication(*RATIO).returncode == 0
    assert {path.name for path in Path().iterdir()} == {"pytest.ini", "conftest.py", "data", "cache", "reports"}


def test_bare_pytest_goes_through_the_planner():
    command = [sys.executable, "-m", "pytest", bundled("claims"), "-k", "split.ratio", "--no-download", "-q"]
    result = subprocess.run([*command, "-p", "no:cacheprovider"], capture_output=True, text=True, check=True)
    assert "6 passed" in result.stdout
    assert {path.name for path in Path("cache").glob("*.*")} == {"readability.corpus", "readability.split"}
