"""Sentences as a treebank has them, and the CoNLL-U format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Word:
    form: str
    lemma: str = "_"
    upos: str = "_"
    head: int | None = None
    relation: str = "dep"


@dataclass(frozen=True)
class Token:
    """A stretch of the text. A contraction, or a word with clitics, has several words."""

    text: str
    words: tuple[Word, ...]
    space_after: bool = True


Sentence = list[Token]
Entities = list[tuple[str, str]]  # each token of a sentence, with its BIO tag


def words_of(sentence: Sentence) -> list[Word]:
    return [word for token in sentence for word in token.words]


def text_of(sentence: Sentence) -> str:
    return "".join(f"{token.text} " if token.space_after else token.text for token in sentence).rstrip()


def read_conllu(path: Path) -> Iterator[tuple[str, Sentence]]:
    """Each sentence after its raw text, which is empty in an old treebank."""
    for lines in _blocks(path):
        text = next((line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")), "")
        rows = (line.split("\t") for line in lines if not line.startswith("#"))
        sentence = []
        for row in rows:
            first, _, last = row[0].partition("-")
            parts = [next(rows) for _ in range(int(first), int(last) + 1)] if last else [row]
            words = (Word(p[1], p[2], p[3], int(p[6]) if p[6].isdecimal() else None, p[7]) for p in parts)
            sentence.append(Token(row[1], tuple(words), "SpaceAfter=No" not in row[9]))
        yield text, sentence


def read_entities(path: Path) -> list[Entities]:
    """A line ends with a token and its tag."""
    sentences = ([line.split() for line in lines] for lines in _blocks(path))
    return [[(row[-2], row[-1]) for row in rows if len(row) > 1] for rows in sentences]


def _blocks(path: Path) -> Iterator[list[str]]:
    return (block.strip().split("\n") for block in path.read_text(encoding="utf-8").split("\n\n") if block.strip())


def to_conllu(sentences: Iterable[Sentence], expanded: bool = True) -> str:
    """Unless `expanded`, a token of several words is one line that is marked for expanding."""
    return "".join("\n".join(_lines(sentence, expanded)) + "\n\n" for sentence in sentences)


def _lines(sentence: Sentence, expanded: bool) -> Iterator[str]:
    yield f"# text = {text_of(sentence)}"
    number = 0
    for token in sentence:
        is_several = len(token.words) > 1
        if is_several and expanded:
            yield f"{number + 1}-{number + len(token.words)}\t{token.text}" + "\t_" * 8
        for word in token.words if expanded else [Word(token.text)]:
            head = number if word.head is None else word.head  # the scorer wants a tree even where there is none
            number += 1
            note = "MWT=Yes" if is_several and not expanded else "_"
            yield "\t".join(
                map(
                    str,
                    [
                        number,
                        word.form,
                        word.lemma,
                        word.upos,
                        "_",
                        "_",
                        head,
                        word.relation if head else "root",
                        "_",
                        note,
                    ],
                )
            )
