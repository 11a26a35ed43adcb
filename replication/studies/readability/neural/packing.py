"""A training batch laid end to end in rows, so that almost no work goes into padding.

A sentence keeps its own positions and attends only to itself, so its logits are those that it gets alone.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from transformers import PreTrainedModel

from replication.studies.readability.neural.encoders import Sentence

# Architectures whose layers see order only through the position ids, with a head on the first token.
PACKABLE = {"bert", "camembert", "roberta", "xlm-roberta"}
# A GPU replays one graph for each shape of batch, so it wants few shapes.
GRAPH_DEVICE = "cuda"
GPU_WIDTH_STEP = 128
# The row width at which attention costs as much as the rest of a layer on a CPU.
ATTENTION_BREAK_EVEN = 1000
# Finite, since not every attention kernel copes with a whole block of minus infinity.
MASKED = -1e9


class Packed(NamedTuple):
    ids: Tensor  # row, column
    positions: Tensor  # row, column
    owners: Tensor  # row, column: the sentence's number, or -1 for padding
    starts: Tensor  # sentence: its first token, counted through the rows


def pack(model: PreTrainedModel, sentences: Sequence[Sentence]) -> Packed:
    """The tensors are on the host."""
    lengths, pad = [len(sentence) for sentence in sentences], model.config.pad_token_id
    longest = max(lengths)
    widths = (
        [longest + -longest % GPU_WIDTH_STEP] if model.device.type == GRAPH_DEVICE else range(longest, 2 * longest + 1)
    )
    width = min(widths, key=lambda width: _place(lengths, width)[0] * width * (ATTENTION_BREAK_EVEN + width))
    rows, starts = _place(lengths, width)

    ids, positions, owners = (np.full(rows * width, fill) for fill in (pad, 0, -1))
    for number, (sentence, start) in enumerate(zip(sentences, starts, strict=True)):
        span = slice(start, start + len(sentence))
        ids[span], owners[span] = sentence, number
        if model.config.model_type == "bert":
            positions[span] = np.arange(len(sentence))
        else:  # RoBERTa's family counts from the padding index, and skips a padding token in the text
            positions[span] = pad + np.cumsum(ids[span] != pad) * (ids[span] != pad)
    grids = (torch.from_numpy(each).view(rows, width) for each in (ids, positions, owners))
    return Packed._make([*grids, torch.tensor(starts)])


def _place(lengths: Sequence[int], width: int) -> tuple[int, list[int]]:
    """First fit, longest first. Returns the number of rows, and where each sentence starts."""
    filled: list[int] = []
    starts = [0] * len(lengths)
    for number in sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True):
        row = next((row for row, used in enumerate(filled) if used + lengths[number] <= width), len(filled))
        if row == len(filled):
            filled.append(0)
        starts[number] = row * width + filled[row]
        filled[row] += lengths[number]
    return len(filled), starts


def logits(model: PreTrainedModel, batch: Packed) -> Tensor:
    def first_tokens(_module: torch.nn.Module, states: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
        return tuple(each.flatten(0, 1).index_select(0, batch.starts)[:, None] for each in states)

    apart = batch.owners[:, None, :, None] != batch.owners[:, None, None, :]
    mask = torch.zeros_like(apart, dtype=model.dtype).masked_fill_(apart, MASKED)
    # After the last attention, nothing but the first tokens reaches the head.
    last = model.base_model.get_submodule(f"encoder.layer.{model.config.num_hidden_layers - 1}.attention.output")
    with last.register_forward_pre_hook(first_tokens):
        result: Tensor = model(input_ids=batch.ids, position_ids=batch.positions, attention_mask=mask).logits
    return result
