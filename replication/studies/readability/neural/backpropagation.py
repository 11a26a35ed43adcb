"""The gradient of a batch's mean cross-entropy, by the quickest way that the model and device allow."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from transformers import PreTrainedModel

from replication.engine.devices import NO_GRAPHS
from replication.studies.readability.neural import encoders, packing
from replication.studies.readability.neural.dropout import QuickDropout
from replication.studies.readability.neural.encoders import Sentence


@dataclass(frozen=True)
class _Graph:
    kernels: torch.cuda.CUDAGraph
    inputs: list[Tensor]
    loss: Tensor


class Backpropagation:
    """A call replaces each parameter's gradient with that batch's, and returns the loss. `mixed` uses bfloat16."""

    def __init__(self, model: PreTrainedModel, mixed: bool) -> None:
        self.model = model
        self.parameters = list(model.parameters())
        self.mixed = mixed
        if model.device.type == "cpu":  # where the fused attention, given dropout, falls back on float32 and slow masks
            model.set_attn_implementation("eager")
        self.uses_graphs = model.device.type == packing.GRAPH_DEVICE and not os.environ.get(NO_GRAPHS)
        self._graphs: dict[tuple[int, ...], _Graph] = {}
        # All graphs write to these, so memory does not grow with the number of shapes.
        self._gradients = [torch.zeros_like(parameter) for parameter in self.parameters if self.uses_graphs]

    def __call__(self, sentences: Sequence[Sentence], levels: np.ndarray) -> Tensor:
        self._hand_over([None] * len(self.parameters))
        targets = torch.tensor(levels)
        if self.model.config.model_type not in packing.PACKABLE:
            with self._autocast(), QuickDropout():
                logits = encoders.forward(self.model, sentences).logits
            loss, gradients = self._differentiate(logits, targets.to(logits.device))
        elif self.uses_graphs:
            loss, gradients = self._replay([*packing.pack(self.model, sentences), targets]), self._gradients
        else:
            inputs = [*packing.pack(self.model, sentences), targets]
            loss, gradients = self._packed([each.to(self.model.device) for each in inputs])
        self._hand_over(gradients)
        return loss

    def _hand_over(self, gradients: Sequence[Tensor | None]) -> None:
        for parameter, gradient in zip(self.parameters, gradients, strict=True):
            parameter.grad = gradient

    def _autocast(self) -> torch.autocast:
        # A cached cast would outlive the optimizer's step inside a graph.
        return torch.autocast(self.model.device.type, torch.bfloat16, enabled=self.mixed, cache_enabled=False)

    def _differentiate(self, logits: Tensor, targets: Tensor) -> tuple[Tensor, Sequence[Tensor]]:
        loss = torch.nn.functional.cross_entropy(logits.float(), targets)
        gradients = torch.autograd.grad(loss, self.parameters, materialize_grads=True)
        return loss.detach(), [gradient.contiguous() for gradient in gradients]  # as fused Adam needs them

    def _packed(self, inputs: Sequence[Tensor]) -> tuple[Tensor, Sequence[Tensor]]:
        with self._autocast(), QuickDropout():
            logits = packing.logits(self.model, packing.Packed(*inputs[:-1]))
        return self._differentiate(logits, inputs[-1])

    def _replay(self, inputs: Sequence[Tensor]) -> Tensor:
        """A step is about a thousand short kernels, which Python launches more slowly than a GPU runs them."""
        shape = (*inputs[0].shape, len(inputs[-1]), self.model.training)
        if shape not in self._graphs:
            self._graphs[shape] = self._capture([each.to(self.model.device, copy=True) for each in inputs])
        graph = self._graphs[shape]
        for fixed, new in zip(graph.inputs, inputs, strict=True):
            fixed.copy_(new, non_blocking=True)
        graph.kernels.replay()
        return graph.loss.clone()

    def _capture(self, inputs: list[Tensor]) -> _Graph:
        # Libraries set themselves up on a first run, which must not use up the epoch's dropout masks.
        aside = torch.cuda.Stream()
        aside.wait_stream(torch.cuda.current_stream())
        with torch.random.fork_rng(devices=[self.model.device]), torch.cuda.stream(aside):
            self._packed(inputs)
        torch.cuda.current_stream().wait_stream(aside)
        kernels = torch.cuda.CUDAGraph()
        with torch.cuda.graph(kernels, pool=next((graph.kernels.pool() for graph in self._graphs.values()), None)):
            loss, gradients = self._packed(inputs)
            torch._foreach_copy_(self._gradients, list(gradients))
        return _Graph(kernels, inputs, loss)
