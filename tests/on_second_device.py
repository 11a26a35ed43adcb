"""The neural steps' placement of tensors. test_emulated_cuda.py runs this file in a process of its own."""

import numpy as np
import pytest
import torch

from claims.readability.tiny import ARCHITECTURES, tiny_model, tiny_sentences
from replication.engine.devices import NO_GRAPHS
from replication.studies.readability.concepts import cav, concept_sets, tcav
from replication.studies.readability.neural import encoders, finetuning, probing, vocabulary
from replication.studies.readability.neural.backpropagation import Backpropagation

from .emulated_graphs import emulated_graphs
from .second_device import NAME, waits

SENTENCES, LEVELS = LABELLED = tiny_sentences(20)
NO_DROPOUT = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}

for sizes in (cav.GATHERED_AT_A_TIME, cav.SOLVED_AT_A_TIME, tcav.CAVS_AT_A_TIME, encoders.TOKENS_PER_BATCH):
    sizes[NAME] = sizes["cuda"]


def model_on(device, architecture="bert"):
    model = tiny_model(architecture, layers=2, **NO_DROPOUT)
    return encoders.restore(encoders.config_of(model), encoders.weights_of(model), device)


def test_the_device_refuses_what_cuda_refuses():
    with pytest.raises(RuntimeError, match="two devices"):
        torch.ones(2, device=NAME) + torch.ones(2)
    with pytest.raises((RuntimeError, TypeError)):
        torch.ones(2, device=NAME).numpy()


@pytest.mark.parametrize(("concepts", "repeats"), [(3, 2), (1, 40)])
def test_tcav(concepts, repeats):
    random = np.random.default_rng(0)
    activations, gradients = (random.normal(size=(2, count, 24)).astype(np.float32) for count in (100, 30))
    sets = concept_sets.draw_all(concept_sets.placebo_values("any", concepts, 100), 10, repeats, True, seed=0)
    ours, cpu = (tcav.probe(activations, gradients, np.arange(30) % 3, 3, sets, 1.0, 0.2, on) for on in (NAME, "cpu"))
    np.testing.assert_allclose(ours.alignment, cpu.alignment, atol=1e-4)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_predictions_activations_and_gradients(architecture):
    ours, cpu = (model_on(device, architecture) for device in (NAME, "cpu"))
    for read in (encoders.predict, probing.activations, lambda *given: probing.gradients(*given, LEVELS)):
        np.testing.assert_allclose(read(ours, SENTENCES), read(cpu, SENTENCES), atol=1e-4)


@pytest.mark.parametrize(("architecture", "no_graphs"), [("bert", ""), ("bert", "1"), ("mpnet", "")])
def test_fine_tuning(monkeypatch, architecture, no_graphs):
    def losses(device):
        vocabulary.narrow(model := model_on(device, architecture), SENTENCES)
        return finetuning.fine_tune(model, LABELLED, LABELLED, 1e-3, 2, 8, seed=0).history["loss"]

    monkeypatch.setenv(NO_GRAPHS, no_graphs)
    with emulated_graphs(NAME):
        np.testing.assert_allclose(losses(NAME), losses("cpu"), rtol=1e-3)


def test_the_host_waits_for_the_device_once_an_epoch_and_not_at_each_step():
    def waits_in(steps):
        waits.clear()
        finetuning.train_epoch(backpropagate, optimizer, LABELLED, [np.arange(8)] * steps, 1)
        return waits.total()

    with emulated_graphs(NAME):
        backpropagate = Backpropagation(model := model_on(NAME), mixed=False)
        optimizer = torch.optim.Adam(model.parameters(), fused=True)
        waits_in(1)
        assert waits_in(4) == waits_in(1) > 0
