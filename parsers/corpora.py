"""What each language's models learn from, and the held-out text that they are scored on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from parsers.sentences import Entities, Sentence, Word, read_conllu, read_entities, words_of
from parsers.spelling import as_typed, laid_over, modernised, with_some_vowels
from replication.resources.data import DataFolder
from replication.resources.pins import read_pins

LANGUAGES = ("ar", "fr", "hi", "ru")
PINS = read_pins(Path(__file__).with_name("pins.toml"), "parsers")
HELD_OUT = 300  # sentences, of each kind

# The two Arabic treebanks put the hamza on other letters.
SAME_LETTERS = str.maketrans("أإآى", "اااي")


@dataclass(frozen=True)
class Corpus:
    raw: list[Sentence]  # with the spaces and multi-word tokens of real text
    tagged: list[Sentence]  # with tags, lemmas and trees
    entities: list[Entities]
    held_out: list[Sentence] = field(default_factory=list)
    held_out_entities: list[Entities] = field(default_factory=list)
    outside: list[Sentence] = field(default_factory=list)  # another treebank, under other conventions
    sources: tuple[str, ...] = ()


def read_corpus(language: str, data: DataFolder) -> Corpus:
    pins = {name.removeprefix(f"{language}-"): pin for name, pin in PINS.items() if name.startswith(f"{language}-")}

    def paths(kind: str) -> list[Path]:
        return [path for name, pin in pins.items() if name.startswith(kind) for path in data.obtain(pin).paths.values()]

    random = Random(0)
    tagged = [sentence for path in paths("tagged") for _, sentence in read_conllu(path)]
    entities = [sentence for path in paths("entities") for sentence in read_entities(path)]
    random.shuffle(tagged)
    random.shuffle(entities)
    if raw_files := paths("raw"):
        texts = [(text, words_of(sentence)) for path in raw_files for text, sentence in read_conllu(path)]
        random.shuffle(texts)
        vary = with_some_vowels if language == "ar" else as_typed
        raw, tagged, held_out = _from_two_treebanks(texts, map(modernised, tagged), lambda each: vary(each, random))
    else:
        raw, held_out = tagged[HELD_OUT:], tagged[:HELD_OUT]
        tagged = raw
    seen = {_spelling(words_of(sentence)) for sentence in held_out}
    raw, tagged = ([each for each in part if _spelling(words_of(each)) not in seen] for part in (raw, tagged))
    outside = [sentence for path in paths("outside") for _, sentence in read_conllu(path)][:HELD_OUT]
    sources = tuple(pin.title for name, pin in pins.items() if name != "outside")
    return Corpus(raw, tagged, entities[HELD_OUT:], held_out, entities[:HELD_OUT], outside, sources)


def _from_two_treebanks(
    texts: list[tuple[str, list[Word]]], tagged: Iterable[Sentence], vary: Callable[[Sentence], Sentence]
) -> tuple[list[Sentence], list[Sentence], list[Sentence]]:
    """One has raw text and the other tags. Only sentences that are in both can be scored, so they are held out."""
    by_spelling = {_spelling(words_of(sentence)): sentence for sentence in tagged}
    raw: list[Sentence] = []
    held_out: list[Sentence] = []
    for text, words in texts:
        twin = by_spelling.get(_spelling(words)) if len(held_out) < HELD_OUT else None
        if not (sentence := laid_over(text, words_of(twin) if twin else words)):
            continue
        if twin:
            held_out.append(sentence)
            del by_spelling[_spelling(words)]
        else:
            raw.append(vary(sentence))
    return raw, list(map(vary, by_spelling.values())), held_out


def _spelling(words: list[Word]) -> tuple[str, ...]:
    """What two copies of a sentence share: the letters of each word."""
    return tuple("".join(filter(str.isalpha, word.form)).translate(SAME_LETTERS) for word in words)
