from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.harness.deviations import Deviation
from replication.harness.planting import plant_all
from replication.harness.plugin import ClaimRunner
from replication.harness.session import collect_claims
from replication.runtime.executor import LocalExecutor
from replication.runtime.store import Store

from .commands import claims_in
from .toy import number, task, write_claims

CLAIM = """
from replication.harness.deviations import Deviation

@claim("toy.it", kind="method", source="", needs=["number"], deviations=[{deviation}])
def test_it(results):
    "It is positive."
    assert results["number"]["value"] {condition}
"""


def wrong(new, old="value}"):
    return f'Deviation("wrong", "tests.toy:number", {old!r}, {new!r})'


@pytest.mark.parametrize(
    ("deviation", "condition", "caught", "detail"),
    [
        (wrong("-value}"), "> 0", True, "by it"),
        (wrong("2 * value}"), "> 0", False, "every check passed"),
        (wrong("value / 0}"), "> 0", False, "a crash is not a catch"),
        (wrong("-value}", old="absent"), "> 0", False, "could not be planted"),
        (wrong("2 * value}"), "< 0", False, "fails at toy size"),
        ("", "> 0", False, "declare at least one"),
    ],
)
def test_what_counts_as_a_catch(tmp_path, deviation, condition, caught, detail):
    folder = write_claims(tmp_path, CLAIM.format(deviation=deviation, condition=condition))

    def runner(only, edited):
        return ClaimRunner([task()], LocalExecutor(Store(tmp_path / "store"), edited=edited), only)

    (record,) = plant_all(folder, collect_claims(folder).values(), runner)["toy.it"]
    assert record.caught == caught
    assert detail in record.detail


def test_a_deviation_reaches_every_importer_and_is_undone():
    with Deviation("negated", "tests.toy:number", "value}", "-value}").planted():
        assert number() == {"value": -7}
    assert number() == {"value": 7}


def test_a_survivor_fails_the_run_and_the_cache_is_left_alone(monkeypatch):
    command = ["run", "readability.split.ratio", "--no-download"]
    invoke(command)
    cached = sorted(Path("cache").glob("*.*/**/*"))
    assert invoke([*command, "--deviations"]) == 0
    assert "caught 1 of 1" in Path("reports/selected/index.html").read_text()
    assert sorted(Path("cache").glob("*.*/**/*")) == cached

    monkeypatch.setattr("claims.readability.test_01_corpus.TestRatio.check", lambda *_: None)
    assert invoke([*command, "--deviations"]) == 1
    assert "not caught" in claims_in("reports/selected")["readability.split.ratio"]["finding"]
    assert "<failure" in Path("reports/selected/junit.xml").read_text()
