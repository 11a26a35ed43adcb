"""One parse of each text, which all tools share, in a form that is stored as a table and needs no spaCy to read."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from replication.engine.progress import track
from replication.resources.batching import batch_size

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


class Word(NamedTuple):
    form: str  # in lower case
    lemma: str
    tag: str  # Penn Treebank's
    is_auxiliary: bool  # or a copula
    relation: str
    head: int  # a position in the sentence; the root's is its own
    space_after: bool


Sentence = list[Word]
Paragraph = list[Sentence]
Parsed = list[Paragraph]


def parse(texts: Mapping[str, str], pipeline: "Language", prepare: Callable[[str], "str | Doc"] = str) -> pd.DataFrame:
    """A row for each word. A line of a text is a paragraph."""
    lines = [
        (" ".join(line.split()), (name, number))
        for name, text in texts.items()
        for number, line in enumerate(filter(str.strip, text.split("\n")))
    ]
    size = batch_size((line for line, _ in lines), usual=64)
    prepared = ((prepare(line), place) for line, place in lines)
    docs = pipeline.pipe(prepared, as_tuples=True, disable=["ner"], batch_size=size)
    rows = [
        (
            *place,
            sentence.start,
            token.lower_,
            token.lemma_,
            token.tag_,
            token.pos_ == "AUX",
            token.dep_,
            token.head.i - sentence.start,
            bool(token.whitespace_),
        )
        for doc, place in track(docs, "paragraphs", len(lines))
        for sentence in doc.sents
        for token in sentence
    ]
    return pd.DataFrame(rows, columns=["text", "paragraph", "sentence", *Word._fields])


def by_text(table: pd.DataFrame) -> dict[str, Parsed]:
    nested: dict[str, dict[int, dict[int, Sentence]]] = {}
    for name, paragraph, sentence, *word in zip(*(table[column].tolist() for column in table), strict=True):
        nested.setdefault(name, {}).setdefault(paragraph, {}).setdefault(sentence, []).append(Word(*word))
    return {name: [list(paragraph.values()) for paragraph in text.values()] for name, text in nested.items()}


def sentences(text: Parsed) -> Iterator[Sentence]:
    return (sentence for paragraph in text for sentence in paragraph)


def words(text: Parsed) -> Iterator[Word]:
    return (word for sentence in sentences(text) for word in sentence)
