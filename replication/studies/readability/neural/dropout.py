"""Dropout on a CPU, with four choices from each random number. PyTorch's own masks take a tenth of a training step."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

STEPS = 2**16  # the rate is rounded to these, so 0.1 is 0.100006


def dropout(input: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    dropped = round(p * STEPS)
    if not (training and input.is_cpu and 0 < dropped < STEPS):
        return torch.dropout(input, p, training)
    numbers = torch.empty(input.numel() // 4 + 1, dtype=torch.int64).random_(-(2**63), None)
    draws = numbers.view(torch.int16)[: input.numel()].view(input.shape)
    kept = (draws >= dropped - STEPS // 2).to(input.dtype)
    return input * kept * (STEPS / (STEPS - dropped))


class QuickDropout(TorchFunctionMode):
    """Within it, every dropout is ours, whether a model calls the module or the function."""

    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: Sequence[Any] = (), kwargs: dict[str, Any] | None = None
    ) -> Any:
        return (dropout if func is torch.nn.functional.dropout else func)(*args, **kwargs or {})
