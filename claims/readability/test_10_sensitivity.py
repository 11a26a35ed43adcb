import numpy as np
import pandas as pd
import pytest
from hypothesis import given

from replication import claim
from replication.studies.readability.neural import steps

from .examples import seeds
from .nudging import probability_slope
from .paper import LEVELS, PAPER
from .scopes import each_encoder
from .tiny import ARCHITECTURES, VOCABULARY, save_tiny_tokenizer, tiny_model, tiny_sentences
from .tuned import tuned_model

SOURCE = "TCAV"
LIMIT = PAPER["encoders"]["input_limit"]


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
        from replication.studies.readability.neural import probing

        sentences, levels = tiny_sentences(6)
        gradients = probing.gradients(tiny_model(architecture), sentences, levels)
        exact = tiny_model(architecture).double()
        random = np.random.default_rng(0)
        for layer, example in np.ndindex(gradients.shape[:2]):
            direction = random.normal(size=gradients.shape[2])
            direction /= np.linalg.norm(direction)
            self.check(exact, sentences[example], levels[example], layer, gradients[layer, example], direction)

    def test_saturated_softmax(self):
        from replication.studies.readability.neural import probing

        sentences, _ = tiny_sentences(6)
        model, levels = tiny_model(), np.zeros(6, dtype=int)
        unsure = probing.gradients(model, sentences, levels)
        # Raising one logit by a constant leaves the direction of its probability's gradient as it was.
        model.classifier.bias.data[0] += 60
        np.testing.assert_allclose(probing.gradients(model, sentences, levels), unsure, atol=1e-4)

    @each_encoder
    def test_this_run(self, readability):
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

        from replication.studies.readability.concepts import tcav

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

    @each_encoder
    def test_this_run(self, readability, row):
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


@claim(
    "readability.tcav.test-pool",
    kind="method",
    checks=["gradients"],
    source=SOURCE,
    needs=["split", "encoder", "tokens", "predictions", "gradients"],
)
class TestTestPool:
    """Sensitivities are taken on the test examples whose true level is that class."""

    def check(self, model, sentences, levels, predicted, gradients):
        assert gradients.shape[1] == len(sentences)
        # A misjudged sentence tells the true level from the predicted one.
        for example in np.argsort(predicted == levels, kind="stable")[:3]:
            gradient = gradients[-1, example]
            length = float(np.linalg.norm(gradient))
            slope, p = probability_slope(model, sentences[example], levels[example], -1, gradient / length)
            assert slope / (p * (1 - p)) == pytest.approx(length, rel=1e-2)

    def test_a_model_that_errs(self, tmp_path):
        from replication.studies.readability.neural import encoders

        model, parts = tiny_model(), {part: tiny_sentences(12, seed) for seed, part in enumerate(PAPER["split"])}
        tokens = {part: sentences for part, (sentences, _) in parts.items()}
        split = {part: pd.DataFrame({"level": levels}) for part, (_, levels) in parts.items()}
        stored = {"config": encoders.config_of(model), "weights": encoders.weights_of(model), "rows": range(VOCABULARY)}
        model.save_pretrained(tmp_path)
        gradients = steps.gradients(stored, tokens, split, tmp_path, "cpu")["gradients"]
        self.check(tiny_model().double(), *parts["test"], encoders.predict(model, tokens["test"]), gradients)

    @each_encoder
    def test_this_run(self, readability):
        levels, predicted = readability["split"]["test"]["level"].to_numpy(), readability["predictions"]["test"]
        model = tuned_model(readability).double()
        self.check(model, readability["tokens"]["test"], levels, predicted, readability["gradients"]["gradients"])


@claim("readability.tcav.length", kind="method", source=SOURCE, needs=["tokens", "pool-tokens"])
class TestLength:
    """Probing reads up to 512 tokens."""

    @pytest.mark.parametrize("architecture", ARCHITECTURES)
    def test_the_last_token_counts(self, architecture, protocol, tmp_path):
        from replication.studies.readability.neural import encoders, probing

        save_tiny_tokenizer(tmp_path)
        # With the two special tokens, word 510 is the last that fits.
        texts = ["w0 " * 600, "w0 " * (LIMIT - 3) + "w1 " * 50, "w0 " * (LIMIT - 2) + "w1 " * 50]
        sentences, _ = encoders.tokenize(tmp_path, texts, protocol["encoders.max_tokens"])
        plain, inside, outside = (probing.activations(tiny_model(architecture), [each]) for each in sentences)
        assert not np.array_equal(plain, inside)
        assert np.array_equal(plain, outside)

    @each_encoder
    def test_this_run(self, readability):
        for tokens, part in ((readability["tokens"], "test"), (readability["pool-tokens"], "sentences")):
            assert [len(each) for each in tokens[part]] == np.minimum(tokens["lengths"][part], LIMIT).tolist()
