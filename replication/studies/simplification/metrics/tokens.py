"""The tokenisers that the two datasets' metrics use."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

from nltk.tabdata import PunktDecoder
from nltk.tokenize import NLTKWordTokenizer
from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer
from sacremoses import MosesTokenizer


def moses() -> Callable[[str], list[str]]:
    tokenizer = MosesTokenizer()
    return functools.cache(lambda text: tokenizer.tokenize(text, escape=False))


def punkt(files: Mapping[str, Path]) -> Callable[[str], list[list[str]]]:
    """NLTK's sentences and words in lower case, from the pinned tables, so that NLTK looks for and fetches none."""
    decoder, tables = PunktDecoder(), PunktParameters()
    for attribute, name, decode in [
        ("abbrev_types", "abbrev_types.txt", decoder.txt2set),
        ("collocations", "collocations.tab", lambda file: set(decoder.tab2tups(file))),
        ("ortho_context", "ortho_context.tab", decoder.tab2intdict),
        ("sent_starters", "sent_starters.txt", decoder.txt2set),
    ]:
        with files[name].open(encoding="utf-8") as file:
            setattr(tables, attribute, decode(file))
    sentences, words = PunktSentenceTokenizer(tables), NLTKWordTokenizer()
    return functools.cache(lambda text: [words.tokenize(sentence) for sentence in sentences.tokenize(text.lower())])
