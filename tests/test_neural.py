"""The speed-ups of the neural steps change no result."""

import copy
import dataclasses
import re
import weakref
from unittest import mock

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from claims.readability.tiny import VOCABULARY, tiny_model, tiny_sentences
from replication.engine import progress
from replication.studies.readability.concepts import cav, concept_sets, tcav
from replication.studies.readability.neural import dropout, encoders, finetuning, linear, packing, probing, vocabulary
from replication.studies.readability.neural.backpropagation import Backpropagation

TRAIN, VALIDATION = tiny_sentences(20), tiny_sentences(12, seed=1)


def tune(model, **options):
    return finetuning.fine_tune(model, TRAIN, VALIDATION, 1e-2, 6, 8, seed=0, **options)


def probing_job():
    random = np.random.default_rng(0)
    activations, gradients = (random.normal(size=(2, count, 24)).astype(np.float32) for count in (100, 30))
    sets = np.stack([concept_sets.draw(np.arange(10) + 10 * k, 100, 4, True, random) for k in range(3)])
    return activations, gradients, np.arange(30) % 3, 3, sets, 1.0, 0.2, "cpu"


@pytest.mark.parametrize("architecture", sorted(packing.PACKABLE))
@settings(max_examples=10)
@given(st.lists(st.lists(st.integers(0, VOCABULARY - 1), min_size=1, max_size=30), min_size=1, max_size=9))
def test_a_packed_sentence_has_the_logits_that_it_has_alone(architecture, sentences):
    model = tiny_model(architecture)
    alone = torch.cat([model(input_ids=torch.tensor([sentence])).logits for sentence in sentences])
    torch.testing.assert_close(packing.logits(model, packing.pack(model, sentences)), alone, atol=1e-4, rtol=0)


def test_packing_leaves_little_padding():
    sentences = [[5] * length for length in (60, 8, 12, 31, 17, 22, 9, 40, 15, 26, 11, 19, 14, 35, 7, 24)]
    assert (packing.pack(tiny_model(), sentences).owners < 0).float().mean() < 0.05


@pytest.mark.parametrize("architecture", ["distilbert", "mpnet"])
def test_an_architecture_that_cannot_be_packed_is_padded(architecture):
    ours, plain = tiny_model(architecture), tiny_model(architecture)
    Backpropagation(ours, mixed=False)(*TRAIN)
    logits = torch.cat([plain(input_ids=torch.tensor([sentence])).logits for sentence in TRAIN[0]])
    torch.nn.functional.cross_entropy(logits, torch.tensor(TRAIN[1])).backward()
    for one, other in zip(ours.parameters(), plain.parameters(), strict=True):
        torch.testing.assert_close(one.grad, other.grad, atol=1e-4, rtol=1e-3)


def test_mixed_precision_moves_the_loss_only_a_little():
    plain, mixed = (Backpropagation(tiny_model(), each)(*TRAIN).item() for each in (False, True))
    assert mixed != plain
    assert mixed == pytest.approx(plain, rel=0.02)


@pytest.mark.parametrize("rate", [0.1, 0.5])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_our_dropout_drops_independently_at_its_rate_and_keeps_the_mean(rate, dtype):
    torch.manual_seed(0)
    states = torch.ones(250_001, 4, dtype=dtype, requires_grad=True)  # a row is one random number
    output = dropout.dropout(states, rate)
    is_dropped = (output == 0).double()
    np.testing.assert_allclose(is_dropped.mean(0), rate, atol=0.004)
    np.testing.assert_allclose(torch.corrcoef(is_dropped.T), np.eye(4), atol=0.008)
    assert output.max().item() == pytest.approx(1 / (1 - rate), rel=max(torch.finfo(dtype).eps, 1e-4))
    assert torch.equal(*torch.autograd.grad(output.sum(), states), output)
    assert torch.equal(dropout.dropout(states, rate, training=False), states)


