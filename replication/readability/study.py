"""The study's tasks: which step reads what, under which settings, for each language and encoder."""

from typing import Any, get_args

from replication.readability import builders
from replication.readability.settings import Language, Role
from replication.resources.data import DataFolder
from replication.resources.models import find_encoder
from replication.resources.parsers import find_parser
from replication.runtime.devices import find_device
from replication.runtime.errors import Unavailable
from replication.runtime.tasks import Settings, Task
from replication.runtime.wiring import Wiring

TITLE = "Analyzing Traditional and Neural Approaches to Multilingual Readability Assessment"

SMALL_CORPUS = {"en": ["readability.toml"], "fr": ["readability.toml"]}
ADDED_CORPUS = {"en": ["cefr-sp", "supplement.txt"], "ar": ["dares"]}


def tasks(settings: Settings, data: DataFolder) -> list[Task]:
    wired: list[Task] = []
    for language in get_args(Language):
        wiring = Wiring("readability", settings, {"language": language})
        _wire_corpus(wiring, language, data)
        _wire_features(wiring, language)
        wired += wiring.tasks
        for role in get_args(Role):
            probe = wiring.narrowed(encoder=role)
            _wire_encoder(probe, language, role)
            wired += probe.tasks
    return wired


def _wire_corpus(wiring: Wiring, language: str, data: DataFolder) -> None:
    readme = data.finder(f"readme-{language}", *SMALL_CORPUS.get(language, []))
    wiring.add(builders.corpus, resources={"files": readme}, constants={"language": language}, libraries=["openpyxl"])
    wiring.add(builders.split, "corpus", settings=["split.validation", "split.test", "seed"])
    if language in ADDED_CORPUS:
        added = {"added": data.finder(*ADDED_CORPUS[language])}
        wiring.add(builders.pool, "split", settings=["pool.added_share", "seed"], resources=added)
    else:
        wiring.add(builders.pool, "split", settings=["seed"])


def _wire_features(wiring: Wiring, language: str) -> None:
    parsing: dict[str, Any] = {
        "settings": ["features.unrated_words"],
        "resources": {"parser": wiring.resource(f"features.parsers.{language}", find_parser)},
        "constants": {"language": language},
        "libraries": ["thinc"],
        "left_out": _unless_listed(wiring, "features.languages", language, "extract features for"),
    }
    wiring.add(builders.features, "corpus", **parsing)
    wiring.add(builders.pool_features, "pool", "split", "features", **parsing)

    clustering = ["selection.cut", "selection.tie"]
    wiring.add(builders.selection, "features", "split", settings=clustering)
    wiring.add(
        builders.selection_counts,
        "corpus",
        "features",
        settings=["split.validation", "split.test", *clustering, "seed", "selection.seeds"],
    )
    selected = ("features", "split", "selection")
    grid = ["classifiers.linear_c", "classifiers.forest_trees", "classifiers.forest_depth"]
    wiring.add(builders.classifiers, *selected, settings=["classifiers.folds", *grid, "seed"])
    wiring.add(builders.shap, *selected, "classifiers", settings=["shap.samples", "seed"])
    wiring.add(builders.borda, "shap", settings=["borda.concepts_per_end", "borda.tie"])
    wiring.add(
        builders.concept_sets,
        "pool-features",
        "borda",
        settings=[
            "tcav.set_size",
            f"random_sets=tcav.random_sets.{language}",
            "tcav.exclude_concept",
            "seed",
        ],
    )


def _wire_encoder(wiring: Wiring, language: str, role: str) -> None:
    wiring.left_out = _unless_listed(wiring, "encoders.languages", language, "fine-tune for") or _unless_listed(
        wiring, "encoders.roles", role, "fine-tune the encoder role"
    )
    name = f"encoders.models.{language if role == 'specific' else role}"
    model = {"model": wiring.resource(name, find_encoder)}
    device = {"device": wiring.resource("device", find_device)}

    tokenizing: dict[str, Any] = {
        "settings": ["encoders.max_tokens"],
        "resources": model,
        "libraries": ["tokenizers"],
    }
    wiring.add(builders.tokens, "sentences=split", **tokenizing)
    wiring.add(builders.tokens, "sentences=pool", step="pool-tokens", **tokenizing)
    training = ["encoders.rates", "encoders.epochs", "encoders.batch_size", "seed"]
    wiring.add(builders.encoder, "split", "tokens", settings=training, resources=model | device)
    wiring.add(builders.predictions, "encoder", "tokens", resources=device)
    wiring.add(builders.activations, "encoder", "pool-tokens", resources=device)
    wiring.add(builders.gradients, "encoder", "tokens", "split", resources=device)
    probed = ("activations", "gradients", "split", "concept-sets")
    wiring.add(builders.tcav, *probed, settings=["tcav.c", "tcav.holdout"], resources=device)
    deciding = ["significance.alpha", "significance.one_plot_per", "significance.zero_variance"]
    wiring.add(builders.significance, "tcav", "borda", settings=deciding)


def _unless_listed(wiring: Wiring, key: str, value: str, action: str) -> Unavailable | None:
    setting = wiring.setting(key)
    if value in setting.value:
        return None
    listed = ",".join([*setting.value, value])
    return Unavailable(
        f"The profile does not {action} {value!r}",
        f"use --profile paper, or --set '{setting.name}=[{listed}]'",
    )
