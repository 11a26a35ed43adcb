import pytest

from replication.runtime.paths import bundled
from replication.simplification.corpora import read_simplicity_da
from replication.simplification.measures import formulas

SMALL = bundled("fixtures") / "small"
FILES = SMALL / "simplicity_DA.csv", SMALL / "metrics_simplicity_DA.csv"


def test_metrics_are_joined_by_key_and_reference_set():
    texts, targets = read_simplicity_da(*FILES, ratings="raw", references="all")
    assert (texts.loc[0, "sent_id"], texts.loc[0, "sys_name"], targets.loc[0, "bleu"]) == (1, "A", 41)


def test_a_pair_without_metrics_is_an_error():
    with pytest.raises(ValueError, match="lacks scores"):
        read_simplicity_da(*FILES, ratings="raw", references="asset")


def test_formulas_count_syllables_from_the_given_dictionary_alone(monkeypatch):
    monkeypatch.setattr("nltk.download", lambda *_, **__: pytest.fail("textstat tried to download"))
    one, three = (
        formulas.measure(["Fire."], formulas.parse_cmudict(line))["flesch_kincaid_grade"][0]
        for line in ("FIRE 1 F AY1 R", "FIRE 1 F AY1 ER0 AH0")
    )
    assert three - one == pytest.approx(2 * 11.8)
