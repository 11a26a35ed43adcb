"""Training only the embedding rows that a corpus uses.

Adam without weight decay never moves a row whose gradient is always zero, so nothing changes but the cost. Most of
XLM-R's parameters are such rows.
"""

from collections.abc import Callable, Iterable, Mapping

import numpy as np
import torch
from transformers import PreTrainedModel

from replication.studies.readability.neural.encoders import Sentence

Widen = Callable[[Mapping[str, np.ndarray]], dict[str, np.ndarray]]


def narrow(model: PreTrainedModel, sentences: Iterable[Sentence]) -> Widen:
    """From now on the model reads only these sentences' tokens. The result puts its weights back to full size."""
    table = model.get_input_embeddings()
    assert isinstance(table, torch.nn.Embedding)
    name = next(name for name, parameter in model.named_parameters() if parameter is table.weight)
    whole = table.weight.detach().cpu().numpy()
    used = sorted({model.config.pad_token_id}.union(*sentences))

    row_of = torch.full((len(whole),), -1, device=model.device)  # any other token is an error
    row_of[used] = torch.arange(len(used), device=model.device)
    table.weight = torch.nn.Parameter(table.weight.detach()[used])
    table.padding_idx = used.index(table.padding_idx) if table.padding_idx in used else None
    table.register_forward_pre_hook(lambda _table, ids: (row_of[ids[0]],))

    def widen(weights: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
        whole[used] = weights[name]
        return {**weights, name: whole}

    return widen
