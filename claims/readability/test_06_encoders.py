from unittest import mock

import numpy as np
import pandas as pd
import pytest

from replication import claim
from replication.engine.errors import Unavailable
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly
from replication.studies.readability.neural import steps as neural

from ..sampling import spread_over
from .examples import kappa_by_definition, scores_by_definition
from .paper import ENCODERS, LANGUAGE_NAMES, LANGUAGES, LEVELS, PAPER
from .scopes import as_assumed, each_encoder
from .tiny import ARCHITECTURES, save_tiny_tokenizer, tiny_model, tiny_sentences
from .tuned import tuned_model
from .wiring import ancestors, paper_tasks

SOURCE = "Transformer models"
STATED = PAPER["encoders"]
SENTENCES, BATCH = 12, 6


def train_tiny(rate, epochs, model=None):
    from replication.studies.readability.neural import finetuning

    train, validation = tiny_sentences(SENTENCES), tiny_sentences(6, seed=1)
    return finetuning.fine_tune(model or tiny_model(layers=1), train, validation, rate, epochs, BATCH, seed=0)


def observed_steps(rate, epochs):
    """The class and options of the optimizer at every step that any optimizer takes."""
    from torch.optim.optimizer import register_optimizer_step_pre_hook

    steps = []

    def record(optimizer, *_):
        (group,) = optimizer.param_groups
        steps.append(group | {"class": type(optimizer).__name__})

    with register_optimizer_step_pre_hook(record):
        train_tiny(rate, epochs)
    return steps


def train_with_scores(scores, rate, epochs):
    """Dictate each epoch's validation QWK. Returns the result, and the weights as they stood at each epoch."""
    from replication.studies.readability.neural import encoders, finetuning

    snapshots = []

    def validate(model, *_):
        snapshots.append(encoders.weights_of(model))
        return scores[len(snapshots) - 1]

    with mock.patch.object(finetuning, "validate", validate):
        return train_tiny(rate, epochs), snapshots


def matching(weights, snapshots):
    return [i for i, other in enumerate(snapshots) if all(np.array_equal(weights[k], other[k]) for k in other)]


@claim(
    "readability.encoders.models",
    kind="method",
    checks=["tokens", "tuning"],
    source=SOURCE,
    needs=["split", "tokens", "encoder"],
)
class TestModels:
    """XLM-R base and one encoder for the language are fine-tuned apart, per language."""

    def test_ten_separate_jobs(self):
        tasks = paper_tasks("encoder")
        assert [tuple(task.scope.values()) for task in tasks] == [(one, role) for one in LANGUAGES for role in ENCODERS]
        for task in tasks:
            assert all(earlier.within(task.scope) and earlier.step != task.step for earlier in ancestors(task))

    @each_encoder
    def test_this_run(self, readability, row):
        from transformers import AutoModel

        language, encoder = row.scope["language"], row.scope["encoder"]
        folder = readability.resource("tokens", "model")
        row.show(model=row.assumed(f"readability.encoders.models.{language if encoder == 'specific' else encoder}"))
        if not row.departs("readability.encoders.models"):
            names = STATED["specific"][language] if encoder == "specific" else STATED[encoder]
            assert any(name in str(folder) for name in names)
        before, after = (
            model.encoder.layer[0].intermediate.dense.weight.detach().double().numpy().ravel()
            for model in (AutoModel.from_pretrained(folder), tuned_model(readability).base_model)
        )
        assert not np.array_equal(before, after), "the encoder was frozen"
        assert np.corrcoef(before, after)[0, 1] > 0.5, "the encoder did not start from this checkpoint"


@claim(
    "readability.encoders.tokens",
    kind="method",
    source=SOURCE,
    needs=["split", "pool", "tokens", "pool-tokens"],
)
@each_encoder
def test_tokens(readability, row):
    """Each row's tokens are those that the encoder's own tokenizer gives for its text."""
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(readability.resource("tokens", "model"))
    for texts, made in [("split", "tokens"), ("pool", "pool-tokens")]:
        for part, rows in readability[texts].items():
            ids, read = readability[made][part], as_assumed(row, "encoders", rows["text"])
            assert len(ids) == len(rows)
            for at in spread_over(rows):
                cut = tokenizer(read[at], truncation=True, max_length=STATED["input_limit"])
                assert ids[at] == cut["input_ids"], (part, at)


