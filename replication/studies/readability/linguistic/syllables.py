"""Words of more than two syllables by the CMU dictionary, to set beside LFTK's count, which goes by spelling."""

import re
from collections.abc import Iterable

import pandas as pd


def count_long_words(texts: "pd.Series[str]", entries: Iterable[str]) -> pd.Series:
    """For the texts that have only words of the dictionary. A word's first pronunciation counts."""
    syllables: dict[str, int] = {}
    for word, _variant, *phones in map(str.split, entries):
        syllables.setdefault(word, sum(phone[-1].isdigit() for phone in phones))  # a vowel carries its stress
    words = {row: re.findall(r"\w+(?:'\w+)?", text.upper()) for row, text in texts.items()}
    covered = {row: own for row, own in words.items() if set(own) <= syllables.keys()}
    return pd.Series({row: sum(syllables[word] > 2 for word in own) for row, own in covered.items()}, dtype=int)
