"""Fine-tuning an encoder at one learning rate, and keeping the checkpoint with the best validation QWK."""

import time
from collections.abc import MutableMapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch
from transformers import PreTrainedModel

from replication.engine.progress import say, track
from replication.engine.tasks import Parts
from replication.studies.readability.neural import encoders
from replication.studies.readability.neural.backpropagation import Backpropagation
from replication.studies.readability.neural.encoders import Sentence
from replication.studies.readability.scoring import quadratic_kappa

Labelled = tuple[Sequence[Sentence], np.ndarray]
Weights = dict[str, np.ndarray]
History = list[dict[str, float]]

# A save writes 16 bytes for each parameter, so it waits until it protects many times its own cost.
WORK_SECONDS_PER_SAVED_PARAMETER = 3e-6


@dataclass(frozen=True)
class Tuned:
    weights: Weights
    history: pd.DataFrame  # rate, epoch, sentences, adam_steps, loss, validation_qwk, kept


def fine_tune(
    model: PreTrainedModel,
    train: Labelled,
    validation: Labelled,
    rate: float,
    epochs: int,
    batch_size: int,
    seed: int,
    mixed: bool = False,
    saved: MutableMapping[str, Parts] | None = None,
) -> Tuned:
    """Every rate sees the same batches. The earliest best checkpoint wins.

    Finished epochs go into `saved`, and a call that finds some there carries on after them.
    """
    best = encoders.weights_of(model)
    history: History = []
    optimizer = torch.optim.Adam(model.parameters(), lr=rate, fused=True)
    if saved is not None and (state := saved.get("training")) is not None:
        best, history = _resume(state, model, optimizer)
        del state  # a gigabyte at base size
    backpropagate = Backpropagation(model, mixed)
    last_save = time.monotonic()

    for epoch in range(len(history) + 1, epochs + 1):
        # An epoch's chance depends on no earlier epoch, so a resumed run draws what an unbroken one does.
        random = np.random.default_rng([seed, epoch])
        torch.manual_seed(random.integers(2**63))
        order = random.permutation(len(train[0]))
        batches = [order[start : start + batch_size] for start in range(0, len(order), batch_size)]
        loss = train_epoch(backpropagate, optimizer, train, batches, epoch)
        qwk = validate(model, validation)
        if all(qwk > earlier["validation_qwk"] for earlier in history):
            best = encoders.weights_of(model)
        steps = int(next(iter(optimizer.state.values()))["step"])
        seen = {"sentences": sum(map(len, batches)), "adam_steps": steps}
        history.append({"rate": rate, "epoch": epoch, **seen, "loss": loss, "validation_qwk": qwk})

        worth_saving = time.monotonic() - last_save > WORK_SECONDS_PER_SAVED_PARAMETER * model.num_parameters()
        if saved is not None and worth_saving and epoch < epochs:
            saved["training"] = _state(model, optimizer, best, history)
            last_save = time.monotonic()
        say(f"    rate {rate:g}, epoch {epoch} of {epochs}: loss {loss:.3f}, validation QWK {qwk:.3f}")
    table = pd.DataFrame(history)
    return Tuned(best, table.assign(kept=table.index == table["validation_qwk"].idxmax()))


def train_epoch(
    backpropagate: Backpropagation,
    optimizer: torch.optim.Optimizer,
    train: Labelled,
    batches: list[np.ndarray],
    epoch: int,
) -> float:
    sentences, levels = train
    backpropagate.model.train()
    total = torch.zeros((), device=backpropagate.model.device)
    for batch in track(batches, f"epoch {epoch}, steps"):
        total += len(batch) * backpropagate([sentences[i] for i in batch], levels[batch])
        optimizer.step()
    if not total.isfinite():
        raise FloatingPointError(f"the loss is not finite in epoch {epoch}; lower the rate")
    return total.item() / len(sentences)


def validate(model: PreTrainedModel, validation: Labelled) -> float:
    return quadratic_kappa(validation[1], encoders.predict(model, validation[0]))


def _state(model: PreTrainedModel, optimizer: torch.optim.Optimizer, best: Weights, history: History) -> Parts:
    moments = {
        f"{number} {name}": tensor.cpu().numpy()
        for number, tensors in optimizer.state_dict()["state"].items()
        for name, tensor in tensors.items()
    }
    return {"weights": encoders.weights_of(model), "adam": moments, "best": best, "history": history}


def _resume(state: Parts, model: PreTrainedModel, optimizer: torch.optim.Optimizer) -> tuple[Weights, History]:
    encoders.set_weights(model, state["weights"])
    moments: dict[int, dict[str, torch.Tensor]] = {}
    for key, array in state["adam"].items():
        number, name = key.split()
        moments.setdefault(int(number), {})[name] = torch.tensor(array)
    optimizer.load_state_dict(optimizer.state_dict() | {"state": moments})
    history = list(state["history"])
    say(f"    carrying on after {len(history)} finished epochs")
    return state["best"], history
