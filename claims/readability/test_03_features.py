import functools

import pandas as pd
from scipy import stats

from replication import claim, within
from replication.engine.errors import Unavailable
from replication.harness.tolerances import AtLeast, Exactly
from replication.resources.stanza_models import StanzaModels
from replication.studies.readability.linguistic.parsing import load
from replication.studies.readability.linguistic.syllables import count_long_words

from ..sampling import spread_over
from .paper import LANGUAGES, PAPER
from .scopes import any_parser, as_assumed, each_language

SOURCE = "Linguistic features"
# LFTK's six readability formulas and three reading-time formulas.
FORMULAS = {"fkre", "fkgl", "fogi", "smog", "cole", "auto", "rt_fast", "rt_average", "rt_slow"}
loaded = functools.lru_cache(2)(load)
ANY_PARSER = any_parser("LFTK offers the same features on any parser's analysis.")


@claim("readability.features.count", kind="result", source=SOURCE, needs=["features"], unaffected_by=ANY_PARSER)
@each_language
def test_count(readability, row):
    """English has 211 features and the other languages 141."""
    language = row.scope["language"]
    row.compare(readability["features"]["table"].shape[1], PAPER["features"]["count"][language], Exactly())


@claim("readability.features.families", kind="result", source=SOURCE, needs=["features"], unaffected_by=ANY_PARSER)
@each_language
def test_families(readability, row):
    """The features cover length, density, lexical diversity, parts of speech, their variation and entities, and in
    English lexical familiarity too."""
    counts = pd.Series(readability["features"]["families"])[readability["features"]["table"].columns].value_counts()
    row.show(features_by_family=counts.to_dict())
    stated = PAPER["features"]["families"] + PAPER["features"]["english_families"] * (row.scope["language"] == "en")
    row.compare(sorted(counts.index), sorted(stated), Exactly())


@claim("readability.features.syllables", kind="result", source="TCAV", needs=["features", "long-words"])
@within(language="en")
def test_syllables(readability, row):
    """The sentences with the highest t_syll2 have many words of more than two syllables: by the CMU dictionary, most
    have more than the median sentence."""
    by_dictionary = readability["long-words"]["table"]["words"]
    by_lftk = readability["features"]["table"].loc[by_dictionary.index, "t_syll2"]
    row.show(sentences=len(by_lftk), share_with_another_count=(by_lftk != by_dictionary).mean())
    highest = by_lftk.nlargest(PAPER["tcav"]["set_size"]).index
    row.compare((by_dictionary[highest] > by_dictionary.median()).mean(), 0.5, AtLeast())


def stock_features(docs, names):
    import lftk

    return pd.DataFrame([lftk.Extractor(doc).extract(list(names)) for doc in docs], dtype=float)


def assert_stock_values(readability, row, nlp, sentences, step="features", source="corpus"):
    table, texts = readability[step]["table"], readability[source]["sentences"]["text"]
    texts = pd.Series(as_assumed(row, "features", texts))
    assert len(table) == len(texts)
    # Every row is its own sentence's. The lengths need not be equal, since a parser may expand contractions.
    assert stats.spearmanr(table["t_char"], texts.str.len()).statistic > 0.95
    rows = spread_over(table, sentences)
    stock = stock_features(map(nlp, texts[rows]), table.columns)
    # Stock LFTK gives NaN for a word without a rating; what stands there instead is an assumption.
    differs = (table.iloc[rows].to_numpy() != stock.to_numpy()) & stock.notna().to_numpy()
    # This parse is on the CPU, and a GPU may have tagged a close call otherwise. A bug would show in most sentences.
    on_a_gpu = isinstance(readability.resource("features", "parser"), StanzaModels) and (
        readability.resource("features", "device") == "cuda"
    )
    assert differs.any(axis=1).sum() <= (1 if on_a_gpu else 0), list(table.columns[differs.any(axis=0)])


@claim("readability.features.parser", kind="method", source=SOURCE, needs=["corpus", "features"])
@each_language
def test_parser(readability, row):
    """LFTK runs on Stanza's analysis, through spacy-stanza."""
    language = row.scope["language"]
    parser = readability.resource("features", "parser")
    if not isinstance(parser, StanzaModels):
        raise Unavailable("The run parses with spaCy", "set readability.features.parsers.* to stanza")
    import spacy_stanza

    nlp = spacy_stanza.load_pipeline(
        language, dir=str(parser.folder), processors=",".join(parser.processors), download_method=None, verbose=False
    )
    assert_stock_values(readability, row, nlp, sentences=10)


@claim("readability.features.lftk", kind="method", source=SOURCE, needs=["corpus", "features"])
@each_language
def test_lftk(readability, row):
    """The features have the values that stock LFTK gives, one sentence at a time."""
    assert_stock_values(readability, row, loaded(readability.resource("features", "parser")), sentences=4)


@claim("readability.features.of-the-pool", kind="method", source="TCAV", needs=["pool", "features", "pool-features"])
@each_language
def test_of_the_pool(readability, row):
    """Each row of the pool's features is of the pool's sentence in that row."""
    nlp = loaded(readability.resource("features", "parser"))
    assert_stock_values(readability, row, nlp, 2, "pool-features", "pool")


@claim("readability.features.long-words", kind="method", source="Not in the paper", checks=["long-words"])
def test_long_words():
    """By the dictionary, a word has as many syllables as stressed or unstressed vowels."""
    entries = ["A 1 AH0", "RIVER 1 R IH1 V ER0", "BANANA 1 B AH0 N AE1 N AH0", "BANANA 2 B N AE1"]
    texts = pd.Series({3: "A river, a banana.", 5: "An unknown banana", 8: "A river"})
    assert count_long_words(texts, entries).to_dict() == {3: 1, 8: 0}


@claim("readability.features.no-formulas", kind="method", source=SOURCE, needs=["features"])
class TestNoFormulas:
    """No readability formula is a feature."""

    def test_what_is_asked_of_lftk(self):
        from replication.studies.readability.linguistic import features

        for language in LANGUAGES:
            assert not FORMULAS & set(features.families(language)), language

    @each_language
    def test_this_run(self, readability):
        assert not FORMULAS & set(readability["features"]["table"])
