"""The tasks that measure texts. Each gives a table with a row for each distinct text, under its name."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import pandas as pd

from replication.resources.data import Files
from replication.runtime.tasks import Parts

if TYPE_CHECKING:
    from replication.simplification.measures.sophistication import Sophistication
    from replication.simplification.parsing import Parsed


def _undefined(setting: str) -> float:
    return 0.0 if setting == "zero" else math.nan


def _table(values: Sequence[Mapping[str, float]] | Mapping[str, Any], pairs: Parts) -> Parts:
    return {"table": pd.DataFrame(values, index=list(pairs["distinct"]), dtype=float)}


def _parsed(pairs: Parts, parses: Parts) -> list["Parsed"]:
    from replication.simplification.parsing import by_text

    texts = by_text(parses["words"])
    return [texts.get(name, []) for name in pairs["distinct"]]


def parses(pairs: Parts, parser: str) -> Parts:
    from replication.resources.parsers import load_parser
    from replication.simplification.parsing import parse

    return {"words": parse(pairs["distinct"], load_parser(parser))}


def diversity(pairs: Parts, parses: Parts, lists: Files, undefined: str, empty_root_ttr: float) -> Parts:
    from replication.simplification.measures.diversity import Indices, Lexicon, word_classes
    from replication.simplification.parsing import words

    listed = {name: set(path.read_text(encoding="utf-8").splitlines()) for name, path in lists.paths.items()}
    lexicon = Lexicon(listed["real_words.txt"], listed["adj_lem_list.txt"])
    indices = Indices(_undefined(undefined), empty_root_ttr if undefined == "zero" else math.nan)
    return _table([indices.measure(word_classes(words(text), lexicon)) for text in _parsed(pairs, parses)], pairs)


def cohesion(pairs: Parts, parses: Parts, lists: Files, undefined: str, skip_repeats: bool, fewest_words: int) -> Parts:
    from replication.simplification.measures.cohesion import Cohesion
    from replication.simplification.measures.lists import synonyms, word_set

    related = {part: synonyms(lists.paths[f"wn_{part}_2.txt"]) for part in ("noun", "verb")}
    indices = Cohesion(_undefined(undefined), word_set(lists.paths["adj_lem_list.txt"]), related, skip_repeats)
    texts = zip(pairs["distinct"].values(), _parsed(pairs, parses), strict=True)
    return _table(
        [indices.measure(parsed if len(text.split()) >= fewest_words else []) for text, parsed in texts], pairs
    )


def syntax(pairs: Parts, parses: Parts, undefined: str) -> Parts:
    from replication.simplification.measures.syntax import Syntax

    return _table(list(map(Syntax(_undefined(undefined)).measure, _parsed(pairs, parses))), pairs)


def wordnet(pairs: Parts, parses: Parts, database: Files, undefined: str, root_depth: int) -> Parts:
    from replication.simplification.measures.wordnet import Semantics, WordNet
    from replication.simplification.parsing import words

    indices = Semantics(_undefined(undefined), WordNet(database.paths), root_depth)
    return _table([indices.measure(words(text)) for text in _parsed(pairs, parses)], pairs)


def _taales(pairs: Parts, lists: Files, undefined: str, separators: str) -> tuple["Sophistication", list[list[str]]]:
    from replication.simplification.measures.lists import lemmas, word_set
    from replication.simplification.measures.sophistication import Sophistication, tokenize

    base_forms = lemmas(lists.paths["e_lemma_lower_clean.txt"])
    indices = Sophistication(_undefined(undefined), base_forms, word_set(lists.paths["function_word_stop_list.txt"]))
    return indices, [tokenize(text, separators) for text in pairs["distinct"].values()]


def norms(pairs: Parts, subtlex: Files, ratings: Files, awl: Files, skip_after_hit: bool, **taales: Any) -> Parts:
    from replication.simplification.measures.lists import academic_sublists, columns, counts
    from replication.simplification.measures.sophistication import Family, frequency

    indices, texts = _taales(pairs, **taales)
    concreteness = columns(ratings.paths["Conc_Brysbaert.csv"])["Conc.M"]
    families = [
        frequency("SUBTLEXus_Freq", counts(subtlex.paths["SUBTLEXUS_lower.txt"], field=1)),
        frequency("SUBTLEXus_Range", counts(subtlex.paths["SUBTLEXUS_lower.txt"], field=2)),
        Family("Kuperman_AoA{}", columns(ratings.paths["AoA_ratings_Kuperman.csv"])["Rating.Mean"]),
        Family("Brysbaert_Concreteness_Combined{}", concreteness, skips_after_hit=skip_after_hit),
    ]
    academic = indices.academic(texts, academic_sublists(awl.paths["AWL.json"]))
    return _table({"Word Count": list(map(len, texts))} | indices.means(texts, families) | academic, pairs)


def mrc(pairs: Parts, database: Files, **taales: Any) -> Parts:
    from replication.simplification.measures.lists import columns
    from replication.simplification.measures.sophistication import mrc_families

    indices, texts = _taales(pairs, **taales)
    return _table(indices.means(texts, mrc_families(columns(database.paths["mrc.csv"]))), pairs)


def elp(pairs: Parts, distances: Files, items: Files, responses: Files, **taales: Any) -> Parts:
    from replication.simplification.measures import lists
    from replication.simplification.measures.sophistication import Family

    indices, texts = _taales(pairs, **taales)
    exports = [distances.paths["ELP.csv"], *items.paths.values(), *responses.paths.values()]
    families = [Family(f"{name}{{}}", norm, all_words="") for name, norm in lists.elp(exports).items()]
    return _table(indices.means(texts, families), pairs)


def coca(pairs: Parts, frequencies: Files, corpus: str, **taales: Any) -> Parts:
    from replication.simplification.measures.association import Ngrams
    from replication.simplification.measures.lists import counts
    from replication.simplification.measures.sophistication import Family

    indices, texts = _taales(pairs, **taales)
    paths = [frequencies.paths[f"mag_news_{unit}_list_lemma_freq.csv"] for unit in ("word", "bi", "tri")]
    words = Family(f"{corpus}_Frequency{{}}", counts(paths[0], field=2), log_name=f"{corpus}_Frequency_Log{{}}")
    grams = Ngrams(indices.undefined, corpus, dict(enumerate(map(counts, paths), start=1)))
    lemmatised = [[indices.lemmas.get(word, word) for word in text] for text in texts]
    return _table(indices.means(texts, [words]) | grams.indices(lemmatised), pairs)


def formulas(pairs: Parts, cmudict: Files, undefined: str) -> Parts:
    from replication.simplification.measures.formulas import has_words, measure, parse_cmudict

    pronunciations = parse_cmudict(cmudict.paths["cmudict"].read_text(encoding="utf-8"))
    texts = pairs["distinct"]
    table = measure(texts.values(), pronunciations).set_axis(list(texts))
    if undefined == "omit":
        table.loc[[not has_words(text) for text in texts.values()]] = math.nan
    return {"table": table}
