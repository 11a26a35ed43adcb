"""The study's tasks: which step reads what, under which settings, for each language and encoder."""

from collections.abc import Callable, Mapping
from typing import Any, get_args

from replication.readability import builders
from replication.readability.settings import Language, Role
from replication.resources.data import DataFolder
from replication.resources.models import find_encoder
from replication.resources.parsers import find_parser
from replication.resources.stanza_models import find_stanza
from replication.runtime.devices import find_device
from replication.runtime.errors import Unavailable
from replication.runtime.tasks import Resource, Settings, Task
from replication.runtime.wiring import Wiring

TITLE = "Analyzing Traditional and Neural Approaches to Multilingual Readability Assessment"

ADDED_CORPUS = {"en": ["cefr-sp", "supplement.txt"], "ar": ["dares", "supplement-ar.txt"]}
SPLITS = ["split.validation", "split.test", "seed", "selection.seeds"]


def tasks(settings: Settings, data: DataFolder) -> list[Task]:
    wired: list[Task] = []
    for language in get_args(Language):
        wiring = Wiring("readability", settings, {"language": language})
        _wire_corpus(wiring, language, data)
        wire_features(wiring, language, data.download)
        wire_sets(wiring, language)
        wired += wiring.tasks
        for role in get_args(Role):
            probe = wiring.narrowed(encoder=role)
            wire_encoder(probe, language, role)
            wire_tcav(probe, f"{language}, {role} encoder")
            wired += probe.tasks
    return wired


def _wire_corpus(wiring: Wiring, language: str, data: DataFolder) -> None:
    readme = data.finder(f"readme-{language}", "readability.toml")
    wiring.add(builders.corpus, resources={"files": readme}, constants={"language": language}, libraries=["openpyxl"])
    wiring.add(builders.split, "corpus", settings=["split.validation", "split.test", "seed"])
    enlarged = language in ADDED_CORPUS
    wiring.add(
        builders.added,
        resources={"files": data.finder(*ADDED_CORPUS[language])} if enlarged else {},
        libraries=["openpyxl"],
    )
    wiring.add(builders.pool, "split", "added", settings=["seed", *["pool.added_share"] * enlarged])
    wiring.add(builders.pool, "split", "added", step="whole-pool", settings=["seed"])
    wiring.add(builders.repeats, "corpus", "added", settings=SPLITS)


def wire_features(wiring: Wiring, language: str, download: bool) -> None:
    def find(name: str) -> Resource:
        if name == "stanza":
            return find_stanza(language, wiring.setting("features.stanza_folder").value, download)
        return find_parser(name)

    resources = {"parser": wiring.resource(f"features.parsers.{language}", find)}
    if wiring.setting(f"features.parsers.{language}").value == "stanza":
        resources["device"] = wiring.resource("device", find_device)
    parsing: dict[str, Any] = {
        "settings": ["features.unrated_words", "features.keep_slips"],
        "resources": resources,
        "constants": {"language": language},
        "libraries": ["thinc"],
        "chosen_by": ["features.languages", "features.stanza_folder"],
        "left_out": _unless_listed(wiring, "features.languages", language, "this language's features"),
    }
    wiring.add(builders.features, "corpus", **parsing)
    wiring.add(builders.pool_features, "pool", "split", "features", **parsing)

    clustering = ["selection.cut", "selection.tie"]
    wiring.add(builders.selection, "features", "split", settings=clustering)
    wiring.add(builders.selection_counts, "corpus", "features", settings=[*SPLITS, *clustering])
    selected = ("features", "split", "selection")
    grid = ["classifiers.linear_c", "classifiers.forest_trees", "classifiers.forest_depth"]
    wiring.add(builders.classifiers, *selected, settings=["classifiers.folds", *grid, "seed"])
    wiring.add(builders.shap, *selected, "classifiers", settings=["shap.samples", "seed"])
    wiring.add(
        builders.shap,
        *selected,
        "classifiers",
        settings=["shap.samples", "seed"],
        step="shap-reseeded",
        constants={"reseeded": True},
    )
    wiring.add(builders.borda, "shap", settings=["borda.concepts_per_end", "borda.tie"])
    wiring.add(builders.dendrogram, "selection", settings=["selection.cut"], constants={"where": language})
    wiring.add(builders.ranks_figure, "borda", constants={"where": language})


