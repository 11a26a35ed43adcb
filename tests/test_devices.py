"""Choosing a device and a precision, and setting CUDA up."""

import subprocess
import sys

import pytest
import torch

from replication.engine import devices
from replication.engine.errors import UsageError

from .commands import tasks_of


@pytest.mark.parametrize(
    ("instructions", "precision", "used"),
    [
        ("avx512_bf16", "auto", "bfloat16"),
        ("amx_bf16", "auto", "bfloat16"),
        ("avx2", "auto", "float32"),
        ("avx512_bf16", "float32", "float32"),
        ("avx2", "bfloat16", "bfloat16"),
    ],
)
def test_the_precision_that_is_used_is_in_the_key(monkeypatch, instructions, precision, used):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {instructions: True})
    tasks = tasks_of("quick", "device=cpu", f"readability.encoders.precision={precision}")
    tuning = next(task for task in tasks if task.step == "readability.tuning")
    found = tuning.resources["device"]()
    assert (found.checksums["training precision"], found.value.mixed) == (used, used == "bfloat16")
    assert "precision" not in tuning.settings


@pytest.mark.parametrize("wanted", ["auto", "cuda"])
def test_a_card_that_torch_cannot_use_is_refused_with_the_build_that_fits(monkeypatch, wanted):
    def no_kernel(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nand more")

    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(devices, "_make_cuda_repeatable", lambda: None)
    monkeypatch.setattr(torch, "ones", no_kernel)
    with pytest.raises(UsageError, match=r"no kernel image is available\. .*whl/cu126"):
        devices.find_device(wanted)


def test_tf32_and_the_fused_attention_kernels_are_off_whatever_the_environment_says(monkeypatch):
    monkeypatch.setenv("TORCH_ALLOW_TF32_CUBLAS_OVERRIDE", "1")
    script = """
import torch
from replication.engine import devices
torch.cuda.device_count, torch.cuda.get_device_name, devices._try_a_kernel = lambda: 1, str, lambda: None
devices.find_device("auto")
cuda, cudnn = torch.backends.cuda, torch.backends.cudnn
print(cuda.matmul.allow_tf32, cudnn.allow_tf32, cuda.flash_sdp_enabled(), cuda.mem_efficient_sdp_enabled())
print(cuda.cudnn_sdp_enabled(), cuda.math_sdp_enabled(), torch.are_deterministic_algorithms_enabled())
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.split() == ["False"] * 5 + ["True"] * 2
