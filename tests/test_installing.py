"""What a wheel can't install is blocked, with a command for the environment that is running."""

import importlib.util
import os
import shlex
import sys
from pathlib import Path

import pytest

from replication.engine.errors import Unavailable
from replication.resources.parsers import find_parser
from replication.resources.stanza_models import find_stanza


def remedy(find, *arguments):
    with pytest.raises(Unavailable) as blocked:
        find(*arguments)
    return blocked.value.remedy.split("`")[1]


def test_an_active_environment_gets_a_command_without_a_path(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name == "pip")
    assert remedy(find_parser, "xx_absent") == "python -m spacy download xx_absent"
    assert (
        remedy(find_stanza, "ar", "") == "python -m pip install stanza && python -m pip install --no-deps spacy-stanza"
    )


@pytest.mark.skipif(os.name == "nt", reason="quotes as a POSIX shell does")
def test_an_inactive_environment_without_pip_is_named_and_gets_pip_first(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    python = shlex.quote(sys.executable)
    assert (
        remedy(find_parser, "xx_absent")
        == f"uv pip install --python {python} pip && {python} -m spacy download xx_absent"
    )


def test_an_environment_in_the_working_folder_is_named_from_there(monkeypatch):
    monkeypatch.setattr(sys, "executable", str(Path.cwd() / ".nox" / "replicate" / "bin" / "python"))
    assert remedy(find_parser, "xx_absent").startswith(str(Path(".nox/replicate/bin/python")))
