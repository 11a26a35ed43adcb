"""The tokenisers that the two datasets' metrics use."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

from nltk.tabdata import PunktDecoder
from nltk.tokenize import NLTKWordTokenizer
from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer
from sacremoses import MosesTokenizer


def moses(like_tools: bool = True) -> Callable[[str], list[str]]:
    """The tool takes any word with a full stop for an abbreviation if the next is in lower case."""
    tokenizer = MosesTokenizer()
    abbreviations = {prefix.lower() for prefix in tokenizer.NONBREAKING_PREFIXES}

    def apart(token: str) -> list[str]:
        stem = token.removesuffix(".")
        is_stop = stem != token and stem and "." not in stem and stem.lower() not in abbreviations
        return [stem, "."] if is_stop and not like_tools else [token]

    return functools.cache(
        lambda text: [piece for token in tokenizer.tokenize(text, escape=False) for piece in apart(token)]
    )


def punkt(files: Mapping[str, Path]) -> Callable[[str], list[list[str]]]:
    """NLTK's sentences and words, from the pinned tables, so that NLTK looks for and fetches none."""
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
    return functools.cache(lambda text: [words.tokenize(sentence) for sentence in sentences.tokenize(text)])