def wire_sets(wiring: Wiring, language: str) -> None:
    drawing = ["tcav.set_size", "tcav.exclude_concept", "seed"]
    all_repeats = f"random_sets=tcav.random_sets.{language}"
    wiring.add(builders.concept_sets, "pool-features", "borda", settings=[*drawing, all_repeats])
    for name, sizes in {
        "placebo": ["count=placebos.concepts", all_repeats],
        "null": ["count=calibration.placebos", "calibration.random_sets"],
    }.items():
        wiring.add(
            builders.placebo_sets, "pool", step=f"{name}-sets", settings=drawing + sizes, constants={"name": name}
        )


def wire_encoder(wiring: Wiring, language: str, role: str) -> None:
    other_language = _unless_listed(wiring, "encoders.languages", language, "this language's encoders")
    wiring.left_out = other_language or _unless_listed(wiring, "encoders.roles", role, "this encoder")
    wiring.chosen_by = ["encoders.languages", "encoders.roles"]
    name = f"encoders.models.{language if role == 'specific' else role}"
    model = {"model": wiring.resource(name, find_encoder)}
    device = {"device": wiring.resource("device", find_device)}

    tokenizing: dict[str, Any] = {
        "settings": ["encoders.max_tokens"],
        "resources": model,
        "libraries": ["tokenizers"],
    }
    wiring.add(builders.architecture, resources=model)
    wiring.add(builders.tokens, "sentences=split", **tokenizing)
    wiring.add(builders.tokens, "sentences=pool", step="pool-tokens", **tokenizing)
    _wire_rate_search(wiring, role, model | device)
    wiring.add(builders.predictions, "encoder", "tokens", "split", resources=device)
    wiring.add(builders.activations, "encoder", "pool-tokens", resources=device)
    wiring.add(builders.gradients, "encoder", "tokens", "split", resources=device)


def _wire_rate_search(wiring: Wiring, role: str, resources: Mapping[str, Callable[[], Resource]]) -> None:
    """A step for each rate, so that rates train side by side and are cached apart."""
    searching = {"rates": "encoders.rates", "all_rates": f"encoders.all_rates.{role}"}
    rates = builders.rates_to_try(**{keyword: wiring.setting(key).value for keyword, key in searching.items()})
    for rate in rates:
        wiring.add(
            builders.tuning,
            *("split", "tokens"),
            step=f"tuning@{rate}",
            settings=["encoders.epochs", "encoders.batch_size", "encoders.precision", "seed"],
            resources=resources,
            constants={"rate": rate},
            resumable=True,
        )
    tuned = [f"{rate}=tuning@{rate}" for rate in rates]
    wiring.add(builders.rate_search, *tuned, settings=[f"{keyword}={key}" for keyword, key in searching.items()])
    wiring.add(builders.encoder, "rate-search", *tuned)


def wire_tcav(wiring: Wiring, where: str) -> None:
    for step, sets in {"tcav": "concept-sets", "placebo-tcav": "placebo-sets", "null-tcav": "null-sets"}.items():
        wiring.add(
            builders.tcav,
            *("activations", "gradients", "split", f"concept_sets={sets}"),
            step=step,
            settings=["tcav.c", "tcav.holdout"],
            resources={"device": wiring.resource("device", find_device)},
            resumable=True,
        )
    deciding = ["significance.alpha", "significance.one_plot_per", "significance.zero_variance"]
    wiring.add(builders.significance, "tcav", "borda", settings=deciding)
    wiring.add(builders.placebo_tests, "tcav=placebo-tcav", settings=[*deciding, "borda.concepts_per_end"])
    wiring.add(builders.calibration, "significance", "tcav", "placebos=null-tcav", settings=["significance.alpha"])

    wiring.add(builders.accuracy_figure, "tcav", "borda", constants={"where": where})
    wiring.add(builders.scores_figure, "tests=significance", constants={"marked": "significant", "where": where})
    confirmed = {"marked": "confirmed", "where": where}
    wiring.add(builders.scores_figure, "tests=calibration", step="calibration-figure", constants=confirmed)


def _unless_listed(wiring: Wiring, key: str, value: str, what: str) -> Unavailable | None:
    setting = wiring.setting(key)
    if value in setting.value:
        return None
    return Unavailable(f"The run's settings leave out {what}", f"add it to the setting {setting.name}")
