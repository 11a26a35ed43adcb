"""Commands that add a package to the environment that is running, whether or not it is active and has pip."""

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def python() -> str:
    """Plain `python`, or a path from the working folder, where that keeps a local path out of the report."""
    found = shutil.which("python")
    if found and Path(found).parent == Path(sys.executable).parent:
        return "python"
    path = Path(sys.executable)
    if path.parent.parent.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(path)])


def with_pip(*modules: str) -> str:
    """One command line that runs each `python -m MODULE`. An environment made by uv gets pip first."""
    first = [] if importlib.util.find_spec("pip") else [f"uv pip install --python {python()} pip"]
    return " && ".join([*first, *(f"{python()} -m {module}" for module in modules)])
