"""Each task's function: stored parts in, the steps, parts out. Steps are imported where they are used."""

import math

import pandas as pd

from replication.resources.data import Files
from replication.runtime.progress import track
from replication.runtime.tasks import Parts


def pairs(files: Files, ratings: str, references: str) -> Parts:
    from replication.simplification.corpora import read_simplicity_da

    paths = files.paths["simplicity_DA.csv"], files.paths["metrics_simplicity_DA.csv"]
    texts, targets = read_simplicity_da(*paths, ratings, references)
    return {"texts": texts, "targets": targets}


def _distinct_texts(pairs: Parts) -> list[str]:
    texts = pairs["texts"]
    return list(dict.fromkeys([*texts["original"], *texts["simplified"]]))


def diversity(pairs: Parts, lists: Files, parser: str, undefined: str, empty_root_ttr: float) -> Parts:
    from replication.resources.parsers import load_parser
    from replication.simplification.measures.diversity import Indices, Lexicon, word_classes

    words = {name: set(path.read_text(encoding="utf-8").splitlines()) for name, path in lists.paths.items()}
    lexicon = Lexicon(words["real_words.txt"], words["adj_lem_list.txt"])
    indices = Indices(0.0 if undefined == "zero" else math.nan, empty_root_ttr)
    texts = _distinct_texts(pairs)
    docs = load_parser(parser).pipe((" ".join(text.split()) for text in texts), disable=["ner"])
    rows = [indices.measure(word_classes(doc, lexicon)) for doc in track(docs, "texts", len(texts))]
    return {"table": pd.DataFrame(rows, index=texts, dtype=float)}


def formulas(pairs: Parts, cmudict: Files) -> Parts:
    from replication.simplification.measures.formulas import measure, parse_cmudict

    texts = _distinct_texts(pairs)
    pronunciations = parse_cmudict(cmudict.paths["cmudict"].read_text(encoding="utf-8"))
    return {"table": measure(texts, pronunciations).set_axis(texts)}


def correlations(pairs: Parts, measures: Parts, delta: str) -> Parts:
    from replication.simplification.correlation import correlate, modes

    values = modes(pairs["texts"], measures["table"], delta)
    coefficients = [correlate(table, pairs["targets"]).assign(mode=mode) for mode, table in values.items()]
    return {**values, "coefficients": pd.concat(coefficients, ignore_index=True)}
