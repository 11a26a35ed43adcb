"""Each paper's ledger of sentences, against its text where that is at hand."""

import itertools
import re

import pytest

from .commands import USERS_DATA

STUDIES = ["readability", "simplification"]
BETWEEN_SENTENCES = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!^SimplicityDA)(?<!^D-Wikipedia)\. (?=[A-Za-z])")


def paragraphs_of(text):
    """A line that is prose is a paragraph. One that explains an equation goes on from the line before."""
    lines = re.sub(r"\s+\nwhere ", " where ", text).splitlines()
    return [BETWEEN_SENTENCES.split(line) for line in lines if len(line.split()) > 8 and line.endswith((".", ":"))]


@pytest.mark.parametrize("study", STUDIES)
def test_it_has_every_sentence_from_the_method_to_the_last_result(catalogue, study):
    if not (path := USERS_DATA.parent / "papers" / f"{study}.txt").is_file():
        pytest.skip("the paper's text is not beside the data folder")
    ledger = itertools.groupby(catalogue.outlines[study].sentences, lambda sentence: sentence.paragraph)
    listed = [[sentence.find for sentence in own] for _, own in ledger]
    text = paragraphs_of(path.read_text(encoding="utf-8"))
    start = next(at for at, paragraph in enumerate(text) if listed[0][0] in paragraph[0])
    for words, sentences in zip(listed, text[start:], strict=False):
        found = [[each in sentence for sentence in sentences].index(True) for each in words]
        assert found == list(range(len(sentences))), words
    # After the results, one paper has two paragraphs of conclusion and limits.
    assert len(text) - start - len(listed) == {"readability": 0, "simplification": 2}[study]


@pytest.mark.parametrize("study", STUDIES)
def test_it_quotes_three_words_at_most(catalogue, study):
    assert max(len(sentence.find.split()) for sentence in catalogue.outlines[study].sentences) <= 3
