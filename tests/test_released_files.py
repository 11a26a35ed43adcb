"""A report and a profile file of release 0.1.0 work in every command that reads one."""

import json
import tomllib
from pathlib import Path

import pandas as pd
import pytest

from replication.cli.app import invoke

from .commands import read_report

REPORT, PROFILE = (Path(__file__).with_name(name) for name in ("report-0.1.0.json", "profile-0.1.0.toml"))
CLAIMS = {claim["id"]: claim for claim in json.loads(REPORT.read_bytes())["claims"]}
RATIO = "readability.split.ratio"


def said(capsys):
    return " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("claim", CLAIMS)
def test_show_gives_each_claims_stored_rows(claim, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "400")
    assert invoke(["show", claim, "--report", str(REPORT)]) == 0
    shown = said(capsys)
    assert [row["name"] for row in CLAIMS[claim]["rows"] if row["name"] not in shown] == []


def test_diff_compares_all_its_rows_that_were_not_blocked(capsys):
    rows = [row for claim in CLAIMS.values() for row in claim["rows"] if row["verdict"] != "blocked"]
    assert invoke(["diff", str(REPORT), str(REPORT)]) == 0
    assert f"No regression in {len(rows)} rows" in said(capsys)


def test_it_is_a_baseline():
    invoke(["run", RATIO, "--baseline", str(REPORT), "--no-download", "--out", "new"])
    comparison = read_report("new")["comparison"]
    assert (comparison["rows"], comparison["rows_without_baseline"]) == (len(CLAIMS[RATIO]["rows"]), 0)


def test_every_setting_of_the_profile_file_takes_effect():
    assert (
        invoke(["run", RATIO, "simplification.prose.coca", "--profile", str(PROFILE), "--no-download", "--out", "new"])
        == 0
    )
    (stored,) = pd.json_normalize(tomllib.loads(PROFILE.read_text())).to_dict("records")
    used = read_report("new")["run"]["settings"]
    assert {name: used[name] for name in stored} == stored
