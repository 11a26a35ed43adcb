"""The readability study's whole method, on any corpus of labelled sentences."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from replication.readability import builders as steps
from replication.readability import study
from replication.readability.calibration import is_testable
from replication.runtime.errors import UsageError
from replication.runtime.progress import say
from replication.runtime.tasks import Parts, Settings, Task
from replication.runtime.wiring import Wiring
from replication.userdata import builders, languages
from replication.userdata.building import Workspace, build, given, load_settings
from replication.userdata.labelled import Corpus, as_corpus

FIGURES = ("confirmed-figure", "significant-figure", "accuracy-figure", "ranks-figure", "dendrogram")
RESULTS = ("selection", "classifiers", "shap", "borda", "tokens", "predictions", "calibration")
TEST_COLUMNS = [
    "concept",
    "end",
    "level",
    "layer",
    "score",
    "confirmed",
    "calibrated_p",
    "significant",
    "p",
    "threshold",
]


@dataclass(frozen=True)
class Probe:
    levels: list[str]  # the easiest first
    features: pd.DataFrame  # each feature's cluster, and whether it was selected
    ranking: pd.DataFrame  # the selected features in Borda order, with their SHAP importances and ranks
    scores: pd.DataFrame  # of the three classifiers and the encoder, on the test split
    tcav: pd.DataFrame  # by concept, level and layer. `confirmed` is the calibrated test, `significant` the paper's.
    confirmed_across_concepts: int | None  # with the level shared among all concepts; None with too few placebos
    figures: list[dict[str, str]]  # each a `title` and a `png` in base64
    setup: dict[str, object]  # the parser, the encoder, the sizes of the splits and the main settings
    left_out: pd.DataFrame


def probe(
    table: pd.DataFrame,
    text: str,
    label: str,
    language: str,
    *,
    levels: Sequence[object] = (),
    encoder: str | None = None,
    parser: str | None = None,
    profile: str | None = None,
    settings: Sequence[str] = (),
    workspace: Workspace | None = None,
) -> Probe:
    """Select and rank features, fine-tune the encoder, and test which features its predictions rest on."""
    language = languages.language_code(language)
    loaded = load_settings(settings, profile)
    _check_testable(loaded)
    corpus = as_corpus(table, text, label, levels, loaded)
    workspace = workspace or Workspace()
    store = workspace.store()
    parser = languages.choose_parser(loaded, language, parser, workspace.download)
    encoder = encoder or languages.choose_encoder(loaded, language, settings)
    limit = languages.input_limit(encoder, corpus.sentences["text"].tolist())
    loaded = languages.for_language(loaded, language, parser, encoder, limit)
    say(f"{len(corpus.sentences):,} sentences at the levels {' < '.join(corpus.levels)}; {parser} and {encoder}")

    built = build(_tasks(corpus, language, loaded), store)
    tests = built["calibration"]["tests"]
    scores = pd.concat([built["classifiers"]["scores"], pd.DataFrame(built["predictions"]["scores"], ["encoder"])])
    return Probe(
        levels=corpus.levels,
        features=built["selection"]["clusters"],
        ranking=_ranking(built["borda"], built["shap"]["importance"]),
        scores=scores.reset_index(names="model"),
        tcav=tests.assign(level=[corpus.levels[level] for level in tests["level"]])[TEST_COLUMNS],
        confirmed_across_concepts=built["calibration"]["confirmed_across_concepts"],
        figures=[{part: built[step]["figure"][part] for part in ("title", "png")} for step in FIGURES],
        setup={"language": language, "parser": parser, "encoder": encoder} | _setup(built, loaded, language),
        left_out=corpus.left_out,
    )


def _check_testable(settings: Settings) -> None:
    alpha, placebos = (settings[f"readability.{key}"].value for key in ("significance.alpha", "calibration.placebos"))
    if not is_testable(alpha, placebos):
        raise UsageError(
            f"{placebos} placebos can confirm nothing at the level {alpha}; "
            f"readability.calibration.placebos must be at least {math.ceil(1 / alpha) - 1}"
        )


def _tasks(corpus: Corpus, language: str, settings: Settings) -> list[Task]:
    wiring = Wiring("readability", settings, {"language": language})
    wiring.add(builders.corpus, resources={"table": given(corpus.sentences)})
    wiring.add(steps.split, "corpus", settings=["split.validation", "split.test", "seed"])
    wiring.add(steps.added)
    wiring.add(steps.pool, "split", "added", settings=["seed"])
    study.wire_features(wiring, language, download=False)  # choosing the parser has fetched it
    study.wire_sets(wiring, language)
    study.wire_encoder(wiring, language, "specific")
    study.wire_tcav(wiring, language)
    for marked in ("confirmed", "significant"):
        constants = {"marked": marked, "where": language, "levels": corpus.levels}
        wiring.add(builders.level_figure, "tests=calibration", step=f"{marked}-figure", constants=constants)
    by_step = {task.step: task for task in wiring.tasks}
    return [by_step[f"readability.{step}"] for step in (*RESULTS, *FIGURES)]


def _ranking(borda: Parts, importance: pd.DataFrame) -> pd.DataFrame:
    ranking = borda["ranking"]
    table: pd.DataFrame = ranking[["score"]].rename(columns={"score": "borda_score"})
    table["concept"] = borda["concepts"].set_index("concept")["end"]
    table = table.join([ranking[importance.columns].add_suffix("_rank"), importance.add_suffix("_shap")])
    return table.reset_index(names="feature")


def _setup(built: Mapping[str, Parts], settings: Settings, language: str) -> dict[str, object]:
    lengths, limit = built["tokens"]["lengths"], settings["readability.encoders.max_tokens"].value
    shown = ["encoders.epochs", "encoders.rates", "tcav.set_size", f"tcav.random_sets.{language}"]
    shown += ["calibration.placebos", "significance.alpha"]
    return {
        **{f"{part} sentences": len(each) for part, each in lengths.items()},
        f"sentences cut to {limit} tokens": sum(length > limit for each in lengths.values() for length in each),
        **{key: settings[key].value for key in ["seed", *(f"readability.{key}" for key in shown)]},
    }