def test_a_training_step_has_every_dropout_of_the_plain_model():
    plain = tiny_model().train()
    plain.set_attn_implementation("eager")
    with mock.patch("torch.nn.functional.dropout", wraps=torch.nn.functional.dropout) as theirs:
        encoders.forward(plain, TRAIN[0])
    with mock.patch.object(dropout, "dropout", wraps=dropout.dropout) as ours:
        Backpropagation(tiny_model().train(), mixed=False)(*TRAIN)
    assert ours.call_count == theirs.call_count > 0


@pytest.mark.parametrize("shape", [(200, 24), (5, 40, 24), (3, 24)])
def test_a_linear_layer_through_onednn_is_the_same_layer(shape):
    ours, plain = linear.Linear(24, 7), torch.nn.Linear(24, 7)
    plain.load_state_dict(ours.state_dict())
    states = torch.randn(shape, generator=torch.Generator().manual_seed(0), requires_grad=True)
    one, other = (
        [output := layer(states), *torch.autograd.grad(output.square().mean(), [states, *layer.parameters()])]
        for layer in (ours, plain)
    )
    torch.testing.assert_close(one, other)
    assert output.shape == (*shape[:-1], 7)


@pytest.mark.parametrize("architecture", ["bert", "xlm-roberta"])
def test_training_the_used_rows_is_training_the_whole_table(architecture):
    narrowed = tiny_model(architecture, layers=1)
    rows = vocabulary.narrow(narrowed, TRAIN[0] + VALIDATION[0])
    assert len(narrowed.get_input_embeddings().weight) < VOCABULARY
    ours = vocabulary.widen(tune(narrowed).weights, rows, tiny_model(architecture, layers=1))
    whole = tune(tiny_model(architecture, layers=1)).weights
    assert ours.keys() == whole.keys()
    for name in whole:
        np.testing.assert_allclose(ours[name], whole[name], atol=1e-6, err_msg=name)


class Interrupting(dict):
    """Stops the step after every save."""

    def __setitem__(self, name, parts):
        super().__setitem__(name, parts)
        raise KeyboardInterrupt

    def finish(self, step):
        for attempt in range(1, 20):
            try:
                return step(saved=self), attempt
            except KeyboardInterrupt:
                pass
        pytest.fail("the step makes no progress")


def test_fine_tuning_resumes_after_any_epoch(monkeypatch):
    monkeypatch.setattr(finetuning, "WORK_SECONDS_PER_SAVED_PARAMETER", 0)
    unbroken = tune(tiny_model(layers=1))
    resumed, attempts = Interrupting().finish(lambda saved: tune(tiny_model(layers=1), saved=saved))
    assert attempts == len(unbroken.history)
    pd.testing.assert_frame_equal(resumed.history, unbroken.history, check_exact=True)
    np.testing.assert_equal(resumed.weights, unbroken.weights)


def test_a_resumed_training_does_not_hold_on_to_what_it_read(monkeypatch):
    """At base size that is a gigabyte."""
    read, held = [], []

    class OnDisk(dict):
        def __setitem__(self, name, state):
            super().__setitem__(name, copy.deepcopy(state))

        def get(self, name):
            if state := copy.deepcopy(super().get(name)):
                read.extend(weakref.ref(array) for part in ("weights", "adam") for array in state[part].values())
            return state

    monkeypatch.setattr(finetuning, "WORK_SECONDS_PER_SAVED_PARAMETER", 0)
    tune(tiny_model(layers=1), saved=(saved := OnDisk()))
    monkeypatch.setattr(finetuning, "validate", lambda *_: held.append(sum(each() is not None for each in read)) or 0)
    tune(tiny_model(layers=1), saved=saved)
    assert read
    assert held == [0]


