"""Paragraphs, sentences and words as a reader sees them, found once for all measures."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import pandas as pd

from replication.language.words import is_word, written_words
from replication.studies.simplification.measures.parsing import Sentence, Word, parse
from replication.tables.paragraphs import LIST_MARKER

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Token

# Three words in capitals, which the tagger would take for names.
SHOUTED = re.compile(r"(?<![\w.'])[A-Z][A-Z']*(?:[ ,.!?]*? [A-Z][A-Z']*\b){2,}(?!\w)")
STOP = re.compile(r"[.!?]+")
STOP_MARKS = (".", "!", "?", "…")
CLOSERS = ('"', "'", ")", "]")
# Common ones that spaCy's tokenizer parts from their dot.
ABBREVIATIONS = {"approx", "capt", "col", "cpl", "dept", "fig", "hon", "lt", "maj", "pp", "sgt", "sr", "vol"}
NO_WORD = "SYM"  # the tag that all the tools leave out


def parse_plainly(texts: Mapping[str, str], pipeline: "Language") -> pd.DataFrame:
    """As the tools' parse, but a sentence ends only at a stop, what is no word is tagged so, and case makes no type."""

    def prepared(paragraph: str) -> "Doc":
        return _with_sentence_starts(pipeline.make_doc(SHOUTED.sub(_spoken, LIST_MARKER.sub("", paragraph))))

    table = parse(texts, pipeline, prepared)
    has_letters = table["form"].map(is_word).astype(bool)
    table = table.assign(tag=table["tag"].where(has_letters, NO_WORD), lemma=table["lemma"].map(str.lower))
    # "Rules" in a heading passes for a name, and would keep its plural.
    nouns = table[table["tag"].isin(["NN", "NNS"])].groupby(["text", "form"])["lemma"].first()
    as_noun = pd.Series(nouns.reindex(pd.MultiIndex.from_frame(table[["text", "form"]])).to_numpy(), table.index)
    table["lemma"] = as_noun.where(table["tag"].isin(["NNP", "NNPS"]) & as_noun.notna(), table["lemma"])
    in_a_sentence = has_letters.groupby([table["text"], table["paragraph"], table["sentence"]]).transform("any")
    return table[in_a_sentence].reset_index(drop=True)


def _spoken(shouted: re.Match[str]) -> str:
    return re.sub(r"\bi\b", "I", shouted[0].lower())


def _with_sentence_starts(doc: "Doc") -> "Doc":
    """Left to itself, the parser also splits sentences at commas, and runs short ones together."""
    stop = None  # the token that may have ended a sentence
    for token in doc:
        is_closer = token.text in CLOSERS and not doc[token.i - 1].whitespace_
        belongs_to_stop = stop is not None and (is_closer or bool(STOP.fullmatch(token.text)))
        if token.i:
            token.is_sent_start = False if stop is None or belongs_to_stop else _begins_a_sentence(token, stop)
        if not belongs_to_stop:
            stop = token if token.text.endswith(STOP_MARKS) else None
    return doc


def _begins_a_sentence(token: "Token", stop: "Token") -> bool | None:
    """None leaves it to the parser: after an ellipsis or the likes of "U.S.", and before a number."""
    start, before = token.text[0], token.doc[stop.i - 1]
    if start in ",;:" or (start.islower() and stop.text != "." and not token.doc.text.islower()):
        return False
    if stop.text == "." and before.lower_ in ABBREVIATIONS:
        return False
    if not STOP.fullmatch(stop.text) or ".." in stop.text:
        return None
    return start.isupper() or start in "\"'" or (start.islower() and token.doc.text.islower()) or None


def words_of(sentence: Sentence) -> Iterator[tuple[str, list[Word]]]:
    """Each word as it is written, with its tokens."""
    for tokens in written_words([word.form for word in sentence], [word.space_after for word in sentence]):
        yield "".join(word.form for word in sentence[tokens]), sentence[tokens]
