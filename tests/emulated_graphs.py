"""CUDA graphs on any device: a capture records operations on fixed tensors, and a replay repeats only those."""

import contextlib
from unittest import mock

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from replication.studies.readability.neural import packing

aten = torch.ops.aten
READS_ON_THE_HOST = {aten._local_scalar_dense, aten.equal, aten.is_nonzero}
SHAPED_BY_VALUES = {aten.nonzero, aten.masked_select, aten._unique2, aten.unique_consecutive}
COMES_FROM_THE_HOST = {aten.lift_fresh}


class RecordedGraph(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.recorded = []  # each operation, its arguments, and the new tensors that it made

    def __torch_dispatch__(self, operation, _types, arguments=(), options=None):
        if operation.overloadpacket in READS_ON_THE_HOST | SHAPED_BY_VALUES | COMES_FROM_THE_HOST:
            raise RuntimeError(f"{operation} can't be captured")
        result = operation(*arguments, **options or {})
        if not operation.is_view and operation is not aten._unsafe_view.default:
            made = [] if operation._schema.is_mutable else tree_leaves(result)
            self.recorded.append(
                (operation, *tree_map_only(torch.Tensor, torch.detach, (arguments, options or {}, made)))
            )
        return result

    @torch.no_grad()
    def replay(self):
        for operation, arguments, options, made in self.recorded:
            for fixed, new in zip(made, tree_leaves(operation(*arguments, **options)), strict=False):
                if isinstance(fixed, torch.Tensor):
                    fixed.copy_(new)

    def pool(self):
        return None


@contextlib.contextmanager
def capturing(graph, pool=None):
    """A real capture draws no random number and computes no value."""
    with torch.random.fork_rng(devices=[]), graph:
        yield
    for *_, made in graph.recorded:
        for tensor in made:
            if isinstance(tensor, torch.Tensor) and tensor.is_floating_point():
                tensor.fill_(torch.nan)


@contextlib.contextmanager
def emulated_graphs(device_type="cpu"):
    """Training that is set up inside this takes the GPU's path on a device of this type."""
    fork = torch.random.fork_rng

    def fork_on_the_host(devices):
        return fork(devices=[])

    streams = {"Stream": mock.Mock, "current_stream": mock.Mock, "stream": contextlib.nullcontext}
    with (
        mock.patch.multiple(torch.cuda, CUDAGraph=RecordedGraph, graph=capturing, **streams),
        mock.patch.object(torch.random, "fork_rng", fork_on_the_host),
        mock.patch.object(packing, "GRAPH_DEVICE", device_type),
    ):
        yield
