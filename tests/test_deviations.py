from pathlib import Path

import pytest

from replication import Deviation, Study, step
from replication.cli.app import invoke
from replication.engine.workers.calls import Workers
from replication.harness.catalogue import Catalogue
from replication.harness.planting import plant_all

from .commands import claims_in
from .toy import number, write_claims

CLAIM = """
@claim("toy.it", kind="method", source="", needs=["seven"])
def test_it(results):
    "It is positive."
    assert results["seven"]["value"] {condition}
"""


@step(constants={"value": 7})
def seven(value):
    return {"value": value}


def wrong(new, old="value}", target="seven"):
    return f'Deviation("wrong", "tests.test_deviations:{target}", {old!r}, {new!r})'


@pytest.mark.parametrize(
    ("deviation", "condition", "caught", "detail"),
    [
        (wrong("-value}"), "> 0", True, "by it"),
        (wrong("-7", old="7"), "> 0", True, "by it"),
        (wrong("2 * value}"), "> 0", False, "every check passed"),
        (wrong("value / 0}"), "> 0", False, "a crash is not a catch"),
        (wrong("-value}", old="absent"), "> 0", False, "could not be planted"),
        (wrong("-value}", target="absent"), "> 0", False, "could not be planted"),
        (wrong("2 * value}"), "< 0", False, "fails at toy size"),
        ("", "> 0", False, "declare at least one"),
    ],
)
def test_what_counts_as_a_catch(tmp_path, deviation, condition, caught, detail):
    folder = write_claims(tmp_path, CLAIM.format(condition=condition))
    (folder / "deviations.py").write_text(f"from replication import Deviation\nDEVIATIONS = {{'it': [{deviation}]}}")
    study = Study(name="toy", title="Toy", claims=folder, steps=[__name__])
    (record,) = plant_all(Catalogue([study]), ["toy.it"], Workers())["toy.it"]
    assert record.caught == caught
    assert detail in record.detail


def test_every_deviation_still_applies(catalogue):
    deviations = [deviation for each in catalogue.deviations.values() for deviation in each]
    assert deviations
    for deviation in deviations:
        with deviation.planted() as edited:
            assert edited, deviation.name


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
