"""A run that is stopped inside fine-tuning and again inside TCAV ends with the bytes of an unbroken one."""

import signal
import subprocess
import time
from pathlib import Path

import pytest

from replication.studies.readability.neural.toy_encoder import save_toy_encoder

from .commands import COMMAND, replication

pytestmark = pytest.mark.slow

SETTINGS = [
    "device=cpu",
    "readability.encoders.models.en=toy",
    "readability.encoders.epochs=3",
    "readability.encoders.rates=[1e-2, 1e-3]",
    "readability.tcav.random_sets.en=1001",  # so that each concept is saved apart
    "readability.tcav.set_size=20",
    "readability.placebos.concepts=4",
]
RUN = ["run", "readability.significance.placebo-test", "--no-download", *(f"--set={each}" for each in SETTINGS)]


def start():
    return subprocess.Popen([*COMMAND, *RUN, "--cache", "broken"], stderr=subprocess.PIPE, text=True)


def stored(cache, step):
    return sorted(path.read_bytes() for path in Path(cache, f"readability.{step}").rglob("*.safetensors"))


def test_a_kill_and_a_ctrl_c_change_no_number(tmp_path):
    save_toy_encoder(tmp_path / "toy", layers=2)
    assert replication(*RUN, "--cache", "unbroken").returncode == 0

    with start() as process:
        next(line for line in process.stderr if "epoch 2 of 3: loss" in line)
        process.kill()

    with start() as process:
        while len(list(Path("broken/readability.placebo-tcav").glob("*/saved/*concept-*"))) < 2:
            assert process.poll() is None, "TCAV ended without saving a concept"
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert "rate 0.01, epoch 2 of 3" not in (log := process.stderr.read())
        assert "carrying on after" in log
    assert process.returncode == 3

    last = replication(*RUN, "--cache", "broken")
    assert last.returncode == 0
    assert "carrying on after" in last.stderr
    assert "epoch" not in last.stderr
    for step in ("tuning", "encoder", "placebo-tcav"):
        assert stored("broken", step) == stored("unbroken", step) != []
