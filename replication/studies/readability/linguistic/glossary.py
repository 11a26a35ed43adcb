"""LFTK's features in words."""

import functools
import re

# LFTK's own names, where they are hard to read.
REWORDINGS = {
    "total number of ": "number of ",
    "average number of ": "",
    "average ": "",
    " acquistion": " acquisition",
    "kuperman": "Kuperman's",
    "brysbaert": "Brysbaert's",
    "subtlex us zipf": "SUBTLEXus frequency",
    "words more than": "words of more than",
    "punctuations": "punctuation marks",
    "of words per": "per",
    " no lemma": ", without lemmas",
    "type token": "type-token",
    r"named entities (?!per )(\w+)": r"named entities (\1)",
}


def is_feature(name: str) -> bool:
    return name in _names()


def in_words(feature: str) -> str:
    name = _names()[feature].replace("_", " ")
    for pattern, plainer in REWORDINGS.items():
        name = re.sub(pattern, plainer, name)
    return name


@functools.cache
def _names() -> dict[str, str]:
    import lftk

    return {feature["key"]: feature["name"] for feature in lftk.search_features()}
