"""The real capture, replay and device placement, on two stand-ins for CUDA that need only a CPU."""

import subprocess
import sys
from pathlib import Path

import pytest
import torch

from claims.readability.tiny import tiny_model, tiny_sentences
from replication import Deviation
from replication.studies.readability.neural import packing, vocabulary
from replication.studies.readability.neural.backpropagation import Backpropagation

from .emulated_graphs import emulated_graphs
from .test_gpu import assert_graphs_follow_the_cpu


@pytest.mark.parametrize("architecture", sorted(packing.PACKABLE))
@pytest.mark.parametrize("mixed", [False, True])
def test_graphs_follow_new_batches_and_new_weights(architecture, mixed):
    assert_graphs_follow_the_cpu(architecture, mixed, "cpu", emulated_graphs)


def test_every_replay_draws_new_dropout_masks_from_the_seed():
    def losses():
        torch.manual_seed(0)
        return [backpropagate(*batch).item() for _ in range(3)]

    model, batch = tiny_model(layers=1).train(), tiny_sentences(16)
    vocabulary.narrow(model, batch[0])
    with emulated_graphs():
        backpropagate = Backpropagation(model, mixed=False)
        first = losses()
        assert (len(set(first)), losses()) == (3, first)


@pytest.mark.parametrize(
    ("target", "old", "new", "error"),
    [
        ("packing:logits", "MASKED", "MASKED + batch.ids.min().item()", RuntimeError),
        ("packing:logits", "return result", "return result * torch.tensor([1.0])", RuntimeError),
        ("backpropagation:Backpropagation._replay", "fixed.copy_(new, non_blocking=True)", "pass", AssertionError),
    ],
    ids=["a value read on the host", "a constant from the host", "stale inputs"],
)
def test_the_emulator_catches(target, old, new, error):
    wrong = Deviation("wrong", f"replication.studies.readability.neural.{target}", old, new)
    with wrong.planted(), pytest.raises(error):
        assert_graphs_follow_the_cpu("bert", False, "cpu", emulated_graphs)


def test_every_tensor_is_on_its_device():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        Path(__file__).with_name("on_second_device.py"),
    ]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
