from xml.etree import ElementTree

import pytest

from replication.harness.provenance import record_run
from replication.harness.records import Report
from replication.report import folder, headlines
from replication.runtime.errors import Unavailable
from replication.runtime.tasks import Setting, StandIn

from .toy import check, task

CLAIMS = r"""
@claim("toy.count", kind="result", source="")
def test_count(row):
    "There are <script>8</script> | *rows*."
    row.compare(7, 8, Exactly())

@claim("toy.sign", kind="result", source="")
def test_sign(row):
    "It is positive."
    row.compare(-0.4, 0.4, Correlation(True))

@claim("toy.ours", kind="method", source="")
def test_ours():
    "It works."
    assert False, "\x1b[31m<b>"

@claim("toy.small", kind="result", source="", needs=["small"])
def test_small(results, row):
    "It is 7."
    row.compare(results["small"]["value"], 7, Exactly())

@claim("toy.absent", kind="result", source="", needs=["absent"])
def test_absent(results, row):
    "It is 7."
    row.compare(results["absent"]["value"], 7, Exactly())
"""


@pytest.fixture
def published(tmp_path):
    small = task("small", settings={"size": Setting("size", 1, stand_in=StandIn("size", "smaller"))})
    claims, executor = check(tmp_path, CLAIMS, [small, task("absent", left_out=Unavailable("Gone", "find it"))])
    run = record_run("quick", {"seed": Setting("seed", 0)}, {"toy": "A toy paper"}, executor, started=0)
    (out := tmp_path / "out").mkdir()
    folder.publish(Report(run=run, claims=claims), out)
    return out


def test_matches_on_stand_ins_are_counted_apart(published):
    counts = dict(zip(headlines.COLUMNS, headlines.tallies(folder.read(published))[0].counts, strict=True))
    assert {name: n for name, n in counts.items() if n} == {"holds on stand-ins": 1, "differs": 3, "blocked": 1}


def test_the_gravest_finding_comes_first(published):
    assert [claim.id for claim in headlines.findings(folder.read(published))] == ["toy.ours", "toy.sign", "toy.count"]


def test_text_stays_text(published):
    assert "<script>" not in (published / "index.html").read_text()
    assert r"\<script\>8\</script\> \| \*rows\*" in (published / "summary.md").read_text()


def test_junit_fails_only_on_our_own_bugs(published):
    suites = ElementTree.parse(published / "junit.xml").getroot()
    outcomes = {case.get("classname"): [child.tag for child in case] for case in suites.iter("testcase")}
    skipped = {name: ["skipped"] for name in ("toy.count", "toy.sign", "toy.absent")}
    assert outcomes == {"toy.ours": ["failure"], "toy.small": [], **skipped}
    assert [sum(int(suite.get(count)) for suite in suites) for count in ("tests", "failures", "skipped")] == [5, 1, 3]


def test_withdrawing_removes_the_report_and_nothing_else(published):
    (published / "notes.txt").touch()
    folder.withdraw(published)
    assert [path.name for path in published.iterdir()] == ["notes.txt"]
