"""CUDA against the CPU. Run on a bare PyTorch image with `python -m pytest tests/test_gpu.py`."""

import numpy as np
import pytest
import torch

from claims.readability.tiny import ARCHITECTURES, tiny_model, tiny_sentences
from replication.readability import concept_sets, encoders, finetuning, probing, tcav
from replication.readability.scoring import quadratic_kappa

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")]

DEVICES = ("cpu", "cuda")
NO_DROPOUT = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_activations_and_gradients(architecture):
    sentences, levels = tiny_sentences(60)
    cpu, cuda = (tiny_model(architecture).to(device) for device in DEVICES)
    np.testing.assert_allclose(probing.activations(cuda, sentences), probing.activations(cpu, sentences), atol=1e-3)
    expected = probing.gradients(cpu, sentences, levels)
    np.testing.assert_allclose(probing.gradients(cuda, sentences, levels), expected, atol=1e-3)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_fine_tuning(architecture):
    train, validation = tiny_sentences(240), tiny_sentences(60, seed=1)
    models = [tiny_model(architecture, **NO_DROPOUT).to(device) for device in DEVICES]
    cpu, cuda = (finetuning.fine_tune(model, train, validation, [3e-3], 12, 16, seed=0) for model in models)
    assert cuda.history["loss"][0] == pytest.approx(cpu.history["loss"][0], rel=1e-2)
    restored = encoders.restore(encoders.config_of(models[1]), cuda.weights, "cuda")
    assert quadratic_kappa(validation[1], encoders.predict(restored, validation[0])) > 0.8


def test_tcav():
    random = np.random.default_rng(0)
    activations, gradients = (random.normal(size=(2, count, 768)).astype(np.float32) for count in (1000, 120))
    members = concept_sets.concept_set(activations[0, :, 0], 100, random)
    sets = concept_sets.draw(members, 1000, 40, True, random)[None]
    cpu, cuda = (tcav.probe(activations, gradients, np.arange(120) % 6, 6, sets, 1.0, 0.2, on) for on in DEVICES)
    np.testing.assert_allclose(cuda.first_cavs, cpu.first_cavs, atol=1e-4)
    np.testing.assert_allclose(cuda.scores.mean(-1), cpu.scores.mean(-1), atol=0.005)
    np.testing.assert_allclose(cuda.accuracy.mean(-1), cpu.accuracy.mean(-1), atol=0.005)
