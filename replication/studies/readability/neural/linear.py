"""Linear layers in float32 on a CPU, through oneDNN.

PyTorch gives a matrix product to MKL, which leaves half of an AMD processor's width unused, and a convolution to
oneDNN, which does not. A convolution with a kernel of one cell is the same product.
"""

import torch
from torch import Tensor

FEWEST_ROWS = 128  # below this, setting oneDNN up costs more than it saves


class Linear(torch.nn.Linear):
    def forward(self, input: Tensor) -> Tensor:
        is_plain = input.is_cpu and input.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
        if not is_plain or input.shape[:-1].numel() < FEWEST_ROWS:
            return super().forward(input)
        image = input.reshape(1, -1, 1, self.in_features).permute(0, 3, 1, 2)
        # Dilation does nothing to one cell, but without it PyTorch keeps a single thread away from oneDNN.
        output = torch.nn.functional.conv2d(image, self.weight[:, :, None, None], self.bias, dilation=2)
        return output.permute(0, 2, 3, 1).reshape(*input.shape[:-1], self.out_features)


def use_onednn(model: torch.nn.Module) -> None:
    """Only where it is the wider of the two. The parameters and their names stay as they are."""
    if torch.backends.cpu.get_cpu_capability() == "AVX512" and torch.backends.mkldnn.is_available():
        for module in model.modules():
            if type(module) is torch.nn.Linear:
                module.__class__ = Linear
