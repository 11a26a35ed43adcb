import numpy as np
import pandas as pd
import pytest
from hypothesis import given

from replication.harness.claim import claim

from .examples import seeds
from .nudging import probability_slope
from .paper import LEVELS
from .tiny import ARCHITECTURES, tiny_model, tiny_sentences
from .tuned import tuned_model

SOURCE = "TCAV"


@claim(
    "readability.tcav.derivative",
    kind="method",
    source=SOURCE,
    needs=["encoder", "tokens", "split", "gradients", "tcav"],
)
class TestDerivative:
    """Sensitivity is the derivative of the class probability along the CAV."""

    def check(self, model, sentence, level, layer, gradient, direction):
        slope, p = probability_slope(model, sentence, level, layer, direction)
        # The study differentiates the log-odds. That is the probability's derivative over p(1-p), which
        # is positive, so the signs agree; and it does not vanish when the softmax saturates.
        assert gradient @ direction == pytest.approx(slope / (p * (1 - p)), abs=1e-3 * float(np.linalg.norm(gradient)))

    @pytest.mark.parametrize("architecture", ARCHITECTURES)
    def test_finite_differences(self, architecture):
        from replication.readability import probing

        sentences, levels = tiny_sentences(6)
        gradients = probing.gradients(tiny_model(architecture), sentences, levels)
        exact = tiny_model(architecture).double()
        random = np.random.default_rng(0)
        for layer, example in np.ndindex(gradients.shape[:2]):
            direction = random.normal(size=gradients.shape[2])
            direction /= np.linalg.norm(direction)
            self.check(exact, sentences[example], levels[example], layer, gradients[layer, example], direction)

    def test_saturated_softmax(self):
        from replication.readability import probing

        sentences, _ = tiny_sentences(6)
        model, levels = tiny_model(), np.zeros(6, dtype=int)
        unsure = probing.gradients(model, sentences, levels)
        # Raising one logit by a constant leaves the direction of its probability's gradient as it was.
        model.classifier.bias.data[0] += 60
        np.testing.assert_allclose(probing.gradients(model, sentences, levels), unsure, atol=1e-4)

    def test_this_run(self, readability, language, encoder):
        model = tuned_model(readability).double()
        sentences, levels = readability["tokens"]["test"], readability["split"]["test"]["level"].to_numpy()
        gradients, cavs = readability["gradients"]["gradients"], readability["tcav"]["first_cavs"]
        for layer in range(len(gradients)):
            example, concept = layer * len(sentences) // len(gradients), layer % len(cavs)
            gradient = gradients[layer, example]
            self.check(model, sentences[example], levels[example], layer, gradient, cavs[concept, layer])


@claim("readability.tcav.score", kind="method", source=SOURCE, needs=["split", "borda", "gradients", "tcav"])
class TestScore:
    """The score is the share of positive sensitivities, between 0 and 1."""

    @given(seeds)
    def test_any_gradients(self, seed):
        import torch

        from replication.readability import tcav

        random = np.random.default_rng(seed)
        # Small integers, so that some sensitivities are exactly 0 and must not count.
        gradients, cavs = (
            random.integers(-2, 3, (30, 4)).astype(float),
            random.integers(-2, 3, (5, 4)).astype(float),
        )
        levels = random.permutation(np.arange(30) % len(LEVELS))
        scores = tcav.score(*map(torch.as_tensor, (cavs, gradients, levels)), len(LEVELS))
        for level, repeat in np.ndindex(scores.shape):
            signs = [np.dot(gradient, cavs[repeat]) > 0 for gradient in gradients[levels == level]]
            assert scores[level, repeat].item() == pytest.approx(sum(signs) / len(signs))

    def test_this_run(self, readability, language, encoder, row):
        scores, cavs = readability["tcav"]["scores"], readability["tcav"]["first_cavs"]
        gradients, levels = (
            readability["gradients"]["gradients"],
            readability["split"]["test"]["level"].to_numpy(),
        )
        row.show(dict(zip(["concepts", "levels", "layers", "random sets"], scores.shape, strict=True)))
        means = pd.DataFrame(
            scores.mean(axis=-1).reshape(-1, scores.shape[2]),
            index=pd.MultiIndex.from_product(
                [readability["borda"]["concepts"]["concept"], LEVELS], names=["concept", "level"]
            ),
            columns=range(1, scores.shape[2] + 1),
        )
        row.attach(f"Mean TCAV score by layer ({row.name})", means.round(3).reset_index())

        assert ((scores >= 0) & (scores <= 1)).all()
        for concept, level, layer in np.ndindex(scores.shape[:3]):
            own = gradients[layer, levels == level]
            sensitivities = own @ cavs[concept, layer] / np.linalg.norm(own, axis=1)
            # A sensitivity within rounding of 0 may fall on either side.
            low, high = np.mean(sensitivities > 1e-6), np.mean(sensitivities > -1e-6)
            assert low - 1e-9 <= scores[concept, level, layer, 0] <= high + 1e-9, (concept, level, layer)
