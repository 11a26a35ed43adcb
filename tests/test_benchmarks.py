"""The benchmarks at toy size: each runs, and none gives a time for a wrong answer."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks import captum_tcav, cavs, features, gpu, training
from claims.readability.tiny import tiny_model, tiny_sentences
from replication.engine.paths import PACKAGE
from replication.harness.deviations import Deviation

pytestmark = pytest.mark.slow


def job():
    random = np.random.default_rng(0)
    activations, gradients = (random.normal(size=(1, count, 32)).astype(np.float32) for count in (300, 200))
    return cavs.Job(activations, gradients + 0.3, cavs.draw_sets(activations[0, :, 0], 3))


FLIPPED = ("concepts.cav:solve", "[1.0, -1.0]", "[-1.0, 1.0]")
RACES = {
    "lftk": (
        lambda nlp: features.against_stock_lftk([nlp("Dogs barked.")] * 2),
        ("linguistic.features:extract", "token.lemma_", "token.text"),
    ),
    "cav-sklearn": (lambda _: cavs.against_scikit_learn(job(), "cpu", 2), FLIPPED),
    "cav-captum": (lambda _: captum_tcav.against_captum(job()), FLIPPED),
    "finetune-default": (
        lambda _: training.against_trainer(tiny_model(), tiny_sentences(32), 2, mixed=False, peer_at_defaults=True),
        ("neural.packing:logits", "MASKED", "0.0"),
    ),
    "finetune": (
        lambda _: training.against_trainer(tiny_model(), tiny_sentences(32), 2, mixed=False),
        ("neural.packing:logits", "MASKED", "0.0"),
    ),
}


@pytest.mark.parametrize("name", RACES)
def test_a_time_needs_the_same_answer(name, english):
    race, (target, old, new) = RACES[name]
    assert race(english).name == name
    wrong = Deviation("wrong", f"replication.studies.readability.{target}", old, new)
    with wrong.planted(), pytest.raises(SystemExit, match="Not the same answer"):
        race(english)


def test_the_gpu_benchmarks_job_runs_on_a_cpu(monkeypatch, tmp_path):
    def save_tiny(architecture, vocabulary, folder, device):
        tiny_model(architecture, layers=1).base_model.save_pretrained(folder)
        return folder

    monkeypatch.setattr(gpu, "save_random_encoder", save_tiny)
    monkeypatch.setattr(gpu, "DISTINCT_TOKENS", 30)
    monkeypatch.setitem(gpu.LANGUAGES, "en", (gpu.Sentences(60, 9, 3), gpu.Sentences(300, 9, 3), ("bert", 0)))
    for section, name, value in [
        ("encoders", "epochs", 1),
        ("tcav", "random_sets", {"en": 2}),
        ("calibration", "placebos", 3),
        ("calibration", "trials", 1),
        ("calibration", "fresh_placebos", 1),
    ]:
        monkeypatch.setitem(gpu.PAPER[section], name, value)
    timed = gpu.neural_steps("en", "specific", tmp_path, "cpu")
    assert {path.name for path in (tmp_path / "cache").glob("[a-z]*")} == {
        n[:-2] for n in timed.details if n.endswith("_s")
    }
    assert timed.details["stored_gb"] > 0


def test_the_gpu_benchmark_starts_no_job_that_might_overrun(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(gpu, "time", SimpleNamespace(monotonic=lambda: clock.now))
    for _ in gpu.within_time("abcdefgh", deadline=480):
        clock.now += 100
    assert clock.now == 300


@pytest.mark.slow
def test_the_gpu_command_imports_only_what_a_pytorch_image_has():
    absent = ["spacy", "lftk", "shap", "pydantic", "loky", "platformdirs"]
    script = (
        f"import sys; sys.modules |= dict.fromkeys({absent}); import benchmarks.gpu, tests.conftest, tests.test_gpu"
    )
    subprocess.run([sys.executable, "-c", script], cwd=PACKAGE.parent, check=True)
