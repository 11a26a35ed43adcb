"""A second device whose tensors keep real values on the CPU. As CUDA does, it refuses to mix with host tensors.

Importing this registers the device for good, so only a process of its own may.
"""

import functools
from collections import Counter

import torch
from torch.utils import backend_registration
from torch.utils._pytree import tree_leaves, tree_map_only

aten = torch.ops.aten

NAME = "second"
MAY_TAKE_HOST_TENSORS = {aten.copy_, aten.index, aten.index_put_, aten._index_put_impl_}
waits = Counter()  # by operation, how often the host had to wait for the device


class Backend(backend_registration._DummyBackendModule):
    def get_amp_supported_dtype(self):
        return [torch.bfloat16]


class OnDevice(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    @staticmethod
    def __new__(cls, held):
        layout = {"strides": held.stride(), "storage_offset": held.storage_offset(), "dtype": held.dtype}
        tensor = torch.Tensor._make_wrapper_subclass(cls, held.shape, device=torch.device(NAME, 0), **layout)
        tensor.held = held
        return tensor

    @classmethod
    def __torch_dispatch__(cls, operation, _types, arguments=(), options=None):
        options = dict(options or {})
        given = [each for each in tree_leaves((arguments, options)) if isinstance(each, torch.Tensor)]
        has_host_tensor = any(each.dim() and not isinstance(each, cls) for each in given)
        if has_host_tensor and operation.overloadpacket not in MAY_TAKE_HOST_TENSORS:
            raise RuntimeError(f"{operation} got tensors on two devices")

        target = options.get("device")
        goes_to_host = (target is not None and target.type == "cpu") or (
            operation is aten.copy_.default and not isinstance(arguments[0], cls)
        )
        if target is not None:
            options["device"] = torch.device("cpu")
        held_arguments, held_options = tree_map_only(cls, lambda each: each.held, (arguments, options))
        result = operation(*held_arguments, **held_options)
        if goes_to_host or operation is aten._local_scalar_dense.default:
            waits[operation] += 1
            return result
        changed = {id(each.held): each for each in given if isinstance(each, cls) and operation._schema.is_mutable}
        return tree_map_only(torch.Tensor, lambda held: changed[id(held)] if id(held) in changed else cls(held), result)


def make(operation, *arguments, dtype=None, **_):
    return OnDevice(operation(*arguments, dtype=dtype))


def copy_across(source, destination, non_blocking=False):
    getattr(destination, "held", destination).copy_(getattr(source, "held", source))
    return destination


backend_registration._setup_privateuseone_for_python_backend(NAME, backend_module=Backend())
kernels = torch.library.Library("aten", "IMPL")
kernels.impl("_copy_from", copy_across, "PrivateUse1")
for factory in (
    aten.empty.memory_format,
    aten.empty_strided.default,
    aten.arange.default,
    aten.arange.start,
    aten.arange.start_step,
):
    kernels.impl(factory, functools.partial(make, factory), "PrivateUse1")
