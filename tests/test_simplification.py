import numpy as np
import pandas as pd
import pytest

from claims.simplification.examples import SMALL as SMALL_FILES
from claims.simplification.paper import PRINTED_TABLES
from replication.engine.paths import bundled
from replication.studies.simplification.correlations import matrices
from replication.studies.simplification.data.corpora import read_simplicity_da
from replication.studies.simplification.measures import formulas, parsing
from replication.studies.simplification.metrics.tokens import punkt

SMALL = bundled("fixtures") / "small"
FILES = SMALL / "simplicity_DA.csv", SMALL / "metrics_simplicity_DA.csv"


def test_metrics_are_joined_by_key_and_reference_set():
    texts, targets = read_simplicity_da(*FILES, ratings="raw", references="all")
    assert (texts.loc[0, "sent_id"], texts.loc[0, "sys_name"], targets.loc[0, "bleu"]) == (1, "A", 41)


def test_a_pair_without_metrics_is_an_error():
    with pytest.raises(ValueError, match="lacks scores"):
        read_simplicity_da(*FILES, ratings="raw", references="turk")


def test_formulas_count_syllables_from_the_given_dictionary_alone(monkeypatch):
    monkeypatch.setattr("nltk.download", lambda *_, **__: pytest.fail("textstat tried to download"))
    one, three = (
        formulas.measure(["Fire."], formulas.parse_cmudict(line))["flesch_kincaid_grade"][0]
        for line in ("FIRE 1 F AY1 R", "FIRE 1 F AY1 ER0 AH0")
    )
    assert three - one == pytest.approx(2 * 11.8)


def test_sentences_are_split_with_the_given_tables_alone(monkeypatch):
    monkeypatch.setattr("nltk.data.find", lambda *_, **__: pytest.fail("NLTK looked for its own data"))
    assert punkt(SMALL_FILES)("Dr. Lane left. We stay.") == [["Dr.", "Lane", "left", "."], ["We", "stay", "."]]


def test_a_parse_keeps_paragraphs_sentences_and_heads(english):
    texts = parsing.by_text(parsing.parse({"a": "Dogs bark.  Cats sleep.\r\n\r\nBirds sing.", "b": "Yes"}, english))
    assert [len(paragraph) for paragraph in texts["a"]] == [2, 1]
    assert [(word.lemma.lower(), word.head) for word in texts["a"][0][1]] == [("cat", 1), ("sleep", 1), (".", 1)]
    assert [word.form for word in parsing.words(texts["b"])] == ["yes"]


def test_a_block_of_figure_1_leaves_out_the_diagonal_and_constant_measures():
    values = pd.DataFrame({"A:x": [1, 1, -1, -1], "A:y": [1, -1, 1, -1], "A:same": 0.1, "B:z": [-1, -1, 1, 1]})
    blocks = matrices.by_tool(matrices.matrix(values)).set_index(["tool", "with"])
    assert blocks.loc["A"].to_numpy() == pytest.approx(np.array([[0, 2], [0.5, 2]]))


@pytest.mark.parametrize(
    ("variable", "found"),
    [
        ("COCA_news_RL_AW", "COCA_News_Range_Log_AW"),
        ("COCA_fiction_Freq_CW", "COCA_mag_news_Frequency_CW"),
        ("COCA_news_bi_MI", "COCA_mag_news_bi_MI"),
        ("COCA_magazine_bi_MI", "COCA_magazine_bi_MI"),
        ("COCA_spoken_bi_MI", None),
    ],
)
def test_a_printed_variable_is_the_tools_own_column_before_it_is_a_stand_in(variable, found):
    names = ["COCA_News_Range_Log_AW", "COCA_mag_news_Frequency_CW", "COCA_mag_news_bi_MI", "COCA_magazine_bi_MI"]
    assert PRINTED_TABLES.locate(variable, names) == found


@pytest.mark.slow
def test_the_layer_for_bertscore_is_the_packages_own():
    from bert_score.utils import model2layers

    stated = PRINTED_TABLES.values["method"]["bertscore"]
    assert model2layers[stated["model"]] == stated["layer"]
