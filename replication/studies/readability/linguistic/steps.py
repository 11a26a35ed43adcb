"""The steps from sentences to ranked features. They import spaCy, scikit-learn and SHAP only when they run."""

from collections.abc import MutableMapping
from dataclasses import asdict
from itertools import islice
from typing import Literal

import numpy as np
import pandas as pd

from replication.engine.devices import device
from replication.engine.progress import track
from replication.engine.steps import Context, step
from replication.engine.tasks import Find, Finder, Parts
from replication.language.syllables import Syllables
from replication.resources.parsers import find_parser
from replication.resources.pins import Files, pinned
from replication.resources.stanza_models import StanzaModels, find_stanza
from replication.studies.readability import costs
from replication.studies.readability.data.steps import SPLIT, split
from replication.studies.readability.data.vowels import VowelMarks, as_read
from replication.studies.readability.linguistic.borda import concepts, rank
from replication.studies.readability.scopes import PER_LANGUAGE, features_left_out, uses_stanza, with_vowel_marks

Parser = str | StanzaModels
Unrated = Literal["skip", "zero"]
Tie = Literal["first", "last"]

TEXTS_BETWEEN_SAVES = 1024  # a whole number of the parser's batches, so that a resumed run forms the same ones

EXTRACTION = with_vowel_marks("features", "features.unrated_words", "features.keep_slips")
CLUSTERING = ["selection.cut", "selection.tie"]
GRID = ["classifiers.linear_c", "classifiers.forest_trees", "classifiers.forest_depth"]


def parser(context: Context) -> Find:
    if (name := context.rest_on("features.parsers.{language}")) != "stanza":
        return Finder(find_parser, (name,))
    return Finder(find_stanza, (context.scope["language"], context["features.stanza_folder"], context.data.download))


def stanzas_device(context: Context) -> Find | None:
    return device(context) if uses_stanza(context) else None


def syllable_dictionary(context: Context) -> Find | None:
    """Only English has features of syllables, and LFTK's own count needs no dictionary."""
    is_needed = context.scope["language"] == "en" and not context["features.keep_slips"]
    return pinned("pronunciations")(context) if is_needed else None


PARSING = {"parser": parser, "device": stanzas_device, "dictionary": syllable_dictionary}


@step(
    per=PER_LANGUAGE,
    settings=EXTRACTION,
    resources=PARSING,
    libraries=["thinc"],
    left_out=features_left_out,
    seconds=lambda context: costs.parsing(context, "train", "validation", "test"),
    gigabytes=lambda context: 3 if uses_stanza(context) else 2,
)
def features(
    corpus: Parts,
    parser: Parser,
    language: str,
    unrated_words: Unrated,
    keep_slips: bool,
    saved: MutableMapping[str, Parts],
    vowel_marks: VowelMarks = "keep",
    device: str = "cpu",
    dictionary: Files | None = None,
) -> Parts:
    from replication.studies.readability.linguistic.features import extract, families
    from replication.studies.readability.linguistic.parsing import ENTITIES_FOUND, parse

    texts = as_read(corpus["sentences"]["text"], vowel_marks)
    entries = dictionary.paths["cmudict"].read_text(encoding="utf-8").splitlines() if dictionary else None
    syllables = Syllables(entries) if entries else None
    starts, pieces = range(0, len(texts), TEXTS_BETWEEN_SAVES), []  # type: range, list[Parts]
    while (piece := saved.get(str(len(pieces)))) is not None:
        pieces.append(piece)
    rest = texts[len(pieces) * TEXTS_BETWEEN_SAVES :]
    parsed = track(parse(parser, rest, device, keep_slips), "sentences", len(rest))
    for number in range(len(pieces), len(starts)):
        docs = list(islice(parsed, TEXTS_BETWEEN_SAVES))
        lost = sum(bool(doc.user_data.get(ENTITIES_FOUND)) and not doc.ents for doc in docs)
        pieces.append({"table": extract(docs, language, unrated_words, keep_slips, syllables), "lost": lost})
        saved[str(number)] = pieces[-1]
    return {
        "table": pd.concat([piece["table"] for piece in pieces], ignore_index=True),
        "families": families(language),
        "lost_their_entities": sum(piece["lost"] for piece in pieces),
    }


@step(
    per=PER_LANGUAGE,
    inputs={"of_corpus": "features"},
    settings=EXTRACTION,
    resources=PARSING,
    libraries=["thinc"],
    seconds=lambda context: costs.parsing(context, "added"),
    gigabytes=lambda context: 5.5 if uses_stanza(context) else 2,
)
def pool_features(
    pool: Parts,
    split: Parts,
    of_corpus: Parts,
    parser: Parser,
    language: str,
    unrated_words: Unrated,
    keep_slips: bool,
    saved: MutableMapping[str, Parts],
    vowel_marks: VowelMarks = "keep",
    device: str = "cpu",
    dictionary: Files | None = None,
) -> Parts:
    tables = [of_corpus["table"].loc[split["train"].index]]
    if len(added := pool["sentences"].query("added")):
        how = parser, language, unrated_words, keep_slips, saved, vowel_marks, device, dictionary
        tables.append(features({"sentences": added}, *how)["table"])
    return {"table": pd.concat(tables, ignore_index=True)}


