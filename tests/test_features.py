import lftk
import pandas as pd
import pytest

from replication.studies.readability.data import corpus
from replication.studies.readability.linguistic import features

SENTENCES = [
    "The U.N. paid $4.5 million (12%) to Dr. Okafor in Lagos on 3 May; she was not impressed.",
    "A bank can run a run on the bank.  Null and NaN are words too!",
    "a",
]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_indexed_look_ups_give_stock_lftks_values(english, language):
    docs = list(english.pipe(SENTENCES))
    stock = pd.DataFrame(lftk.Extractor(docs).extract(list(features.families(language))), dtype=float)
    pd.testing.assert_frame_equal(features.extract(docs, language, "skip"), stock, check_exact=True)


def test_a_sentence_has_the_same_features_wherever_it_stands(english):
    table = features.extract(english.pipe([SENTENCES[0]] * 2), "en", "skip")
    assert table.iloc[0].equals(table.iloc[1])


def test_without_lftks_slips(english):
    docs = list(english.pipe(["It cost $40.", "Prices rose by 12%.", "The dog saw two dogs and the cat"]))
    kept, right = (features.extract(docs, "en", "skip", keep_slips) for keep_slips in (True, False))
    assert (kept["t_n_ent_money"].tolist(), right["t_n_ent_money"].tolist()) == ([0, 1, 0], [1, 0, 0])
    assert (kept["simp_ttr_no_lem"][2], right["simp_ttr_no_lem"][2]) == (6 / 8, 7 / 8)
    assert (kept["t_word"].tolist(), right["t_word"].tolist()) == ([5, 6, 8], [3, 4, 8])
    assert "uber_ttr" not in right


def test_a_word_without_a_rating(english):
    docs = list(english.pipe(["the actinium", "the"]))
    assert pd.isna(lftk.Extractor(docs[0]).extract("t_kup")["t_kup"])
    with_word, without = features.extract(docs, "en", "skip")["t_kup"]
    assert with_word == without > 0
    assert features.extract(docs, "en", "zero")["t_kup"].tolist() == [0, without]


def test_readme_sentences_stay_text(tmp_path):
    rows = pd.DataFrame({"Domain": "Books", "Sentence": ["NA", 2024, " spaced "], "Rating": [1, 6, 3]})
    rows.to_excel(tmp_path / "a.xlsx")
    read = corpus.read_readme([tmp_path / "a.xlsx"])
    assert (read["text"].tolist(), read["level"].tolist()) == (["NA", "2024", " spaced "], [0, 5, 2])


def test_quotes_in_cefr_sp_are_text(tmp_path):
    (tmp_path / "a.txt").write_bytes(b'" He said .\t1\t1\r\nNo " .\t2\t2\r\n')
    assert corpus.read_added([tmp_path / "a.txt"]) == ['" He said .', 'No " .']