@claim("readability.encoders.measured", kind="method", source="TCAV", checks=["architecture", "lengths"])
class TestMeasured:
    """We read an encoder's layers and input limit off its configuration, and count tokens before any cut, and the
    unknown ones by level."""

    @pytest.mark.parametrize(("architecture", "limit"), [("bert", 520), ("xlm-roberta", 518)])
    def test_architecture(self, architecture, limit, tmp_path):
        tiny_model(architecture).config.save_pretrained(tmp_path)
        assert neural.architecture(tmp_path) == {"layers": 3, "input_limit": limit}

    def test_lengths(self, tmp_path):
        save_tiny_tokenizer(tmp_path)
        split = {
            "train": pd.DataFrame({"text": ["w0 strange", "w0"], "level": [1, 0]}),
            "test": pd.DataFrame({"text": ["w0 w0"], "level": [1]}),
        }
        pool = {"sentences": pd.DataFrame({"text": ["w1 " * 600, "w2"]})}
        found = neural.lengths(split, pool, tmp_path)
        assert (found["test"], found["pool"]) == ([4], [602, 3])
        assert found["unknown"].to_numpy().tolist() == [[0, 0, 1], [1, 1, 4]]


@claim(
    "readability.encoders.predictions",
    kind="method",
    source=SOURCE,
    needs=["split", "tokens", "encoder", "predictions"],
)
@each_encoder
def test_predictions(readability):
    """A prediction is the kept model's best level for that row, and the scores are those of the test split."""
    import torch

    model, made = tuned_model(readability), readability["predictions"]
    for part in ("validation", "test"):
        sentences, predicted = readability["tokens"][part], made[part]
        for at in spread_over(sentences, 4):
            with torch.no_grad():
                logits = model(input_ids=torch.tensor([sentences[at]])).logits[0]
            assert logits[predicted[at]] >= logits.max() - 1e-3, (part, at)
    assert made["scores"] == pytest.approx(scores_by_definition(readability["split"]["test"]["level"], made["test"]))


@claim("readability.encoders.head", kind="method", checks=["tuning"], source=SOURCE, needs=["tokens", "encoder"])
class TestHead:
    """A new six-way head reads the first token."""

    def check(self, model, sentence):
        import torch

        output = model(input_ids=torch.tensor([sentence]), output_hidden_states=True)
        assert output.logits.shape == (1, len(LEVELS))
        (slopes,) = torch.autograd.grad(output.logits[0, 0], output.hidden_states[-1])
        assert slopes[0].any(dim=1).tolist() == [True] + [False] * (len(sentence) - 1)

    @pytest.mark.parametrize("architecture", ARCHITECTURES)
    def test_a_checkpoint_that_has_a_head(self, architecture, tmp_path):
        from replication.studies.readability.neural import encoders

        tiny_model(architecture).save_pretrained(tmp_path)
        model = encoders.load_pretrained(tmp_path, len(LEVELS), seed=1, device="cpu")
        saved, loaded = encoders.weights_of(tiny_model(architecture)), encoders.weights_of(model)
        for name in (name for name in saved if name.endswith("weight")):
            assert np.array_equal(saved[name], loaded[name]) != name.startswith("classifier"), name
        self.check(model, tiny_sentences(1)[0][0])

    @each_encoder
    def test_this_run(self, readability):
        self.check(tuned_model(readability), readability["tokens"]["test"][0])


def the_papers_architecture(readability, row):
    architecture = readability["architecture"]
    if row.departs("readability.encoders.models"):
        raise Unavailable("Not testable on an encoder that we chose", "use the paper's in readability.encoders.models")
    return architecture


@claim("readability.encoders.layers", kind="result", source=SOURCE, needs=["architecture"])
@each_encoder
def test_layers(readability, row):
    """Every encoder has 12 layers."""
    row.compare(the_papers_architecture(readability, row)["layers"], STATED["layers"], Exactly())


