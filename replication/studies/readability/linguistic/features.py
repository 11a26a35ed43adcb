"""LFTK's features, with its three lexicons indexed once. Stock LFTK rereads them for every sentence."""

import functools
from collections.abc import Iterable
from typing import Literal

import lftk
import pandas as pd
from lftk.lftk import AOA_BRY_PATH, AOA_KUP_PATH, SUBTLEX_US_PATH, SingleExtractor
from spacy.tokens import Doc

from replication.language.syllables import Syllables
from replication.language.words import written_words

# Not asking for these also matters for the rest: they switch an option that all documents share.
FORMULA_FAMILIES = ("readformula", "readtimeformula")
# The Uber index is infinite when no word recurs, and LFTK then gives its lowest value.
UNDEFINED_FOR_SENTENCES = ("uber_ttr", "uber_ttr_no_lem")
# Without a word LFTK fails on these, and gives 0 for its other ratios.
LOGARITHMS_OF_WORDS = ("bilogarithmic_type_token_ratio_", "bilogarithmic_type_token_ratio_no_lemma_")


def families(language: str) -> dict[str, str]:
    """The features that a language gets, each with its LFTK family."""
    offered = lftk.search_features(language="*" if language == "en" else "general")
    return {feature["key"]: feature["family"] for feature in offered if feature["family"] not in FORMULA_FAMILIES}


def extract(
    docs: Iterable[Doc],
    language: str,
    unrated_words: Literal["skip", "zero"],
    keep_slips: bool = True,
    syllables: Syllables | None = None,
) -> pd.DataFrame:
    """One row per document, with the values of stock LFTK wherever those are not NaN and its slips are kept."""
    names = [name for name in families(language) if keep_slips or name not in UNDEFINED_FOR_SENTENCES]
    stock = lftk.Extractor(docs=[])
    rows = []
    for doc in docs:
        extractor = SingleExtractor(doc, stock.feature_map, stock.options)
        # LFTK takes these attributes for totals that it has already computed.
        if not keep_slips:
            vars(extractor).update(_without_slips(doc, syllables))
        if language == "en":
            kuperman, brysbaert, zipf = _lexicons(skip_unrated=unrated_words == "skip")
            lemmas = [token.lemma_ for token in doc]
            extractor.total_kuperman_age_of_acquistion_of_words_ = _total(kuperman, lemmas)
            extractor.total_brysbaert_age_of_acquistion_of_words_ = _total(brysbaert, lemmas)
            extractor.total_subtlex_us_zipf_of_words_ = _total(zipf, [token.text.lower() for token in doc])
        rows.append(extractor.run(names))
    return pd.DataFrame(rows, columns=names, dtype=float).fillna(0.0)


def _without_slips(doc: Doc, syllables: Syllables | None) -> dict[str, int]:
    """LFTK counts punctuation as words, guesses syllables from the spelling, and takes percentages for money."""
    forms, spaces = [token.text for token in doc], [bool(token.whitespace_) for token in doc]
    words = [doc[tokens] for tokens in written_words(forms, spaces)]
    counts = {
        "words": len(words),
        "unique_words": len({word.lemma_.lower() for word in words}),
        "unique_words_no_lemma": len({word.text.lower() for word in words}),
        "stop_words": sum(all(token.is_stop for token in word) for word in words),
        "named_entities_money": sum(entity.label_ == "MONEY" for entity in doc.ents),
    }
    if syllables:
        sizes = [syllables.of(word.text) for word in words]
        counts["syllables"] = sum(sizes)
        counts["words_more_than_two_syllables"] = sum(size > 2 for size in sizes)
        counts["words_more_than_three_syllables"] = sum(size > 3 for size in sizes)
    totals = {f"total_number_of_{name}_": count for name, count in counts.items()}
    return totals if words else totals | dict.fromkeys(LOGARITHMS_OF_WORDS, 0)


def _total(lexicon: dict[str, float], words: Iterable[str]) -> float:
    # Not sum(): from Python 3.12 it compensates rounding errors, and LFTK's last decimal would move.
    total = 0.0
    for word in words:
        total += lexicon.get(word, 0.0)
    return total


@functools.cache
def _lexicons(skip_unrated: bool) -> list[dict[str, float]]:
    """Kuperman and SUBTLEX give a word's first entry, Brysbaert the mean over its meanings."""
    kuperman = _entries(AOA_KUP_PATH, "Word", "Rating.Mean", skip_unrated)
    brysbaert = _entries(AOA_BRY_PATH, "WORD", "AoAtestbased", skip_unrated)
    zipf = _entries(SUBTLEX_US_PATH, "Word", "Zipf-value", skip_unrated)
    return [
        {word: values[0] for word, values in kuperman.items()},
        {word: sum(values) / len(values) for word, values in brysbaert.items()},
        {word: values[0] for word, values in zipf.items()},
    ]


def _entries(path: str, word_column: str, value_column: str, skip_unrated: bool) -> dict[str, list[float]]:
    table = pd.read_csv(path, usecols=[word_column, value_column])
    table = table.dropna() if skip_unrated else table.dropna(subset=word_column)
    entries: dict[str, list[float]] = {}
    for word, value in zip(table[word_column].tolist(), table[value_column].tolist(), strict=True):
        entries.setdefault(word, []).append(float(value))
    return entries
