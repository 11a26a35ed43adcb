"""Each task's function: stored parts in, the steps, parts out.

Steps are imported where they are used. Planning then loads no torch, spaCy or SHAP, and each artifact's key
covers only the steps that make it.
"""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from replication.runtime.progress import track
from replication.runtime.tasks import Parts

if TYPE_CHECKING:  # the neural builders run on a bare PyTorch image, which has no downloader
    from replication.resources.data import Files


def corpus(files: "Files", language: str) -> Parts:
    from replication.readability.corpus import read_readme, read_small

    if files.small:
        return {"sentences": read_small(files.paths["readability.toml"], language)}
    return {"sentences": read_readme(files.paths.values())}


def split(corpus: Parts, validation: float, test: float, seed: int) -> Parts:
    from replication.readability import splitting

    sentences = corpus["sentences"]
    parts = splitting.split(sentences["level"].to_numpy(), validation, test, seed)
    return {part: sentences.iloc[rows] for part, rows in parts.items()}


def added(files: "Files | None" = None) -> Parts:
    from replication.readability.corpus import read_added

    return {"texts": read_added(files.paths.values()) if files else []}


def pool(split: Parts, added: Parts, seed: int, added_share: float = 1.0) -> Parts:
    from replication.readability.pool import concept_pool

    return {"sentences": concept_pool(split["train"]["text"].tolist(), added["texts"], added_share, seed)}


def repeats(corpus: Parts, added: Parts, validation: float, test: float, seed: int, seeds: int) -> Parts:
    from replication.readability.repeats import recurring

    splits = [split(corpus, validation, test, seed + offset) for offset in range(seeds)]
    counts = [recurring(each["test"]["text"], [*each["train"]["text"], *added["texts"]]) for each in splits]
    return {"counts": counts, "test_sentences": len(splits[0]["test"])}


def _extract(texts: list[str], parser: Any, language: str, device: str = "cpu", **options: Any) -> pd.DataFrame:
    from replication.readability.features import extract
    from replication.readability.parsing import parse

    return extract(track(parse(parser, texts, device), "sentences", len(texts)), language, **options)


def features(corpus: Parts, **how: Any) -> Parts:
    from replication.readability.features import families

    return {"table": _extract(corpus["sentences"]["text"].tolist(), **how), "families": families(how["language"])}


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
    from replication.readability.classifiers import fit, grids, inspect, tune
    from replication.readability.scoring import performance

    train, levels = _rows(features, split, "train", selection)
    test, truth = _rows(features, split, "test", selection)
    chosen, search, fitted, arrays, scores = {}, {}, {}, {}, {}
    for family, candidates in track(grids(**grid).items(), "grid searches"):
        chosen[family], search[family] = tune(family, train, levels, candidates, folds, seed)
        pipeline = fit(family, train, levels, chosen[family], seed)
        fitted[family], arrays[family] = inspect(pipeline, test)
        scores[family] = performance(truth, pipeline.predict(test.to_numpy()))
    return {"chosen": chosen, "search": search, "fitted": fitted, "scores": pd.DataFrame(scores).T, **arrays}


def shap(
    features: Parts, split: Parts, selection: Parts, classifiers: Parts, samples: int, seed: int, reseeded: bool = False
) -> Parts:
    """`reseeded` explains the same logistic regression again, with the explainer on another seed."""
    from replication.readability import attribution
    from replication.readability.classifiers import fit

    train, levels = _rows(features, split, "train", selection)
    test, _ = _rows(features, split, "test", selection)
    parts, importance = {}, {}
    for family in ["logistic"] if reseeded else classifiers["chosen"]:
        pipeline = fit(family, train, levels, classifiers["chosen"][family], seed)
        explanation = attribution.explain(pipeline, train, test, samples, seed + reseeded)
        parts[family] = asdict(explanation)
        importance[family] = attribution.importance(explanation.values)
    return {**parts, "importance": pd.DataFrame(importance, index=train.columns)}


def borda(shap: Parts, concepts_per_end: int, tie: Any) -> Parts:
    from replication.readability.borda import concepts, rank

    ranking = rank(shap["importance"], tie)
    return {"ranking": ranking, "concepts": concepts(ranking, concepts_per_end)}


def architecture(model: Path) -> Parts:
    from replication.readability import encoders

    return encoders.architecture(model)


def tokens(sentences: Parts, model: Path, max_tokens: int) -> Parts:
    from replication.readability.encoders import tokenize

    ids, lengths = {}, {}
    for part, rows in sentences.items():
        ids[part], lengths[part] = tokenize(model, rows["text"].tolist(), max_tokens)
    return {**ids, "lengths": lengths}


def tuning(split: Parts, tokens: Parts, model: Path, device: str, seed: int, **training: Any) -> Parts:
    from replication.readability import encoders, finetuning, vocabulary

    network = encoders.load_pretrained(model, split["train"]["level"].nunique(), seed, device)
    train, validation = ((tokens[part], split[part]["level"].to_numpy()) for part in ("train", "validation"))
    widen = vocabulary.narrow(network, [*train[0], *validation[0]])
    tuned = finetuning.fine_tune(network, train, validation, seed=seed, **training)
    return {"config": encoders.config_of(network), "weights": widen(tuned.weights), "history": tuned.history}


