import numpy as np
import pandas as pd
import pytest

from claims.simplification.examples import SMALL as SMALL_FILES
from claims.simplification.greedy import greedy_f1
from claims.simplification.paper import PRINTED_TABLES
from replication.engine.paths import bundled
from replication.studies.readability.neural.toy_encoder import save_toy_encoder
from replication.studies.simplification.correlations import matrices, resampling
from replication.studies.simplification.correlations.pairings import Pairing, Sides, diagnose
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
        read_simplicity_da(*FILES, ratings="raw", references="asset")


def test_formulas_count_syllables_from_the_given_dictionary_alone(monkeypatch):
    monkeypatch.setattr("nltk.download", lambda *_, **__: pytest.fail("textstat tried to download"))
    one, three = (
        formulas.measure(["Fire."], formulas.parse_cmudict(line))["flesch_kincaid_grade"][0]
        for line in ("FIRE 1 F AY1 R", "FIRE 1 F AY1 ER0 AH0")
    )
    assert three - one == pytest.approx(2 * 11.8)


def test_sentences_are_split_with_the_given_tables_alone(monkeypatch):
    monkeypatch.setattr("nltk.data.find", lambda *_, **__: pytest.fail("NLTK looked for its own data"))
    assert punkt(SMALL_FILES)("Dr. Lane left. We stay.") == [["dr.", "lane", "left", "."], ["we", "stay", "."]]


def test_a_parse_keeps_paragraphs_sentences_and_heads(english):
    texts = parsing.by_text(parsing.parse({"a": "Dogs bark.  Cats sleep.\r\n\r\nBirds sing.", "b": "Yes"}, english))
    assert [len(paragraph) for paragraph in texts["a"]] == [2, 1]
    assert [(word.lemma.lower(), word.head) for word in texts["a"][0][1]] == [("cat", 1), ("sleep", 1), (".", 1)]
    assert [word.form for word in parsing.words(texts["b"])] == ["yes"]


def noise(rows, columns, seed):
    return pd.DataFrame(np.random.default_rng(seed).normal(size=(rows, columns)))


def test_copies_of_a_row_do_not_narrow_the_interval():
    values, targets, originals = noise(100, 1, seed=0), noise(100, 1, seed=1), pd.Series(range(100))
    once = resampling.intervals(values, targets, originals, 500, seed=0)
    copied = resampling.intervals(*(pd.concat([each] * 5) for each in (values, targets, originals)), 500, seed=0)
    np.testing.assert_allclose(copied[["low", "high"]], once[["low", "high"]])
    assert (once["high"] - once["low"]).item() == pytest.approx(2 * 1.96 / 100**0.5, rel=0.2)


def test_a_permutation_moves_the_rows_of_an_original_together():
    originals = pd.Series(list("abcabcddd"))
    orders = resampling.permute(originals, 50, seed=0)
    for order in orders.T:
        assert sorted(order) == list(range(9))
        assert (originals[order].groupby(originals.to_numpy()).nunique() == 1).all()
    assert set(originals[orders[0]]) == set("abc")


def test_the_chance_level_is_that_of_the_best_of_many_independent_measures():
    orders = resampling.permute(pd.Series(range(400)), 500, seed=0)
    levels = resampling.chance_levels(noise(400, 100, seed=0), noise(400, 1, seed=1), orders)
    assert levels[0] == pytest.approx(3.47 / 400**0.5, rel=0.05)  # the normal quantile under Sidak's correction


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


class TestPairingSearch:
    distinct, simplified = noise(60, 6, seed=0).to_numpy(), noise(300, 6, seed=1).to_numpy()
    sides = Sides("delta", distinct.repeat(5, axis=0), simplified, np.arange(0, 300, 5))
    target = noise(300, 1, seed=2)[0]

    def printed(self, values):
        return pd.DataFrame(values).corrwith(self.target).round(3)

    def test_it_finds_a_planted_shift(self):
        found = diagnose(self.sides, self.target, self.printed(self.distinct[1:] - self.simplified[1:60]))
        assert (found.is_affected, found.best, found.n) == (True, Pairing(1, 1, distinct=True), 59)
        assert found.cells["matches"].all()

    def test_it_clears_a_panel_that_is_aligned(self):
        found = diagnose(self.sides, self.target, self.printed(self.sides.original - self.simplified))
        assert (found.is_affected, found.is_significant, found.best) == (False, True, Pairing())

    @pytest.mark.parametrize("predicted", [None, Pairing(1, 1, distinct=True)])
    def test_it_finds_nothing_in_unrelated_values(self, predicted):
        printed = self.printed(noise(300, 6, seed=3))
        assert not diagnose(self.sides, self.target, printed, predicted).is_affected


@pytest.mark.slow
def test_bertscore_is_greedy_matching_with_the_best_reference(tmp_path):
    from replication.studies.simplification.metrics.bertscore import bertscore

    encoder = save_toy_encoder(tmp_path / "toy")
    outputs, references = ["the dog is big", "we like it"], [["it is old", "the dog is big"], ["the house is red"]]
    scores = bertscore(outputs, references, encoder, layer=3, device="cpu")
    assert scores == pytest.approx(greedy_f1(outputs, references, encoder, layer=3), abs=1e-4)
    assert scores[0] == pytest.approx(1, abs=1e-4)
    assert scores[1] < 0.99


@pytest.mark.slow
def test_bertscore_puts_one_space_before_a_text_that_has_unknown_words(tmp_path):
    """Many of D-Wikipedia's outputs contain <unk>, which RoBERTa reads as its own special token."""
    from transformers import RobertaTokenizer

    from replication.studies.simplification.metrics.bertscore import bertscore

    encoder = save_toy_encoder(tmp_path / "toy", "roberta")
    pieces = ["<pad>", "<unk>", "<s>", "</s>", "<mask>", *"Ġ.adgios"]
    RobertaTokenizer(vocab={piece: index for index, piece in enumerate(pieces)}, merges=[]).save_pretrained(encoder)
    outputs, references = ["<unk> is a dog", "a dog is <unk>."], [["a dog is good."]] * 2
    scores = bertscore(outputs, references, encoder, layer=3, device="cpu")
    assert scores == pytest.approx(greedy_f1(outputs, references, encoder, layer=3), abs=1e-4)


@pytest.mark.slow
def test_bertscore_does_not_guess_the_architecture_from_the_path(tmp_path):
    from replication.studies.simplification.metrics.bertscore import bertscore

    folders = [save_toy_encoder(tmp_path / name, layers=2) for name in ("plain", "host5")]
    plain, other = (bertscore(["the cat"], [["a dog ran"]], folder, layer=2, device="cpu") for folder in folders)
    assert other == plain


@pytest.mark.slow
def test_bertscore_spends_no_time_on_padding(tmp_path):
    from unittest import mock

    from bert_score import utils

    from replication.studies.simplification.metrics.bertscore import bertscore

    outputs, references = ["it is", "the dog is big and the house is red"], [["we like it"], ["the house is old"]]
    with mock.patch.object(utils, "bert_encode", wraps=utils.bert_encode) as encode:
        bertscore(outputs, references, save_toy_encoder(tmp_path / "toy"), layer=3, device="cpu")
    assert {int(kept) for call in encode.call_args_list for kept in call.kwargs["attention_mask"].flatten()} == {1}
