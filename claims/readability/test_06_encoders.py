from unittest import mock

import numpy as np
import pytest

from replication.harness.claim import claim
from replication.harness.tolerances import AtLeast

from .examples import kappa_by_definition
from .tiny import tiny_model, tiny_sentences

SOURCE = "Transformer models"


def train_tiny(rates, epochs):
    from replication.readability import finetuning

    train, validation = tiny_sentences(12), tiny_sentences(6, seed=1)
    return finetuning.fine_tune(tiny_model(layers=1), train, validation, rates, epochs, batch_size=6, seed=0)


def train_with_scores(scores, rates, epochs):
    """Dictate each epoch's validation QWK. Returns the result, and the weights as they stood at each epoch."""
    from replication.readability import encoders, finetuning

    snapshots = []

    def validate(model, *_):
        snapshots.append(encoders.weights_of(model))
        return scores[len(snapshots) - 1]

    with mock.patch.object(finetuning, "validate", validate):
        return train_tiny(rates, epochs), snapshots


def matching(weights, snapshots):
    return [i for i, other in enumerate(snapshots) if all(np.array_equal(weights[k], other[k]) for k in other)]


@claim("readability.encoders.checkpoint", kind="method", source=SOURCE, needs=["split", "encoder", "predictions"])
class TestCheckpoint:
    """The checkpoint kept is the one with the best validation QWK."""

    def test_any_best_epoch(self):
        for scores in ([0.9, 0.2, 0.5], [0.2, 0.9, 0.5], [-0.3, -0.2, -0.1]):
            tuned, snapshots = train_with_scores(scores, rates=[1e-3], epochs=3)
            assert matching(tuned.weights, snapshots) == [np.argmax(scores)], scores

    def test_this_run(self, readability, language, encoder, row):
        history = readability["encoder"]["history"]
        # These predictions come from the stored weights, loaded into a new model.
        kept = kappa_by_definition(
            readability["split"]["validation"]["level"], readability["predictions"]["validation"]
        )
        row.show({"validation QWK": kept})
        row.attach(f"Training ({row.name})", history)
        assert kept == pytest.approx(history["validation_qwk"].max(), abs=1e-9)


@claim("readability.encoders.learned", kind="control", source=SOURCE, needs=["split", "predictions"])
def test_learned(readability, language, encoder, row):
    """The encoder that is probed has learned the task: its test QWK is 0.6 or more, a floor that we set."""
    truth, predicted = readability["split"]["test"]["level"], readability["predictions"]["test"]
    row.compare(kappa_by_definition(truth, predicted), 0.6, AtLeast())
