"""Each layer's state at the first token, and the gradient there. Both are (layer, sentence, unit)."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from transformers import PreTrainedModel

from replication.engine.progress import track
from replication.studies.readability.neural import encoders
from replication.studies.readability.neural.encoders import Sentence


@torch.no_grad()
def activations(model: PreTrainedModel, sentences: Sequence[Sentence]) -> np.ndarray:
    return _first_token(model, sentences, "activations", lambda _batch, _logits, states: states)


def gradients(model: PreTrainedModel, sentences: Sequence[Sentence], levels: np.ndarray) -> np.ndarray:
    """For each sentence, the gradient of the log-odds of the given level."""

    def differentiate(batch: list[int], logits: torch.Tensor, states: Sequence[torch.Tensor]) -> Sequence[torch.Tensor]:
        return torch.autograd.grad(log_odds(logits, torch.as_tensor(levels[batch], device=logits.device)).sum(), states)

    return _first_token(model, sentences, "gradients", differentiate)


def log_odds(logits: torch.Tensor, levels: torch.Tensor) -> torch.Tensor:
    """Its gradient has the direction of the probability's, whose own signs go wrong when the softmax saturates."""
    own = levels[:, None]
    return logits.gather(1, own)[:, 0] - logits.scatter(1, own, -torch.inf).logsumexp(1)


def _first_token(
    model: PreTrainedModel,
    sentences: Sequence[Sentence],
    what: str,
    read: Callable[[list[int], torch.Tensor, Sequence[torch.Tensor]], Sequence[torch.Tensor]],
) -> np.ndarray:
    model.eval()
    result = np.empty((model.config.num_hidden_layers, len(sentences), model.config.hidden_size), np.float32)

    def read_batch(batch: list[int]) -> torch.Tensor:
        output = encoders.forward(model, [sentences[i] for i in batch], output_hidden_states=True)
        layers = read(batch, output.logits, output.hidden_states[1:])  # the first is the embeddings
        return torch.stack([layer[:, 0] for layer in layers])

    # Counted in tokens, since the longest sentences go first.
    lengths = np.array([len(sentence) for sentence in sentences])
    batches = encoders.in_batches(model, sentences, read_batch)
    for batch, states in track(batches, f"{what}, tokens", lengths.sum(), lambda done: lengths[done[0]].sum()):
        result[:, batch] = states.cpu().numpy()
    return result
