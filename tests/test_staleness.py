"""On the real study: a change recomputes the step that it touches and those after it, and nothing else."""

import os
import re
import shutil
from pathlib import Path

import pytest

from replication.engine.paths import PACKAGE, bundled
from replication.resources import models
from replication.studies.readability.neural.toy_encoder import save_toy_encoder

from .commands import read_report, replication


@pytest.mark.slow
def test_each_kind_of_change(tmp_path):
    site = tmp_path / "site"
    for folder in (PACKAGE, bundled("claims"), bundled("fixtures")):
        shutil.copytree(folder, site / folder.name, ignore=shutil.ignore_patterns("__pycache__"))
    encoder = save_toy_encoder(tmp_path / "encoder", layers=1)
    claims = ["readability.selection.distance", "readability.encoders.checkpoint", "readability.pool.sources"]
    command = ["run", *claims, "--profile", "toy", "--no-download"]
    command += ["--set", f"readability.encoders.models.en={encoder}"]

    def recomputed():
        result = replication(*command, env=os.environ | {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"})
        assert result.returncode == 0, result.stdout + result.stderr
        steps = read_report("reports/selected")["run"]["timings"]
        fresh = [name for name, step in steps.items() if not step["reused"]]
        assert re.search(f"Computed {len(fresh)} steps? and reused {len(steps) - len(fresh)},", result.stdout)
        return {name.removeprefix("readability.").partition("[")[0] for name in fresh}

    def edit(path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    tuning = {"tuning", "rate-search", "encoder", "predictions"}
    recomputed()
    edit(site / "replication/studies/readability/linguistic/selection.py", "round(12)", "round(11)")
    assert recomputed() == {"selection"}
    edit(site / "replication/studies/readability/scoring.py", "return float(cohen", "return 1e-12 + float(cohen")
    assert recomputed() == tuning
    command += ["--set", "readability.encoders.epochs=1"]
    assert recomputed() == tuning
    edit(site / "fixtures/small/supplement.txt", "Please open the window .", "Shut it .\nOpen it .")
    assert recomputed() == {"added", "pool"}
    save_toy_encoder(encoder, layers=2)
    assert recomputed() == {"tokens", *tuning}


def test_a_hub_model_is_known_by_its_revision(tmp_path, monkeypatch):
    def snapshot_download(repository, revision, **_):
        (folder := tmp_path / (revision or "newest")).mkdir()
        Path(folder, "model.safetensors").touch()
        return folder

    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    assert models.find_encoder("some/model").checksums == {"some/model": "newest"}
    assert models.find_encoder("some/model@abc").checksums == {"some/model": "abc"}
