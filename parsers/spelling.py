"""From the spelling of the Arabic and Hindi treebanks to that of text as people write it."""

import difflib
import itertools
import re
import unicodedata
from dataclasses import replace
from random import Random

from parsers.sentences import Sentence, Token, Word
from replication.studies.readability.data.vowels import without_vowel_marks

PLAIN_ARABIC = str.maketrans("ٱ٠١٢٣٤٥٦٧٨٩", "ا0123456789")  # noqa: RUF001
SHORT_VOWELS = "\N{ARABIC FATHA}\N{ARABIC DAMMA}\N{ARABIC KASRA}\N{ARABIC SUKUN}\N{ARABIC SHADDA}"
DANDA = "।"


def modernised(sentence: Sentence) -> Sentence:
    """A sentence of UD 1, whose Arabic is vocalised, and whose Hindi has lemmas such as COMMA."""

    def plain(text: str) -> str:
        return without_vowel_marks(text).translate(PLAIN_ARABIC) or text

    def updated(word: Word) -> Word:
        lemma = word.form if word.upos == "PUNCT" else word.lemma
        return replace(word, form=plain(word.form), lemma=plain(lemma), upos=re.sub("^CONJ", "CCONJ", word.upos))

    return [Token(plain(token.text), tuple(map(updated, token.words))) for token in sentence]


def laid_over(text: str, words: list[Word]) -> Sentence | None:
    """The words as pieces of the raw text, which spells some of them otherwise. None if one has no piece.

    Words that touch make one token, unless one of them is punctuation or a number.
    """
    raw, spelled = "".join(text.split()), "".join(word.form for word in words)
    position = {len(spelled): len(raw)}
    for _, start, end, raw_start, raw_end in difflib.SequenceMatcher(None, spelled, raw, autojunk=False).get_opcodes():
        position |= {at: min(raw_start + at - start, raw_end) for at in range(start, end)}
    ends = [position[end] for end in itertools.accumulate(len(word.form) for word in words)]
    spaces = set(itertools.accumulate(map(len, text.split())))
    if not spaces <= set(ends) or len({0, *ends}) <= len(ends):
        return None

    sentence: Sentence = []
    for word, start, end in zip(words, [0, *ends], ends, strict=False):
        token = Token(raw[start:end], (replace(word, form=raw[start:end]),), end in spaces)
        if sentence and not sentence[-1].space_after and _is_letters(sentence[-1].text + token.text):
            before = sentence.pop()
            token = Token(before.text + token.text, before.words + token.words, token.space_after)
        sentence.append(token)
    return sentence


def _is_letters(text: str) -> bool:
    return all(unicodedata.category(character)[0] in "LM" for character in text)


def with_some_vowels(sentence: Sentence, random: Random) -> Sentence:
    """One sentence in eight gets vowel marks at random, so that the models learn to look past them."""

    def marked(word: Word) -> Word:
        letters = (letter + random.choice(["", random.choice(SHORT_VOWELS)]) for letter in word.form)
        return replace(word, form="".join(letters)) if _is_letters(word.form) else word

    if random.random() > 1 / 8:
        return sentence
    words = [tuple(map(marked, token.words)) for token in sentence]
    return [
        Token("".join(word.form for word in own), own, token.space_after)
        for token, own in zip(sentence, words, strict=True)
    ]


def as_typed(sentence: Sentence, random: Random) -> Sentence:
    """The Hindi treebank spaces out all punctuation and ends on a danda. People also type a full stop or a bar."""
    stop = random.choice([DANDA, DANDA, ".", ".", "|", "?"])
    typed = [Token(stop, (replace(t.words[0], form=stop, lemma=stop),)) if t.text == DANDA else t for t in sentence]
    if random.random() < 1 / 5:
        return typed
    quotes = [number for number, token in enumerate(typed) if token.text in "'\""]
    joins_next = {number for number, token in enumerate(typed) if token.text in "(-/"}.union(quotes[::2])
    joins_last = {number for number, token in enumerate(typed) if token.text in f"{DANDA}.|?,)-/"}.union(quotes[1::2])
    return [
        replace(token, space_after=number not in joins_next and number + 1 not in joins_last)
        for number, token in enumerate(typed)
    ]
