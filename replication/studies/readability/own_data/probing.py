"""The readability study's whole method, on any corpus of labelled sentences."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from replication.engine.errors import UsageError
from replication.engine.graph import Graph
from replication.engine.profiles import load_profile
from replication.engine.progress import say
from replication.engine.tasks import Parts, Settings, Task
from replication.resources.data import DataFolder
from replication.resources.workspace import Workspace
from replication.studies.readability.concepts.calibration import is_testable
from replication.studies.readability.own_data import languages
from replication.studies.readability.own_data.labelled import Corpus, as_corpus
from replication.studies.readability.study import STUDY

PROFILE = "own"
STEPS = (
    "selection",
    "classifiers",
    "shap",
    "borda",
    "concept-sets",
    "tokens",
    "predictions",
    "tcav",
    "trials",
    "calibration",
)
FIGURE_STEPS = ("ranks-figure", "dendrogram")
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
    "outcome",
    "mostly_ties",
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
    trials: pd.DataFrame  # how often the calibrated test found each positive control, and fresh placebos
    not_testable: str  # why a result that is not confirmed says nothing; empty if it does


@dataclass(frozen=True)
class Prepared:
    corpus: Corpus
    language: str
    parser: str
    encoder: str
    settings: Settings
    tasks: list[Task]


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
    workspace = workspace or Workspace()
    prepared = prepare(table, text, label, language, levels, encoder, parser, profile, settings, workspace)
    return carry_out(prepared, workspace)


def prepare(
    table: pd.DataFrame,
    text: str,
    label: str,
    language: str,
    levels: Sequence[object],
    encoder: str | None,
    parser: str | None,
    profile: str | None,
    assignments: Sequence[str],
    workspace: Workspace,
) -> Prepared:
    """The study's tasks, with the table in place of its corpus. What can't be probed is refused here."""
    language = languages.language_code(language)
    # Whichever profile is named, only a replication has a use for LFTK's slips.
    assignments = ["readability.features.keep_slips=false", *assignments]
    settings = load_profile(profile or PROFILE, assignments).settings
    _check_testable(settings)
    corpus = as_corpus(table, text, label, levels, settings)
    parser = languages.choose_parser(settings, language, parser, workspace.download)
    encoder = encoder or languages.choose_encoder(settings, language, assignments)
    limit = languages.input_limit(encoder, corpus.sentences["text"].tolist())
    further = languages.settings_for(settings, language, parser, encoder, limit)
    settings = load_profile(profile or PROFILE, assignments, further=further).settings

    given: dict[str, Parts] = {"corpus": {"sentences": corpus.sentences}, "added": {"texts": []}}
    graph = Graph(STUDY, settings, DataFolder(Path(), workspace.download), given)  # no pin is read
    tasks = [graph.task(step, {"language": language, "encoder": "specific"}) for step in (*STEPS, *FIGURE_STEPS)]
    return Prepared(corpus, language, parser, encoder, settings, tasks)


def carry_out(prepared: Prepared, workspace: Workspace) -> Probe:
    from replication.studies.readability import figures

    corpus, language, parser, encoder = prepared.corpus, prepared.language, prepared.parser, prepared.encoder
    say(f"{len(corpus.sentences):,} sentences at the levels {' < '.join(corpus.levels)}; {parser} and {encoder}")
    artifacts = workspace.build(prepared.tasks, prepared.settings)
    built = dict(zip((*STEPS, *FIGURE_STEPS), artifacts.values(), strict=True))
    tests = built["calibration"]["tests"]
    scores = pd.concat([built["classifiers"]["scores"], pd.DataFrame(built["predictions"]["scores"], ["encoder"])])
    drawn = [
        *(figures.scores(tests, marked, language, corpus.levels) for marked in ("confirmed", "significant")),
        figures.accuracy(built["tcav"]["accuracy"], built["concept-sets"]["concepts"], language),
        *(built[step]["figure"] for step in FIGURE_STEPS),
    ]
    return Probe(
        levels=corpus.levels,
        features=built["selection"]["clusters"],
        ranking=_ranking(built["borda"]["ranking"], built["concept-sets"]["concepts"], built["shap"]["importance"]),
        scores=scores.reset_index(names="model"),
        tcav=tests.assign(level=[corpus.levels[level] for level in tests["level"]])[TEST_COLUMNS],
        confirmed_across_concepts=built["calibration"]["confirmed_across_concepts"],
        figures=[{"title": each["title"], "png": each["png"]} for each in drawn],
        setup={"language": language, "parser": parser, "encoder": encoder} | _setup(built, prepared.settings, language),
        left_out=corpus.left_out,
        trials=built["trials"]["found"].reset_index(names="kind"),
        not_testable=built["trials"]["not_testable"],
    )


def _check_testable(settings: Settings) -> None:
    alpha, placebos = (settings[f"readability.{key}"].value for key in ("significance.alpha", "calibration.placebos"))
    if not is_testable(alpha, placebos):
        raise UsageError(
            f"{placebos} placebos can confirm nothing at the level {alpha}; "
            f"readability.calibration.placebos must be at least {math.ceil(1 / alpha) - 1}"
        )


def _ranking(ranking: pd.DataFrame, concepts: pd.DataFrame, importance: pd.DataFrame) -> pd.DataFrame:
    table: pd.DataFrame = ranking[["score"]].rename(columns={"score": "borda_score"})
    table["concept"] = concepts.set_index("concept")["end"]
    table = table.join([ranking[importance.columns].add_suffix("_rank"), importance.add_suffix("_shap")])
    table["mostly_ties"] = table.index.isin(concepts.loc[concepts["mostly_ties"], "concept"])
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