def test_the_time_left_allows_for_the_longest_sentences_going_first(monkeypatch, capsys):
    seconds, forward = [], encoders.forward

    def a_second_a_token(model, batch, **options):
        seconds.extend(map(len, batch))
        return forward(model, batch, **options)

    monkeypatch.setattr(encoders, "forward", a_second_a_token)
    monkeypatch.setattr(progress, "time", mock.Mock(monotonic=lambda: sum(seconds)))
    monkeypatch.setitem(encoders.TOKENS_PER_BATCH, "cpu", 30)
    probing.activations(tiny_model(), [[5] * 3] * 20 + [[5] * 30] * 2)
    assert re.findall(r"about (\d+) s left", capsys.readouterr().err) == ["90", "60", "30"]


def test_probing_resumes_after_any_concept(monkeypatch):
    together = tcav.probe(*probing_job())
    monkeypatch.setattr(tcav, "SETS_PER_SAVE", 1)
    resumed, attempts = Interrupting().finish(lambda saved: tcav.probe(*probing_job(), saved=saved))
    assert attempts == 4
    np.testing.assert_equal(dataclasses.asdict(resumed), dataclasses.asdict(tcav.probe(*probing_job())))
    np.testing.assert_allclose(resumed.alignment, together.alignment, atol=1e-4)


def running_out(module, name, most):
    """The function's second argument is its batch."""
    real = getattr(module, name)

    def limited(first, batch, *rest, **options):
        if len(batch) > most:
            raise torch.OutOfMemoryError
        return real(first, batch, *rest, **options)

    return mock.patch.object(module, name, limited)


def test_batches_shrink_when_memory_runs_out():
    gradients, probed = probing.gradients(tiny_model(), *TRAIN), tcav.probe(*probing_job())
    with running_out(encoders, "forward", 3), running_out(cav, "fit_and_test", 5):
        np.testing.assert_allclose(probing.gradients(tiny_model(), *TRAIN), gradients, atol=1e-4)
        np.testing.assert_allclose(tcav.probe(*probing_job()).alignment, probed.alignment, atol=1e-4)
    with running_out(encoders, "forward", 0), pytest.raises(torch.OutOfMemoryError):
        probing.activations(tiny_model(), TRAIN[0])


@given(
    st.integers(0, 2**32 - 1),
    st.sampled_from([1e-3, 1.0, 1e3]),
    st.sampled_from([1, 4, 300]),
    st.sampled_from([0.01, 1, 10]),
    st.sampled_from([0, 30]),
)
def test_the_solver_on_flat_far_and_repeated_states(seed, c, rank, spread, offset):
    random = np.random.default_rng(seed)
    pool = spread * (random.normal(size=(60, rank)) @ random.normal(size=(rank, 32))) / rank**0.5
    rows = random.integers(0, 60, 80)
    (ours,), _ = cav.fit_and_test(torch.tensor(pool + offset), torch.tensor(rows).view(1, 2, 40), c, 0)
    model = LogisticRegression(C=c, solver="newton-cholesky", tol=1e-12).fit(pool[rows], np.repeat([1, 0], 40))
    assert ours.numpy() @ model.coef_[0] / np.linalg.norm(model.coef_) > 0.9999


@pytest.mark.parametrize("size", [100, 300], ids=["the whole pool's", "the concept's"])
def test_repeats_that_share_products_give_the_cavs_that_each_gives_alone(size):
    random = np.random.default_rng(0)
    pool = torch.tensor(random.normal(size=(size, 50)))
    sets = torch.tensor(concept_sets.draw(np.arange(20), size, 60, False, random))
    alone = map(torch.cat, zip(*(cav.fit_and_test(pool, each[None], 1.0, 0.2) for each in sets), strict=True))
    torch.testing.assert_close(list(cav.fit_and_test(pool, sets, 1.0, 0.2)), list(alone), atol=1e-4, rtol=0)


def test_equal_states_give_no_direction():
    cavs, _ = cav.fit_and_test(torch.ones(20, 8), torch.arange(20).view(1, 2, 10), 1.0, 0.2)
    assert not cavs.any()
