"""Fine-tuning an encoder at each learning rate, and keeping the checkpoint with the best validation QWK."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch
from transformers import PreTrainedModel

from replication.readability import encoders
from replication.readability.encoders import Sentence
from replication.readability.scoring import quadratic_kappa
from replication.runtime.progress import say, track

Labelled = tuple[Sequence[Sentence], np.ndarray]

# What one more forward and backward pass costs, in tokens. On a GPU, padding is cheaper than any second pass.
PASS_COST = {"cpu": 64.0, "cuda": 1e9}


@dataclass(frozen=True)
class Tuned:
    weights: dict[str, np.ndarray]
    history: pd.DataFrame  # rate, epoch, sentences, adam_steps, loss, validation_qwk, kept


def fine_tune(
    model: PreTrainedModel,
    train: Labelled,
    validation: Labelled,
    rates: Sequence[float],
    epochs: int,
    batch_size: int,
    seed: int,
) -> Tuned:
    """Every rate starts from the same weights and sees the same batches. The earliest best checkpoint wins."""
    initial = best = encoders.weights_of(model)
    best_qwk, kept = -math.inf, 0
    history: list[dict[str, float]] = []
    for rate in rates:
        encoders.set_weights(model, initial)
        optimizer = torch.optim.Adam(model.parameters(), lr=rate, fused=True)
        torch.manual_seed(seed)
        random = np.random.default_rng(seed)
        for epoch in range(1, epochs + 1):
            label = f"rate {rate:g}, epoch {epoch} of {epochs}"
            order = random.permutation(len(train[0]))
            batches = [order[start : start + batch_size] for start in range(0, len(order), batch_size)]
            loss = train_epoch(model, optimizer, train, batches, label)
            qwk = validate(model, validation)
            say(f"    {label}: loss {loss:.3f}, validation QWK {qwk:.3f}")
            if qwk > best_qwk:
                best, best_qwk, kept = encoders.weights_of(model), qwk, len(history)
            steps = int(max(state["step"] for state in optimizer.state.values()))
            seen = {"sentences": sum(map(len, batches)), "adam_steps": steps}
            history.append({"rate": rate, "epoch": epoch, **seen, "loss": loss, "validation_qwk": qwk})
    return Tuned(best, pd.DataFrame(history).assign(kept=np.arange(len(history)) == kept))


def train_epoch(
    model: PreTrainedModel,
    optimizer: torch.optim.Optimizer,
    train: Labelled,
    batches: list[np.ndarray],
    label: str,
) -> float:
    sentences, levels = train
    model.train()
    total = torch.zeros((), device=model.device)
    for batch in track(batches, f"{label}, steps"):
        optimizer.zero_grad()
        total += len(batch) * backpropagate(model, [sentences[i] for i in batch], levels[batch])
        optimizer.step()
    if not total.isfinite():
        raise FloatingPointError(f"the loss is not finite at {label}; lower the rate")
    return total.item() / len(sentences)


def backpropagate(model: PreTrainedModel, sentences: Sequence[Sentence], levels: np.ndarray) -> torch.Tensor:
    """The gradient of the batch's mean cross-entropy, summed over groups of like length to save padding."""
    total = torch.zeros((), device=model.device)
    for group in _cheapest_groups([len(sentence) for sentence in sentences], PASS_COST[model.device.type]):
        logits = encoders.forward(model, [sentences[i] for i in group]).logits
        targets = torch.as_tensor(levels[group], device=model.device)
        loss = torch.nn.functional.cross_entropy(logits, targets, reduction="sum") / len(sentences)
        torch.autograd.backward(loss)
        total += loss.detach()
    return total


def validate(model: PreTrainedModel, validation: Labelled) -> float:
    return quadratic_kappa(validation[1], encoders.predict(model, validation[0]))


def _cheapest_groups(lengths: Sequence[int], pass_cost: float) -> list[list[int]]:
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    best: list[tuple[float, list[list[int]]]] = [(0.0, [])]  # for the k shortest sentences
    for end in range(1, len(order) + 1):
        width = lengths[order[end - 1]]
        best.append(
            min(
                (cost + pass_cost + width * (end - start), [*groups, order[start:end]])
                for start, (cost, groups) in enumerate(best)
            )
        )
    return best[-1][1]
