"""Seconds on two CPU cores and gigabytes, roughly, for the steps' declarations. They were fitted loosely to runs."""

import json
from pathlib import Path

from replication.engine.steps import Context
from replication.studies.readability.scopes import model_setting, uses_stanza

SPACY_SENTENCE = 0.005
STANZA_SENTENCE = 0.1  # not measured
TRAINING_SENTENCE = 0.1  # with BERT base
FORWARD_SHARE = 0.36  # of a training step
MINILM_SHARE = 1 / 3
CAV = 0.0013
LAYERS = 12

SENTENCES = {"ar": 1945, "en": 2822, "fr": 1669, "hi": 1491, "ru": 1758}
ADDED_SENTENCES = {"ar": 13_900, "en": 10_000}


def sentences(context: Context, *parts: str) -> float:
    """In these parts: train, validation, test, or added for what the concept pool adds."""
    language, own = context.scope["language"], context.given.get("corpus")
    shares = {part: context[f"split.{part}"] for part in ("validation", "test")}
    shares["train"] = 1 - sum(shares.values())
    sizes = {part: share * (len(own["sentences"]) if own else SENTENCES[language]) for part, share in shares.items()}
    sizes["added"] = 0 if own else ADDED_SENTENCES.get(language, 0) * context["pool.added_share"]
    return float(sum(sizes[part] for part in parts))


def parsing(context: Context, *parts: str) -> float:
    return sentences(context, *parts) * (STANZA_SENTENCE if uses_stanza(context) else SPACY_SENTENCE)


def grid_search(context: Context) -> float:
    forests = len(context["classifiers.forest_trees"]) * len(context["classifiers.forest_depth"])
    return float(0.1 * (2 * len(context["classifiers.linear_c"]) + forests) * context["classifiers.folds"])


def training(context: Context, *parts: str) -> float:
    return sentences(context, *parts) * TRAINING_SENTENCE * _share_of_bert_base(context[model_setting(context)])


def forward(context: Context, *parts: str) -> float:
    return training(context, *parts) * FORWARD_SHARE


def gigabytes(context: Context, at_base_size: float) -> float:
    return at_base_size * _share_of_bert_base(context[model_setting(context)])


def cavs(context: Context, concepts: int, random_sets: str = "tcav.random_sets.{language}") -> float:
    return float(concepts * LAYERS * context[random_sets] * CAV)


def _share_of_bert_base(model: str) -> float:
    try:
        config = json.loads(Path(model, "config.json").read_bytes())
        return float(config["num_hidden_layers"] / LAYERS * (config["hidden_size"] / 768) ** 2)
    except (OSError, ValueError, KeyError):
        return MINILM_SHARE if "minilm" in model.lower() else 1.0