def rates_to_try(rates: list[float], all_rates: bool) -> list[float]:
    return list(dict.fromkeys(rates)) if all_rates else rates[:1]


def rate_search(rates: list[float], all_rates: bool, **tuned_at: Parts) -> Parts:
    """Every rate's epochs, of which the earliest best is kept."""
    histories = [tuned_at[str(rate)]["history"] for rate in rates_to_try(rates, all_rates)]
    history = pd.concat(histories, ignore_index=True)
    return {"history": history.assign(kept=history.index == history["validation_qwk"].idxmax())}


def encoder(rate_search: Parts, **tuned_at: Parts) -> Parts:
    """The winner's parts unchanged, so that a rate which loses leaves the probing cached."""
    history = rate_search["history"]
    return tuned_at[str(history.loc[history["kept"], "rate"].item())]


def _restore(encoder: Parts, device: str) -> Any:
    from replication.readability.encoders import restore

    return restore(encoder["config"], encoder["weights"], device)


def predictions(encoder: Parts, tokens: Parts, split: Parts, device: str) -> Parts:
    from replication.readability.encoders import predict
    from replication.readability.scoring import performance

    network = _restore(encoder, device)
    predicted = {part: predict(network, tokens[part]) for part in ("validation", "test")}
    return {**predicted, "scores": performance(split["test"]["level"].to_numpy(), predicted["test"])}


def _sets(values: dict[str, np.ndarray], set_size: int, random_sets: int, exclude_concept: bool, seed: int) -> Parts:
    from replication.readability.concept_sets import concept_set, draw, generator

    sets = []
    for concept, over_pool in values.items():
        random = generator(seed, concept)
        sets.append(
            draw(concept_set(over_pool, set_size, random), len(over_pool), random_sets, exclude_concept, random)
        )
    return {"sets": np.stack(sets)}


def concept_sets(pool_features: Parts, borda: Parts, **how: Any) -> Parts:
    table = pool_features["table"]
    return _sets({concept: table[concept].to_numpy() for concept in borda["concepts"]["concept"]}, **how)


def placebo_sets(pool: Parts, count: int, name: str, **how: Any) -> Parts:
    """A placebo is a feature on which all sentences tie, so that chance alone picks its set."""
    flat = np.zeros(len(pool["sentences"]))
    return _sets({f"{name} {number}": flat for number in range(count)}, **how)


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
            split["train"]["level"].nunique(),
            concept_sets["sets"],
            **how,
        )
    )


def significance(tcav: Parts, borda: Parts, **how: Any) -> Parts:
    from replication.readability.significance import decide

    return {"tests": decide(tcav["scores"], borda["concepts"], **how)}


def placebo_tests(tcav: Parts, concepts_per_end: int, **how: Any) -> Parts:
    """The paper's test on placebos, each judged as one of a full list of concepts would be."""
    from replication.readability.significance import decide

    scores = tcav["scores"]
    listed = pd.DataFrame(
        {"concept": range(2 * concepts_per_end), "end": np.repeat(["top", "bottom"], concepts_per_end)}
    )
    threshold = decide(np.zeros((len(listed), *scores.shape[1:3], 2)), listed, **how)["threshold"].max()
    tests = decide(scores, pd.DataFrame({"concept": range(len(scores)), "end": "top"}), **how)
    return {"tests": tests.assign(threshold=threshold, significant=tests["p"] < threshold)}


def calibration(significance: Parts, tcav: Parts, placebos: Parts, alpha: float) -> Parts:
    from replication.readability.calibration import confirm, is_testable

    tests, real, null = significance["tests"], tcav["alignment"], placebos["alignment"]
    strict = alpha / len(real)
    across = int(confirm(tests, real, null, strict)["confirmed"].sum()) if is_testable(strict, len(null)) else None
    return {
        "tests": confirm(tests, real, null, alpha),
        "testable": is_testable(alpha, len(null)),
        "confirmed_across_concepts": across,
    }


def dendrogram(selection: Parts, cut: float, where: str) -> Parts:
    from replication.readability import figures

    return {"figure": figures.dendrogram(selection["merges"], selection["clusters"], cut, where)}


def ranks_figure(borda: Parts, where: str) -> Parts:
    from replication.readability import figures

    return {"figure": figures.ranks(borda["ranking"], borda["concepts"], where)}


def accuracy_figure(tcav: Parts, borda: Parts, where: str) -> Parts:
    from replication.readability import figures

    return {"figure": figures.accuracy(tcav["accuracy"], borda["concepts"], where)}


def scores_figure(tests: Parts, marked: str, where: str) -> Parts:
    from replication.readability import figures

    return {"figure": figures.scores(tests["tests"], marked, where)}
