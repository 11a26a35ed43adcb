"""Training and storing only the embedding rows that a corpus uses.

Adam without weight decay never moves a row whose gradient is always zero, so nothing changes but the cost. Most of
XLM-R's parameters are such rows.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from transformers import PreTrainedModel

from replication.engine.tasks import Parts
from replication.studies.readability.neural import encoders
from replication.studies.readability.neural.encoders import Sentence

Weights = Mapping[str, np.ndarray]


def narrow(model: PreTrainedModel, sentences: Iterable[Sentence]) -> list[int]:
    """From now on the model reads only these sentences' tokens. Returns the rows that it keeps."""
    table = model.get_input_embeddings()
    assert isinstance(table, torch.nn.Embedding)
    used = sorted({model.config.pad_token_id}.union(*sentences))

    row_of = torch.full((len(table.weight),), -1, device=model.device)  # any other token is an error
    row_of[used] = torch.arange(len(used), device=model.device)
    table.weight = torch.nn.Parameter(table.weight.detach()[used])
    table.padding_idx = used.index(table.padding_idx) if table.padding_idx in used else None
    table.register_forward_pre_hook(lambda _table, ids: (row_of[ids[0]],))

    return used


def widen(weights: Weights, rows: Sequence[int], pretrained: PreTrainedModel) -> dict[str, np.ndarray]:
    """The weights at full size. The rows that were not trained are those of the model before it was narrowed."""
    table = pretrained.get_input_embeddings().get_parameter("weight")
    name = next(name for name, parameter in pretrained.named_parameters() if parameter is table)
    whole = table.detach().to("cpu", torch.float32, copy=True).numpy()
    whole[rows] = weights[name]
    return {**weights, name: whole}


def tuned_network(tuned: Parts, folder: Path, device: str) -> PreTrainedModel:
    """From what fine-tuning stored, and the pretrained encoder's folder."""
    weights = widen(tuned["weights"], tuned["rows"], encoders.read_pretrained(folder))
    return encoders.restore(tuned["config"], weights, device)
