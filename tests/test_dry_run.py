"""`replication run --dry-run`."""

import gc
from pathlib import Path
from types import SimpleNamespace

import pytest

from replication.cli.app import invoke
from replication.cli.dry_run import print_preview
from replication.engine.downloads import WouldDownload, postponing_downloads
from replication.engine.errors import Unavailable
from replication.engine.executor import Executor
from replication.engine.forecast import Forecast, forecast
from replication.engine.store.store import Store
from replication.engine.tasks import Resource
from replication.resources.models import find_encoder
from replication.studies.readability import costs

from .commands import tasks_of
from .toy import task
from .toy_run import chain

RATIO = ["run", "readability.split.ratio"]


def disk():
    return {path: path.stat().st_mtime_ns for path in Path().rglob("*")}


def foresee(tasks, fresh=False):
    return forecast(tasks, Store(Path("cache")), fresh, lambda find: find())


@pytest.mark.slow
def test_it_foretells_the_run_and_writes_nothing(capsys):
    def dry(*words):
        gc.collect()  # an earlier run in this process tidies up when it is collected
        before = disk()
        assert invoke([*RATIO, "--dry-run", *words]) == 0
        assert disk() == before
        return capsys.readouterr().out

    assert "Would download" in dry()
    assert invoke([*RATIO, "--no-download"]) == 0
    assert "Computed 10 steps" in capsys.readouterr().out
    assert "5 to compute, 5 to reuse, 0 blocked" in dry("--no-download", "--set", "seed=1")


def test_each_fate():
    start, train, score = chain()
    absent = task("absent", left_out=Unavailable("Gone", "find it"))
    tasks = [start, train, score, absent, task("after", inputs={"absent": absent})]
    Executor(Store(Path("cache"))).run([train])
    assert [each.fate for each in foresee(tasks).values()] == ["reused", "reused", "computed", "blocked", "blocked"]
    assert foresee([start], fresh=True)[start].fate == "computed"
    next(Path("cache/toy.start").rglob("*.safetensors")).write_text("damaged")
    assert foresee([start])[start].fate == "computed"


def test_an_encoder_is_sized_and_not_fetched(monkeypatch):
    def snapshot_download(repository, allow_patterns, dry_run=False, **_):
        assert dry_run
        files = {"config.json": 1, "pytorch_model.bin": 400} if "pytorch_model.bin" in allow_patterns else {"a.json": 1}
        return [SimpleNamespace(filename=name, file_size=size, will_download=True) for name, size in files.items()]

    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    with postponing_downloads(), pytest.raises(WouldDownload, check=lambda download: download.bytes == 401):
        find_encoder("some/model")


def seconds(step, *assignments):
    tasks = tasks_of("paper", *assignments)
    return sum(each.seconds for each in tasks if each.step == f"readability.{step}")


def test_every_step_on_a_device_has_a_cost():
    assert {each.step for each in tasks_of("paper") if "device" in each.resources} <= {
        each.step for each in tasks_of("paper") if each.seconds
    }


def test_the_estimate_counts_the_papers_cavs_and_epochs():
    one_epoch = seconds("tuning", "readability.encoders.epochs=1")
    assert seconds("tcav") == pytest.approx(1_680_000 * costs.CAV)
    assert seconds("tuning") == pytest.approx(20 * one_epoch)
    assert one_epoch == pytest.approx(2 * 3 * 0.6 * 9685 * costs.TRAINING_SENTENCE)


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_a_device_without_rates_is_not_passed_off_as_measured(capsys, device):
    print_preview({task(): Forecast(device=Resource(device, {"device": device}))}, {})
    assert ("No GPU rate has been measured" in capsys.readouterr().out) == (device == "cuda")