@claim("readability.encoders.training", kind="method", checks=["tuning"], source=SOURCE, needs=["split", "rate-search"])
class TestTraining:
    """Training uses cross-entropy and Adam, and the paper profile runs 20 epochs."""

    def test_the_optimizers_steps(self, protocol):
        steps = observed_steps(1e-3, protocol["encoders.epochs"])
        assert len(steps) == STATED["epochs"] * SENTENCES // BATCH
        assert {(step["class"], step["weight_decay"], step["lr"]) for step in steps} == {("Adam", 0, 1e-3)}

    def test_dropout_is_on_for_training_and_off_for_validation(self):
        import torch

        model, seen = tiny_model(layers=1), set()
        model.classifier.register_forward_hook(lambda head, *_: seen.add((torch.is_grad_enabled(), head.training)))
        train_tiny(1e-3, epochs=2, model=model)
        assert seen == {(True, True), (False, False)}

    def test_no_gradient_is_carried_into_the_next_step(self):
        from replication.studies.readability.neural.backpropagation import Backpropagation

        backpropagate = Backpropagation(model := tiny_model(layers=1), mixed=False)
        once, twice = (backpropagate(*tiny_sentences(BATCH)) and model.classifier.weight.grad.clone() for _ in "12")
        np.testing.assert_allclose(twice, once, atol=1e-6)

    def test_batches_are_random_and_cover_the_split(self):
        from replication.studies.readability.neural import packing

        with mock.patch.object(packing, "pack", wraps=packing.pack) as pack:
            train_tiny(1e-3, epochs=4)
        batches = [sorted(call.args[1]) for call in pack.call_args_list]
        for first, second in zip(batches[::2], batches[1::2], strict=True):
            assert sorted(first + second) == sorted(tiny_sentences(SENTENCES)[0])
        # Length predicts the level, so batches of like length would be another method.
        widths = [(min(map(len, batch)), max(map(len, batch))) for batch in batches]
        assert any(a[0] < b[1] and b[0] < a[1] for a, b in zip(widths[::2], widths[1::2], strict=True))
        assert len({str(batch) for batch in batches}) > 2

    @pytest.mark.parametrize("architecture", ARCHITECTURES)
    def test_the_gradient_is_that_of_the_mean_cross_entropy(self, architecture):
        import torch

        from replication.studies.readability.neural.backpropagation import Backpropagation

        sentences, levels = tiny_sentences(BATCH)
        sentences[2] = sentences[2] * 20  # long enough for the others to share a row
        ours, plain = tiny_model(architecture), tiny_model(architecture)
        Backpropagation(ours, mixed=False)(sentences, levels)
        for sentence, level in zip(sentences, levels, strict=True):
            (-plain(input_ids=torch.tensor([sentence])).logits.log_softmax(-1)[0, level] / BATCH).backward()
        for one, other in zip(ours.parameters(), plain.parameters(), strict=True):
            np.testing.assert_allclose(one.grad, other.grad, atol=1e-4)

    @each_encoder
    def test_this_run(self, readability, row):
        history = readability["rate-search"]["history"]
        per_epoch = -(-len(readability["split"]["train"]) // row.assumed("readability.encoders.batch_size"))
        row.show({"epochs": history["epoch"].max(), "steps": history["adam_steps"].max()})
        assert (history["adam_steps"] == history["epoch"] * per_epoch).all()


@claim("readability.encoders.epochs", kind="method", checks=["tuning"], source=SOURCE, needs=["rate-search"])
@each_encoder
def test_epochs(readability, row):
    """This run trained for 20 epochs at each rate that it tried."""
    history = readability["rate-search"]["history"]
    if row.departs("readability.encoders.epochs"):
        raise Unavailable("The run does not train for the paper's 20 epochs", "set readability.encoders.epochs to 20")
    assert set(history.groupby("rate").size()) == {STATED["epochs"]}


@claim(
    "readability.encoders.rate-search",
    kind="method",
    checks=["rate-search", "encoder"],
    source=SOURCE,
    needs=["rate-search", "encoder"],
)
class TestRateSearch:
    """The rate is chosen from 1e-5, 1e-6 and 1e-7 by validation QWK."""

    def test_each_rate_starts_afresh(self):
        searches = paper_tasks("rate-search")
        assert len(searches) == len(LANGUAGES) * len(ENCODERS)
        for search in searches:
            assert [task.constants["rate"] for task in search.inputs.values()] == STATED["rates"]
            assert all(task.inputs.keys() == {"split", "tokens"} for task in search.inputs.values())

    def test_any_rate_can_win(self):
        rates = STATED["rates"]
        for winner, scores in zip(rates, np.eye(3), strict=True):
            tuned = {
                str(rate): {"history": pd.DataFrame({"rate": rate, "validation_qwk": [0.5, score, 0.2]})}
                for rate, score in zip(rates, scores, strict=True)
            }
            search = neural.rate_search(tuned)
            assert neural.encoder(search, tuned) is tuned[str(winner)]

    @each_encoder
    def test_this_run(self, readability, row):
        history = readability["rate-search"]["history"]
        assert history.loc[history["kept"], "validation_qwk"].tolist() == [history["validation_qwk"].max()]
        own = readability["encoder"]["history"]
        assert own[own["kept"]].to_dict("records") == history[history["kept"]].to_dict("records")
        if not (row.departs("readability.encoders.rates") or row.departs("readability.encoders.all_rates")):
            assert history["rate"].unique().tolist() == STATED["rates"]


@claim(
    "readability.encoders.checkpoint",
    kind="method",
    checks=["tuning"],
    source=SOURCE,
    needs=["split", "rate-search", "predictions"],
)
class TestCheckpoint:
    """The checkpoint kept is the one with the best validation QWK."""

    def test_any_best_epoch(self):
        for scores in ([0.9, 0.2, 0.5], [0.2, 0.9, 0.5], [-0.3, -0.2, -0.1]):
            tuned, snapshots = train_with_scores(scores, rate=1e-3, epochs=3)
            assert matching(tuned.weights, snapshots) == [np.argmax(scores)], scores

    @each_encoder
    def test_this_run(self, readability, row):
        history = readability["rate-search"]["history"]
        # These predictions come from the stored weights, loaded into a new model.
        kept = kappa_by_definition(
            readability["split"]["validation"]["level"], readability["predictions"]["validation"]
        )
        row.show({"validation QWK": kept})
        row.attach(f"Training ({row.name})", history)
        assert kept == pytest.approx(history["validation_qwk"].max(), abs=1e-9)


@claim("readability.encoders.rate-chosen", kind="result", source=SOURCE, needs=["rate-search"])
@each_encoder
def test_rate_chosen(readability, row):
    """The search picks 1e-5 in every language."""
    history = readability["rate-search"]["history"]
    if set(history["rate"]) != set(STATED["rates"]):
        remedy = f"set readability.encoders.rates to {STATED['rates']} and this encoder's all_rates to true"
        raise Unavailable("The run does not search the paper's three rates", remedy)
    row.show(best_qwk={f"{rate:g}": qwk for rate, qwk in history.groupby("rate")["validation_qwk"].max().items()})
    row.compare(history.loc[history["kept"], "rate"].item(), STATED["rate_chosen"], Exactly())


def texts_past_the_limit(rows):
    lead = f"The paper says that {STATED['input_limit']} tokens recover the full context of long sentences."
    own = sum(row.extra.get("longer_in_readme", 0) for row in rows)
    rest = "" if own else "Every sentence of ReadMe++ that we checked fits."
    return " ".join([lead, *(row.reason for row in differing(rows)), rest]).strip()


@claim(
    "readability.encoders.input-limit",
    kind="result",
    source="TCAV",
    needs=["architecture", "lengths", "whole-pool"],
    finding=texts_past_the_limit,
)
@each_encoder
def test_input_limit(readability, row):
    """512 tokens is each encoder's limit and covers even the longest sentences."""
    limit = the_papers_architecture(readability, row)["input_limit"]
    test, pool = (np.array(readability["lengths"][part]) for part in ("test", "pool"))
    added = readability["whole-pool"]["sentences"]["added"].to_numpy()
    row.show(longest=max(test.max(), pool.max()), probed_sentences=len(test) + len(pool))
    longer = (test > limit).sum() + (pool > limit).sum()
    row.show(longer_in_readme=longer - (pool[added] > limit).sum())
    in_words = (
        f"With the {row.scope['encoder']} encoder's tokenizer, {longer} of the {len(test) + len(pool):,} "
        f"{LANGUAGE_NAMES[row.scope['language']]} texts of the pool and the test split exceed its limit of {limit}."
    )
    stated = {"limit": STATED["input_limit"], "longer sentences": 0}
    row.compare({"limit": limit, "longer sentences": longer}, stated, Exactly(), in_words)
