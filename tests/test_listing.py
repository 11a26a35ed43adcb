"""`replication list`, the page of the manual that it writes, and what the light entry points import."""

import subprocess
import sys

import pytest

from replication.cli.app import invoke
from replication.engine.paths import PACKAGE


def test_each_claim_gets_one_line(catalogue, capsys):
    assert invoke(["list"]) == 0
    lines = [line.split(maxsplit=2) for line in capsys.readouterr().out.splitlines()]
    assert lines == [[claim.id, claim.kind, claim.statement] for claim in catalogue.claims.values()]


def test_the_manuals_list_is_current(capsys):
    assert invoke(["list", "--markdown"]) == 0
    committed = (PACKAGE.parent / "docs" / "claims.md").read_text(encoding="utf-8")
    assert capsys.readouterr().out == committed, "run: replication list --markdown > docs/claims.md"


@pytest.mark.parametrize(
    ("script", "unwanted"),
    [
        ("from replication.cli.app import invoke; assert not invoke([])", {"numpy", "pandas", "pytest"}),
        ("from replication.cli.app import invoke; assert not invoke(['list'])", {"torch", "spacy", "shap"}),
        ("import replication.userdata", {"pytest", "torch", "spacy"}),
        ("from replication import step, device, pinned", {"pytest", "pydantic"}),
    ],
)
def test_nothing_needless_is_imported(script, unwanted):
    command = [sys.executable, "-c", f"import sys; {script}; print(*sys.modules)"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert not unwanted & set(output.splitlines()[-1].split())
