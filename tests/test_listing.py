"""`replication list`, and the page of the manual that it writes."""

import subprocess
import sys

import pytest

from replication.cli.app import invoke
from replication.harness import session
from replication.harness.claim import under
from replication.harness.listing import Listed, read_claims
from replication.harness.outline import read_outlines
from replication.runtime.paths import PACKAGE, bundled
from replication.studies import TITLES

from .toy import write_claims

CLAIM = """
@claim("toy.count", kind="result", source="Data", statement=f"There are {COUNT}.")
def test_count(row):
    row.compare(7, 7, Exactly())
"""


@pytest.fixture(scope="module")
def collected():
    return session.collect_claims(bundled("claims"))


def test_the_listing_is_what_a_run_collects(collected, monkeypatch):
    monkeypatch.delattr(session, "collect_claims")  # the slow way must not be needed
    expected = [Listed(claim.id, claim.kind, claim.statement, claim.source) for claim in collected.values()]
    assert list(read_claims(bundled("claims")).values()) == expected


def test_an_edit_shows_at_once_even_if_a_statement_needs_a_library(tmp_path):
    folder = write_claims(tmp_path, "COUNT = 7" + CLAIM)
    assert read_claims(folder)["toy.count"].statement == "There are 7."
    (path,) = folder.glob("test_*.py")
    path.write_text(path.read_text().replace("COUNT = 7", "import pandas\nCOUNT = pandas.Series([4, 4]).sum()"))
    assert read_claims(folder)["toy.count"].statement == "There are 8."


def test_the_manuals_list_is_current(capsys):
    assert invoke(["list", "--markdown"]) == 0
    committed = (PACKAGE.parent / "docs" / "claims.md").read_text(encoding="utf-8")
    assert capsys.readouterr().out == committed, "run: replication list --markdown > docs/claims.md"


def test_each_outline_names_only_claims_that_exist(collected):
    for study, outline in read_outlines(bundled("claims"), TITLES).items():
        names = [name for names in outline.sections.values() for name in names]
        assert names
        for name in filter(None, [*names, outline.conclusion]):
            assert any(under(id, f"{study}.{name}") for id in collected), name


def test_help_and_list_import_no_numerical_library():
    script = "import sys; from replication.cli.app import invoke; invoke([]); invoke(['list']); print(*sys.modules)"
    words = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "replication.harness.listing" in words
    assert not {"numpy", "pandas", "scipy"} & set(words)