def _rows(features: Parts, split: Parts, part: str, selection: Parts | None = None) -> tuple[pd.DataFrame, np.ndarray]:
    rows = split[part]
    table = features["table"].loc[rows.index]
    return table if selection is None else table[selection["selected"]], rows["level"].to_numpy()


@step(per=PER_LANGUAGE, settings=CLUSTERING)
def selection(features: Parts, split: Parts, cut: float, tie: Tie) -> Parts:
    from replication.studies.readability.linguistic.selection import select

    result = select(*_rows(features, split, "train"), cut, tie)
    return {**asdict(result), "selected": result.selected}


@step(per=PER_LANGUAGE, settings=[*SPLIT, "selection.seeds", *CLUSTERING])
def selection_counts(
    corpus: Parts, features: Parts, validation: float, test: float, cut: float, tie: Tie, seed: int, seeds: int
) -> Parts:
    splits = (split(corpus, validation, test, seed + offset) for offset in range(seeds))
    return {"counts": [len(selection(features, other, cut, tie)["selected"]) for other in splits]}


@step(per=PER_LANGUAGE, settings=["classifiers.folds", *GRID, "seed"], libraries=["scipy"], seconds=costs.grid_search)
def classifiers(
    features: Parts,
    split: Parts,
    selection: Parts,
    folds: int,
    linear_c: list[float],
    forest_trees: list[int],
    forest_depth: list[int],
    seed: int,
) -> Parts:
    from replication.studies.readability.linguistic.classifiers import fit, grids, inspect, tune
    from replication.studies.readability.scoring import performance

    train, levels = _rows(features, split, "train", selection)
    test, truth = _rows(features, split, "test", selection)
    chosen, search, fitted, arrays, scores = {}, {}, {}, {}, {}
    for family, candidates in track(grids(linear_c, forest_trees, forest_depth).items(), "grid searches"):
        chosen[family], search[family] = tune(family, train, levels, candidates, folds, seed)
        pipeline = fit(family, train, levels, chosen[family], seed)
        fitted[family], arrays[family] = inspect(pipeline, test)
        scores[family] = performance(truth, pipeline.predict(test.to_numpy()))
    return {"chosen": chosen, "search": search, "fitted": fitted, "scores": pd.DataFrame(scores).T, **arrays}


@step(
    per=PER_LANGUAGE,
    settings=["shap.samples", "seed"],
    libraries=["scipy"],
    seconds=lambda context: 0.05 * context["shap.samples"],
)
@step(
    "shap-reseeded",
    per=PER_LANGUAGE,
    settings=["shap.samples", "seed"],
    constants={"reseeded": True},
    libraries=["scipy"],
)
def shap(
    features: Parts, split: Parts, selection: Parts, classifiers: Parts, samples: int, seed: int, reseeded: bool = False
) -> Parts:
    """`reseeded` explains the same two linear models again, with the explainer on another seed."""
    from replication.studies.readability.linguistic import attribution
    from replication.studies.readability.linguistic.classifiers import fit

    train, levels = _rows(features, split, "train", selection)
    test, _ = _rows(features, split, "test", selection)
    parts, importance = {}, {}
    for family in ["logistic", "svm"] if reseeded else classifiers["chosen"]:
        pipeline = fit(family, train, levels, classifiers["chosen"][family], seed)
        explanation = attribution.explain(pipeline, train, test, samples, seed + reseeded)
        parts[family] = asdict(explanation)
        importance[family] = attribution.importance(explanation.values)
    return {**parts, "importance": pd.DataFrame(importance, index=train.columns)}


@step(per=PER_LANGUAGE, settings=["borda.concepts_per_end", "borda.tie"])
def borda(shap: Parts, concepts_per_end: int, tie: Literal["best-rank", "name"]) -> Parts:
    ranking = rank(shap["importance"], tie)
    return {"ranking": ranking, "concepts": concepts(ranking, concepts_per_end)}


@step(per=PER_LANGUAGE, settings=["borda.concepts_per_end", "borda.tie"])
def borda_reseeded(
    shap: Parts, shap_reseeded: Parts, concepts_per_end: int, tie: Literal["best-rank", "name"]
) -> Parts:
    importance = shap["importance"].assign(**shap_reseeded["importance"])
    return borda({"importance": importance}, concepts_per_end, tie)


@step(per=PER_LANGUAGE, settings=["selection.cut"])
def dendrogram(selection: Parts, cut: float, language: str) -> Parts:
    from replication.studies.readability import figures

    return {"figure": figures.dendrogram(selection["merges"], selection["clusters"], cut, language)}


@step(per={"language": ["en"]}, resources={"dictionary": pinned("pronunciations")})
def long_words(corpus: Parts, dictionary: Files) -> Parts:
    from replication.studies.readability.linguistic.syllables import count_long_words

    entries = dictionary.paths["cmudict"].read_text(encoding="utf-8").splitlines()
    return {"table": count_long_words(corpus["sentences"]["text"], entries).to_frame("words")}
