"""Which device the neural steps run on."""

import os
import platform
import re
from pathlib import Path

from replication.engine.errors import Unavailable
from replication.engine.steps import named_by
from replication.engine.tasks import Resource

CPU_INFO = Path("/proc/cpuinfo")


def find_device(wanted: str) -> Resource:
    import torch

    has_cuda = torch.cuda.is_available()
    if wanted == "cuda" and not has_cuda:
        raise Unavailable("The device is set to 'cuda' and PyTorch sees no GPU", "use --set device=cpu")
    if wanted == "cpu" or not has_cuda:
        return Resource("cpu", {"device": "cpu"})
    return Resource("cuda", {"device": f"cuda ({torch.cuda.get_device_name()})"})


# A step's resource of this name is "cpu" or "cuda".
device = named_by("device", find_device)


def describe_host() -> dict[str, str | int]:
    host: dict[str, str | int] = {"system": platform.system(), "machine": platform.machine()}
    # On Linux, platform.processor() only repeats the architecture.
    if CPU_INFO.exists() and (model := re.search(r"^model name\s*: (.+)", CPU_INFO.read_text(), re.MULTILINE)):
        host["processor"] = model[1]
    return host | {"cores": os.cpu_count() or 1}
