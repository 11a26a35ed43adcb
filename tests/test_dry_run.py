"""`replication run --dry-run`."""

import gc
from pathlib import Path
from types import SimpleNamespace

import pytest

from replication import studies
from replication.cli.app import invoke
from replication.profiles import costs
from replication.profiles.loading import load_profile
from replication.resources.models import find_encoder
from replication.runtime.downloads import WouldDownload, postponing_downloads
from replication.runtime.errors import Unavailable
from replication.runtime.executor import LocalExecutor
from replication.runtime.forecast import Forecast, forecast
from replication.runtime.store import Store
from replication.runtime.tasks import Resource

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
    LocalExecutor(Store(Path("cache"))).run([train])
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


def estimates(*assignments):
    profile = load_profile("paper", assignments)
    runner = studies.prepare_runner(profile, studies.open_data(None, download=False), None)
    return {each: costs.seconds(each, Forecast(), profile.settings) - costs.OTHER_STEP for each in runner.tasks}


def kind(task):
    return task.step.partition("@")[0]


def test_the_costs_cover_every_step_on_a_device_and_name_no_other():
    tasks = estimates()
    assert {kind(each) for each in tasks if "device" in each.resources} <= set(costs.COSTS)
    assert set(costs.COSTS) <= {kind(each) for each in tasks}


def test_the_estimate_counts_the_papers_cavs_and_epochs():
    full, short = estimates(), estimates("readability.encoders.epochs=1")

    def total(costs, step):
        return sum(seconds for each, seconds in costs.items() if kind(each) == f"readability.{step}")

    assert total(full, "tcav") == pytest.approx(1_680_000 * costs.RATES["cpu"].cav)
    assert total(full, "tuning") == pytest.approx(20 * total(short, "tuning"))
    assert total(short, "tuning") == pytest.approx(2 * 3 * 0.6 * 9685 * costs.RATES["cpu"].training_sentence)


def test_a_device_without_rates_is_not_passed_off_as_measured():
    assert "no GPU rate has been measured" in costs.describe_rates(Forecast(device=Resource("other", {})))
    assert costs.describe_rates(Forecast(device=Resource("cpu", {}))) == costs.RATES["cpu"].measured_on
