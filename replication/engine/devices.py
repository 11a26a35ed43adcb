"""Which device the neural steps run on, and how it is set up so that two runs give the same numbers."""

import os
import platform
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from replication.engine.errors import Unavailable, UsageError
from replication.engine.steps import named_by
from replication.engine.tasks import Resource

CPU_INFO = Path("/proc/cpuinfo")
NO_GRAPHS = "REPLICATION_NO_CUDA_GRAPHS"  # set for a step's second try


class TrainingDevice(NamedTuple):
    name: str
    mixed: bool  # bfloat16 where it is safe, and float32 elsewhere


def find_device(wanted: str) -> Resource:
    import torch

    # The count comes from the driver, so it includes a card that this build can't use.
    if wanted != "cpu" and torch.cuda.device_count():
        _make_cuda_repeatable()
        _try_a_kernel()
        return Resource("cuda", {"device": f"cuda ({torch.cuda.get_device_name()})"})
    if wanted == "cuda":
        raise Unavailable("The device is set to 'cuda' and PyTorch sees no GPU", "use --set device=cpu")
    return Resource("cpu", {"device": "cpu"})


def find_training_device(wanted: str, precision: str) -> Resource:
    """The precision that `auto` comes to is what enters the key and the report."""
    found = find_device(wanted)
    if precision == "auto":
        precision = "bfloat16" if _has_bfloat16(found.value) else "float32"
    value = TrainingDevice(found.value, mixed=precision == "bfloat16")
    return replace(found, value=value, checksums={**found.checksums, "training precision": precision})


# A step's resource of this name is "cpu" or "cuda".
device = named_by("device", find_device)


def _has_bfloat16(name: str) -> bool:
    """Emulated, it is several times slower than float32."""
    import torch

    if name == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return any(torch.cpu.get_capabilities().get(instructions) for instructions in ("avx512_bf16", "amx_bf16"))


def _make_cuda_repeatable() -> None:
    import torch

    # The libraries read these when they are first used.
    os.environ |= {"NVIDIA_TF32_OVERRIDE": "0", "CUBLAS_WORKSPACE_CONFIG": ":4096:8"}
    # TF32 moves activations by 3e-3.
    torch.set_float32_matmul_precision("highest")
    torch.backends.cudnn.allow_tf32 = False
    # The fused attention kernels add in any order, and some of cuDNN's round the dropout rate to sixteenths.
    torch.backends.cuda.enable_flash_sdp(False)
    torch.backends.cuda.enable_mem_efficient_sdp(False)
    torch.backends.cuda.enable_cudnn_sdp(False)
    # So does the backward pass of a small embedding table, unless this is set.
    torch.use_deterministic_algorithms(True, warn_only=True)
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]


def _try_a_kernel() -> None:
    import torch

    try:
        torch.ones(1, device="cuda").add(1).item()
    except RuntimeError as error:
        version, cause = torch.__version__.partition("+")[0], str(error).partition("\n")[0]
        raise UsageError(
            f"PyTorch {version} for CUDA {torch.version.cuda} can't use this GPU: {cause}. An older card or driver "
            f"needs `pip install --force-reinstall torch=={version} --index-url https://download.pytorch.org/whl/cu126`;"
            " or use --set device=cpu"
        ) from error


def describe_host() -> dict[str, str | int]:
    host: dict[str, str | int] = {"system": platform.system(), "machine": platform.machine()}
    # On Linux, platform.processor() only repeats the architecture.
    if CPU_INFO.exists() and (model := re.search(r"^model name\s*: (.+)", CPU_INFO.read_text(), re.MULTILINE)):
        host["processor"] = model[1]
    return host | {"cores": os.cpu_count() or 1}
