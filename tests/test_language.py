"""Paragraphs, words, syllables and languages."""

import textwrap

import pandas as pd
import pytest

from replication.language.identification import is_foreign, other_language
from replication.language.syllables import Syllables
from replication.language.words import written_words
from replication.resources.data import DataFolder
from replication.studies.simplification.measures.parsing import by_text, sentences
from replication.studies.simplification.own_data.segmenting import parse_plainly, words_of
from replication.tables.paragraphs import paragraphs

from .commands import USERS_DATA, pins
from .own_data import corpus

ESSAY = [
    "The ferry left the harbour at noon, and Mr. Okafor stood at the rail to watch the town of Port Ellis grow small.",
    "It began to rain. Nobody on the upper deck had thought to bring a coat, so they all went below for some tea.",
    "By evening the sky was clear again, and the lights of the far shore could be seen from the bridge of the ship.",
]


@pytest.mark.parametrize("between", ["\n", "\n\n", "\r\n \r\n"])
def test_a_paragraph_on_each_line(between):
    assert paragraphs(between.join(["The Crossing", *ESSAY])) == ["The Crossing", *ESSAY]


@pytest.mark.parametrize("width", range(35, 100, 4))
def test_wrapped_text_is_not_split_in_a_sentence(width):
    wrapped = [textwrap.fill(paragraph, width) for paragraph in ESSAY]
    assert paragraphs("\n\n".join(wrapped)) == ESSAY
    found = paragraphs("\n".join(wrapped))
    assert " ".join(found) == " ".join(ESSAY)
    assert all(each.endswith(".") and not each.endswith("Mr.") for each in found)


def test_list_items_are_paragraphs():
    assert paragraphs("Buy these:\n- eggs\n- milk") == ["Buy these:", "- eggs", "- milk"]


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ('"Stop!" she said. He did not, however, stop; he ran.', [3, 7]),
        ("Capt. Reyes paid $3.40, i.e. too much. Why?", [7, 1]),
        ("the dog ran . the cat hid .", [3, 3]),
        ("1. Boil the water (all of it). Then wait.", [6, 2]),
        ("I can't see Ann's well-known dog/cat!!! ...", [7]),
    ],
)
def test_sentences_and_their_words(english, text, lengths):
    parsed = by_text(parse_plainly({"text": text}, english))["text"]
    assert [len(list(words_of(sentence))) for sentence in sentences(parsed)] == lengths


def test_words_without_spaces_stay_apart():
    assert len(written_words(["今天", "天气", "。"], [False] * 3)) == 2


@pytest.mark.parametrize(
    ("word", "count"),
    {
        **{"our": 1, "Family": 3, "family's": 3, "our-family": 4},
        **{"blorked": 1, "blorted": 2, "blorble": 2, "blorches": 2, "blore": 1, "ZQ": 2},
        **{"7": 2, "70": 3, "1990": 4, "2000": 3, "12,500": 6, "2.5": 3, "3rd": 1},
    }.items(),
)
def test_syllables(word, count):
    entries = ["OUR 1 AW1 ER0", "OUR 2 AA1 R", "FAMILY 1 F AE1 M AH0 L IY0", "FAMILY 2 F AE1 M L IY0"]
    assert Syllables(entries).of(word) == count


def test_a_corpus_in_another_language_is_told():
    french = corpus("fr")["sentence"].tolist()
    assert [other_language(french, code) for code in ("en", "fr", "xx")] == ["fr", None, None]


@pytest.mark.slow
def test_at_most_one_in_a_thousand_english_sentences_passes_for_foreign():
    """On Simplicity-DA's references, which the threshold was not chosen on."""
    paths = DataFolder(USERS_DATA, download=False).obtain(pins()["references"]).paths.values()
    texts = pd.Series(list({line for path in paths for line in path.read_text(encoding="utf-8").splitlines()}))
    assert len(texts) > 6000
    assert texts.map(is_foreign).mean() <= 0.001
