"""CUDA against the CPU. `python -m benchmarks.gpu` runs these on a bare PyTorch image."""

import contextlib

import numpy as np
import pytest
import torch

from claims.readability.tiny import ARCHITECTURES, tiny_model, tiny_sentences
from replication.engine.devices import find_device
from replication.studies.readability.concepts import concept_sets, tcav
from replication.studies.readability.neural import encoders, finetuning, probing, vocabulary
from replication.studies.readability.neural.backpropagation import Backpropagation
from replication.studies.readability.scoring import quadratic_kappa

from .test_neural import Interrupting, tune

pytestmark = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")]

DEVICES = ("cpu", "cuda")
NO_DROPOUT = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}


@pytest.fixture(autouse=True)
def cuda_as_a_run_sets_it_up():
    find_device("cuda")


def gradient_of(model):
    return torch.cat([parameter.grad.flatten().cpu() for parameter in model.parameters()])


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_activations_and_gradients(architecture):
    sentences, levels = tiny_sentences(60)
    cpu, cuda = (tiny_model(architecture).to(device) for device in DEVICES)
    np.testing.assert_allclose(probing.activations(cuda, sentences), probing.activations(cpu, sentences), atol=1e-3)
    expected = probing.gradients(cpu, sentences, levels)
    np.testing.assert_allclose(probing.gradients(cuda, sentences, levels), expected, atol=1e-3)


def assert_graphs_follow_the_cpu(architecture, mixed, device, on_the_gpus_path=contextlib.nullcontext):
    error = 0.1 if mixed else 1e-3
    cpu, gpu = (
        tiny_model(architecture, 1, initializer_range=0.1, **NO_DROPOUT).to(on).train() for on in ("cpu", device)
    )
    with on_the_gpus_path():
        graphed = Backpropagation(gpu, mixed)
    for seed, (count, stretch) in enumerate([(16, 1), (5, 1), (16, 40), (16, 1)] * 2):
        sentences, levels = tiny_sentences(count, seed)
        batch = [sentence * stretch for sentence in sentences], levels
        with on_the_gpus_path():
            loss = graphed(*batch).item()
        assert loss == pytest.approx(Backpropagation(cpu, mixed=False)(*batch).item(), rel=error / 10)
        assert (gradient_of(gpu) - gradient_of(cpu)).norm() < error * gradient_of(cpu).norm()
        torch.optim.SGD(cpu.parameters(), lr=0.1).step()
        gpu.load_state_dict(cpu.state_dict())


@pytest.mark.parametrize("architecture", [*ARCHITECTURES, "mpnet"])
@pytest.mark.parametrize("mixed", [False, True])
def test_graphs_follow_new_batches_and_new_weights(architecture, mixed):
    assert_graphs_follow_the_cpu(architecture, mixed, "cuda")


@pytest.mark.parametrize("mixed", [False, True])
def test_two_fine_tunings_give_equal_weights(mixed):
    """With dropout, heads of the real width, and batches long enough for the embeddings' other backward kernel."""
    sentences, levels = tiny_sentences(64)
    train = [sentence * (40 if number % 2 else 1) for number, sentence in enumerate(sentences)], levels
    models = (tiny_model(hidden_size=128, initializer_range=0.02).cuda() for _ in range(2))
    one, other = (finetuning.fine_tune(model, train, train, 1e-3, 2, 32, seed=0, mixed=mixed) for model in models)
    np.testing.assert_equal(one.weights, other.weights)


def test_every_replay_draws_new_dropout_masks_from_the_seed():
    backpropagate = Backpropagation(tiny_model().cuda().train(), mixed=True)

    def losses():
        torch.manual_seed(0)
        return [backpropagate(*tiny_sentences(16)).item() for _ in range(3)]

    first = losses()
    assert len(set(first)) == 3
    assert losses() == first


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_fine_tuning(architecture):
    train, validation = tiny_sentences(240), tiny_sentences(60, seed=1)
    models = [tiny_model(architecture, **NO_DROPOUT).to(device) for device in DEVICES]
    rows = vocabulary.narrow(models[1], train[0] + validation[0])
    cpu, cuda = (finetuning.fine_tune(model, train, validation, 3e-3, 12, 16, seed=0) for model in models)
    assert cuda.history["loss"][0] == pytest.approx(cpu.history["loss"][0], rel=1e-2)
    restored = encoders.restore(encoders.config_of(models[1]), vocabulary.widen(cuda.weights, rows, models[0]), "cuda")
    assert quadratic_kappa(validation[1], encoders.predict(restored, validation[0])) > 0.8


def test_fine_tuning_resumes(monkeypatch):
    monkeypatch.setattr(finetuning, "WORK_SECONDS_PER_SAVED_PARAMETER", 0)
    resumed, _ = Interrupting().finish(lambda saved: tune(tiny_model().cuda(), saved=saved))
    np.testing.assert_allclose(resumed.history["loss"], tune(tiny_model().cuda()).history["loss"], rtol=1e-3)


def probe(device, repeats):
    random = np.random.default_rng(0)
    activations, gradients = (random.normal(size=(2, count, 768)).astype(np.float32) for count in (1000, 120))
    members = concept_sets.concept_set(activations[0, :, 0], 100, random)
    sets = concept_sets.draw(members, 1000, repeats, True, random)[None]
    return tcav.probe(activations, gradients, np.arange(120) % 6, 6, sets, 1.0, 0.2, device)


def test_tcav():
    cpu, cuda = (probe(device, 40) for device in DEVICES)
    np.testing.assert_allclose(cuda.first_cavs, cpu.first_cavs, atol=1e-4)
    np.testing.assert_allclose(cuda.scores.mean(-1), cpu.scores.mean(-1), atol=0.005)
    np.testing.assert_allclose(cuda.accuracy.mean(-1), cpu.accuracy.mean(-1), atol=0.005)


def test_batches_shrink_in_little_memory(capsys):
    roomy = probe("cuda", 1000)
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + 300e6
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    try:
        tight = probe("cuda", 1000)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert "out of device memory" in capsys.readouterr().err
    np.testing.assert_allclose(tight.alignment, roomy.alignment, atol=1e-4)
