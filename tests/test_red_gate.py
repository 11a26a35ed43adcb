"""What a red gate shows in the files that CI publishes, and what `diff` compares."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from replication.cli.app import invoke

from .commands import read_report

RATIO, DISJOINT = "readability.split.ratio", "readability.split.disjoint"


def run(*arguments, out="new"):
    return invoke(["run", *arguments, "--no-download", "--out", out])


def edit(folder, change):
    report = read_report(folder)
    change(report, {claim["id"]: claim for claim in report["claims"]})
    Path(folder, "report.json").write_text(json.dumps(report))


def said(capsys):
    return " ".join(capsys.readouterr().out.split())


def junit_failures():
    suites = ElementTree.parse("new/junit.xml").getroot()
    failures = [
        f"{case.get('classname')} {each.get('message')}"
        for case in suites.iter("testcase")
        for each in case.iter("failure")
    ]
    assert sum(int(suite.get("failures")) for suite in suites) == len(failures)
    assert not failures or suites[0].find("testcase/failure") is not None
    return failures


def openings():
    """Each file, up to where it begins on the papers."""
    starts = {"summary.md": "## Readability", "index.html": 'class="papers"', "report.json": '"run": {'}
    return [Path("new", name).read_text(encoding="utf-8").partition(start)[0] for name, start in starts.items()]


def test_a_regression_leads_all_four_files_with_its_values_and_what_changed():
    run("readability.split", out="old")
    edit("old", lambda _, claims: claims[RATIO]["rows"][1]["observed"].update(test=116))
    edit("old", lambda report, _: report["run"]["versions"].update(pandas="0.1"))
    assert run("readability.split", "--baseline", "old") == 1
    (failure,) = junit_failures()
    for text in (*openings(), failure + Path("new/junit.xml").read_text()):
        assert [words for words in (RATIO, "116", "115", "version pandas: 0.1") if words not in text] == []


def test_a_green_gate_says_so_and_has_no_failure():
    run(RATIO, out="old")
    assert run(RATIO, "--baseline", "old") == 0
    assert junit_failures() == []
    assert "No regression in 6 rows" in openings()[0]


def test_a_required_row_that_is_blocked_leads_all_four_files():
    assert run(RATIO, "--require", "readability.corpus.size") == 1
    (failure,) = junit_failures()
    for text in (*openings(), failure):
        assert "readability.corpus.size" in text
        assert "The data folder lacks" in text


@pytest.mark.parametrize("is_from_0_1_0", [False, True])
def test_a_baseline_of_a_narrower_selection_fails(capsys, is_from_0_1_0):
    run(RATIO, out="old")
    if is_from_0_1_0:
        edit("old", lambda report, _: report["run"].pop("selection", None))
    assert run(RATIO, DISJOINT, "--baseline", "old") == 1
    rows = len(next(claim for claim in read_report("new")["claims"] if claim["id"] == DISJOINT)["rows"])
    assert f"{rows} rows had no baseline" in said(capsys)
    (failure,) = junit_failures()
    assert all("narrower selection" in text for text in (failure, *openings()[:2]))


def test_a_new_claim_stays_green_and_is_counted(capsys):
    run("readability.split", out="old")
    edit("old", lambda report, claims: report["claims"].remove(claims[RATIO]))
    assert run("readability.split", "--baseline", "old") == 0
    assert "6 rows had no baseline" in said(capsys)


def test_diff_compares_what_both_runs_selected_unless_it_is_given_ids(capsys):
    run("readability.split", out="old")
    run(RATIO)
    capsys.readouterr()
    assert invoke(["diff", "old", "new"]) == invoke(["diff", "new", "old"]) == 0
    assert "vanished" not in said(capsys)
    assert invoke(["diff", "old", "new", "readability.split"]) == 1
    assert invoke(["diff", "new", "old", "readability.split"]) == 1
    assert invoke(["diff", "old", "new", "readability.split.ration"]) == 2

    shutil.copytree("old", "moved")
    edit("moved", lambda _, claims: claims[RATIO]["rows"][1]["observed"].update(test=116))
    assert [invoke(["diff", "old", "moved", id]) for id in (DISJOINT, RATIO)] == [0, 1]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda claims: claims["readability.split.repeats"]["rows"][0].update(verdict="error", reason="Boom"), "Boom"),
        (lambda claims: claims[RATIO]["rows"].append({"name": "new", "verdict": "differs", "reason": "Off"}), "Off"),
        (lambda claims: claims[RATIO].update(deviations=[{"name": "swap", "caught": False, "detail": "x"}]), "swap"),
    ],
    ids=["a blocked row crashes", "a new method row fails", "a deviation survives"],
)
def test_diff_notices_a_new_fault_of_ours(capsys, change, words):
    run("readability.split", out="old")
    shutil.copytree("old", "new")
    edit("new", lambda _, claims: change(claims))
    assert invoke(["diff", "old", "new"]) == 1
    assert words in said(capsys)
    assert invoke(["diff", "new", "new"]) == 0


def test_a_profile_file_is_the_same_however_its_path_is_spelled():
    Path("mine.toml").write_text('base = "quick"')
    run(RATIO, "--profile", "./mine.toml", out="old")
    for spelling in ("mine.toml", str(Path("mine.toml").resolve())):
        assert run(RATIO, "--profile", spelling, "--baseline", "old") == 0
