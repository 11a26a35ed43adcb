"""The eight readability formulas, from textstat."""

import contextlib
import sys
from collections.abc import Iterable, Iterator, Mapping
from unittest import mock

import pandas as pd
import textstat

from replication.studies.simplification.measures.families import FORMULAS

Pronunciations = Mapping[str, list[list[str]]]


def parse_cmudict(text: str) -> Pronunciations:
    pronunciations: dict[str, list[list[str]]] = {}
    for word, _variant, *phones in map(str.split, text.splitlines()):
        pronunciations.setdefault(word.lower(), []).append(phones)
    return pronunciations


def measure(texts: Iterable[str], pronunciations: Pronunciations) -> pd.DataFrame:
    with _syllables_from(pronunciations):
        return pd.DataFrame([[getattr(textstat, name)(text) for name in FORMULAS] for text in texts], columns=FORMULAS)


def has_words(text: str) -> bool:
    """Every formula divides by the words or the sentences. Without any, textstat gives a number all the same."""
    return bool(textstat.lexicon_count(text))


@contextlib.contextmanager
def _syllables_from(pronunciations: Pronunciations) -> Iterator[None]:
    """textstat would take whatever dictionary NLTK finds, or download one. Give it the pinned one."""
    _forget_cached_counts()
    counter = sys.modules["textstat.backend.counts._count_syllables"]
    try:
        with mock.patch.object(counter, "get_cmudict", lambda _language: pronunciations):
            yield
    finally:
        _forget_cached_counts()


def _forget_cached_counts() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("textstat.backend."):
            for function in vars(module).values():
                if hasattr(function, "cache_clear"):
                    function.cache_clear()
