"""Each task's function: stored parts in, the steps, parts out.

Steps are imported where they are used. Planning then loads no torch, spaCy or SHAP, and each artifact's key
covers only the steps that make it.
"""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from replication.resources.data import Files
from replication.runtime.progress import track
from replication.runtime.tasks import Parts

LEVEL_COUNT = 6


def corpus(files: Files, language: str) -> Parts:
    from replication.readability.corpus import read_readme, read_small

    if files.small:
        return {"sentences": read_small(files.paths["readability.toml"], language)}
    return {"sentences": read_readme(files.paths.values())}


def split(corpus: Parts, validation: float, test: float, seed: int) -> Parts:
    from replication.readability import splitting

    sentences = corpus["sentences"]
    parts = splitting.split(sentences["level"].to_numpy(), validation, test, seed)
    return {part: sentences.iloc[rows] for part, rows in parts.items()}


def pool(split: Parts, seed: int, added: Files | None = None, added_share: float = 0) -> Parts:
    from replication.readability.corpus import read_added
    from replication.readability.pool import concept_pool

    texts = read_added(added.paths.values()) if added else []
    return {"sentences": concept_pool(split["train"]["text"].tolist(), texts, added_share, seed)}


def _extract(texts: list[str], parser: str, language: str, unrated_words: Any) -> pd.DataFrame:
    from replication.readability.features import extract
    from replication.resources.parsers import load_parser

    docs = load_parser(parser).pipe(texts, batch_size=128)
    return extract(track(docs, "sentences", len(texts)), language, unrated_words)


def features(corpus: Parts, **how: Any) -> Parts:
    return {"table": _extract(corpus["sentences"]["text"].tolist(), **how)}


def pool_features(pool: Parts, split: Parts, features: Parts, **how: Any) -> Parts:
    sentences = pool["sentences"]
    tables = [features["table"].loc[split["train"].index]]
    if sentences["added"].any():
        tables.append(_extract(sentences.loc[sentences["added"], "text"].tolist(), **how))
    return {"table": pd.concat(tables, ignore_index=True)}


def _rows(features: Parts, split: Parts, part: str, selection: Parts | None = None) -> tuple[pd.DataFrame, np.ndarray]:
    rows = split[part]
    table = features["table"].loc[rows.index]
    return table if selection is None else table[selection["selected"]], rows["level"].to_numpy()


def selection(features: Parts, split: Parts, cut: float, tie: Any) -> Parts:
    from replication.readability.selection import select

    result = select(*_rows(features, split, "train"), cut, tie)
    return {**asdict(result), "selected": result.selected}


def selection_counts(
    corpus: Parts,
    features: Parts,
    validation: float,
    test: float,
    cut: float,
    tie: Any,
    seed: int,
    seeds: int,
) -> Parts:
    splits = (split(corpus, validation, test, seed + offset) for offset in range(seeds))
    return {"counts": [len(selection(features, other, cut, tie)["selected"]) for other in splits]}


def classifiers(features: Parts, split: Parts, selection: Parts, folds: int, seed: int, **grid: Any) -> Parts:
    from replication.readability.classifiers import grids, tune

    train, levels = _rows(features, split, "train", selection)
    chosen, search = {}, {}
    for family, candidates in track(grids(**grid).items(), "grid searches"):
        chosen[family], search[family] = tune(family, train, levels, candidates, folds, seed)
    return {"chosen": chosen, "search": search}


def shap(features: Parts, split: Parts, selection: Parts, classifiers: Parts, samples: int, seed: int) -> Parts:
    from replication.readability import attribution
    from replication.readability.classifiers import fit

    train, levels = _rows(features, split, "train", selection)
    test, _ = _rows(features, split, "test", selection)
    parts: dict[str, Any] = {}
    importance = {}
    for family, parameters in classifiers["chosen"].items():
        pipeline = fit(family, train, levels, parameters, seed)
        explanation = attribution.explain(pipeline, train, test, samples, seed)
        parts[family] = asdict(explanation) | {"predicted": pipeline.predict(test.to_numpy())}
        importance[family] = attribution.importance(explanation.values)
    return parts | {"importance": pd.DataFrame(importance, index=train.columns)}


def borda(shap: Parts, concepts_per_end: int, tie: Any) -> Parts:
    from replication.readability.borda import concepts, rank

    ranking = rank(shap["importance"], tie)
    return {"ranking": ranking, "concepts": concepts(ranking, concepts_per_end)}


def tokens(sentences: Parts, model: Path, max_tokens: int) -> Parts:
    from replication.readability.encoders import tokenize

    return {part: tokenize(model, rows["text"].tolist(), max_tokens) for part, rows in sentences.items()}


def encoder(split: Parts, tokens: Parts, model: Path, device: str, seed: int, **training: Any) -> Parts:
    from replication.readability import encoders, finetuning

    network = encoders.load_pretrained(model, LEVEL_COUNT, seed, device)
    train, validation = ((tokens[part], split[part]["level"].to_numpy()) for part in ("train", "validation"))
    tuned = finetuning.fine_tune(network, train, validation, seed=seed, **training)
    return {"config": encoders.config_of(network), "weights": tuned.weights, "history": tuned.history}


def _restore(encoder: Parts, device: str) -> Any:
    from replication.readability.encoders import restore

    return restore(encoder["config"], encoder["weights"], device)


def predictions(encoder: Parts, tokens: Parts, device: str) -> Parts:
    from replication.readability.encoders import predict

    network = _restore(encoder, device)
    return {part: predict(network, tokens[part]) for part in ("validation", "test")}


def concept_sets(
    pool_features: Parts, borda: Parts, set_size: int, random_sets: int, exclude_concept: bool, seed: int
) -> Parts:
    from replication.readability.concept_sets import concept_set, draw, generator

    table = pool_features["table"]
    sets = []
    for concept in borda["concepts"]["concept"]:
        random = generator(seed, concept)
        members = concept_set(table[concept].to_numpy(), set_size, random)
        sets.append(draw(members, len(table), random_sets, exclude_concept, random))
    return {"sets": np.stack(sets)}


def activations(encoder: Parts, pool_tokens: Parts, device: str) -> Parts:
    from replication.readability import probing

    return {"activations": probing.activations(_restore(encoder, device), pool_tokens["sentences"])}


def gradients(encoder: Parts, tokens: Parts, split: Parts, device: str) -> Parts:
    from replication.readability import probing

    levels = split["test"]["level"].to_numpy()
    return {"gradients": probing.gradients(_restore(encoder, device), tokens["test"], levels)}


def tcav(activations: Parts, gradients: Parts, split: Parts, concept_sets: Parts, **how: Any) -> Parts:
    from replication.readability.tcav import probe

    levels = split["test"]["level"].to_numpy()
    return asdict(
        probe(
            activations["activations"],
            gradients["gradients"],
            levels,
            LEVEL_COUNT,
            concept_sets["sets"],
            **how,
        )
    )


def significance(tcav: Parts, borda: Parts, **how: Any) -> Parts:
    from replication.readability.significance import decide

    return {"tests": decide(tcav["scores"], borda["concepts"], **how)}
