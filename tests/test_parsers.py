"""`nox -s parsers`: reading the treebanks, and the whole way to a folder of models at toy size."""

from random import Random

import pytest

from parsers import __main__ as command
from parsers.corpora import LANGUAGES, read_corpus
from parsers.sentences import Token, Word, read_conllu, text_of, to_conllu, words_of
from parsers.spelling import as_typed, laid_over, modernised
from replication.resources.data import DataFolder
from replication.resources.stanza_models import find_stanza

from .commands import USERS_DATA
from .stanza_training import SENTENCES, TOY, sentence_of, toy_corpus


def test_conllu_keeps_contractions(tmp_path):
    (path := tmp_path / "a.conllu").write_text(to_conllu([sentence_of(SENTENCES["fr"][0])]), encoding="utf-8")
    ((text, sentence),) = read_conllu(path)
    assert (text, [word.form for word in sentence[2].words]) == ("Paul va au parc .", ["à", "le"])


def test_an_old_treebank_gets_todays_tags_and_spelling():
    old = [Word("وَ", "وَ", "CONJ"), Word("إِن", "إِن", "SCONJ"), Word("٢٣", "٢٣", "NUM"), Word(",", "COMMA", "PUNCT")]
    new = words_of(modernised([Token(word.form, (word,)) for word in old]))
    assert [(word.lemma, word.upos) for word in new] == [("و", "CCONJ"), ("إن", "SCONJ"), ("23", "NUM"), (",", "PUNCT")]


def test_words_that_are_spelt_otherwise_become_pieces_of_the_raw_text():
    sentence = laid_over("للبيت مدرسته.", list(map(Word, ["ل", "البيت", "مدرسة", "\N{ARABIC LETTER HEH}", "."])))
    assert [[len(word.form) for word in token.words] for token in sentence] == [[1, 4], [5, 1], [1]]
    assert text_of(sentence) == "للبيت مدرسته."
    assert laid_over("ab cd", [Word("abcd")]) is None


def test_hindi_is_learnt_with_the_full_stops_that_people_type():
    random, sentence = Random(0), sentence_of(SENTENCES["hi"][0])
    assert {text_of(as_typed(sentence, random))[-3:] for _ in range(50)} >= {"है।", "है.", "है|"}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_held_out_sentence_is_trained_on(language):
    corpus = read_corpus(language, DataFolder(USERS_DATA, download=False))
    assert len(corpus.held_out) > 200
    assert not set(map(text_of, corpus.held_out)) & set(map(text_of, corpus.raw + corpus.tagged))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_command_leaves_models_that_a_run_names_as_a_stand_in_with_their_scores(monkeypatch):
    monkeypatch.setattr(command, "read_corpus", lambda *_: toy_corpus())
    monkeypatch.setattr(command, "SMALL", TOY)
    monkeypatch.setattr("logging.disable", lambda _: None)
    monkeypatch.setattr("torch.set_num_threads", lambda _: None)
    monkeypatch.setitem(command.BARS, "entity F1", 1.01)
    assert command.main(["fr", "--out", "models"]) == 1, "a score under its bar fails the command"
    (stand_in,) = find_stanza("fr", "models").stand_ins
    assert all(part in stand_in.detail for part in ("ten toy sentences", "token F1 ", "UPOS 1.00", "entity F1 1.00"))


def test_a_folder_of_published_models_is_refused(tmp_path, capsys):
    (tmp_path / "resources.json").write_text('{"url": "somewhere"}')
    with pytest.raises(SystemExit, match="2"):
        command.main(["fr", "--out", str(tmp_path)])
    assert "published models" in capsys.readouterr().err
