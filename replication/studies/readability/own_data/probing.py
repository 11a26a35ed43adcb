"""The readability study's whole method, on any corpus of labelled sentences."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from replication.engine.downloads import WouldDownload
from replication.engine.errors import UsageError
from replication.engine.graph import Graph
from replication.engine.profiles import load_profile
from replication.engine.progress import say
from replication.engine.tasks import Parts, Settings, Task
from replication.language.identification import other_language
from replication.resources.models import find_encoder
from replication.resources.workspace import Workspace
from replication.studies.readability.concepts.calibration import is_testable
from replication.studies.readability.linguistic.glossary import is_feature
from replication.studies.readability.own_data import languages, steps
from replication.studies.readability.own_data.labelled import Columns, Corpus, as_corpus
from replication.studies.readability.study import STUDY
from replication.tables.columns import BadTable

PROFILE = "own"
STEPS = (
    "encoder",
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
    skipped: list[str]  # the features that would be concepts, had enough sentences a high value
    predictions: pd.DataFrame  # each sentence's part of the split, its level, and the encoder's
    save_model: Callable[[Path], None]  # the encoder that was probed, for `from_pretrained`


@dataclass(frozen=True)
class Prepared:
    corpus: Corpus
    language: str
    parser: str
    encoder: str
    training: str  # what becomes of the encoder's head
    settings: Settings
    tasks: list[Task]


def probe(
    table: pd.DataFrame,
    text: str,
    label: str,
    language: str,
    *,
    levels: Sequence[object] = (),
    split: str | None = None,
    group: str | None = None,
    concepts: Sequence[str] = (),
    encoder: str | None = None,
    training: bool = True,
    parser: str | None = None,
    profile: str | None = None,
    settings: Sequence[str] = (),
    workspace: Workspace | None = None,
) -> Probe:
    """Select and rank features, fine-tune the encoder, and test which features its predictions rest on."""
    workspace = workspace or Workspace()
    columns = Columns(text, label, split, group, [concepts] if isinstance(concepts, str) else concepts)
    prepared = prepare(table, columns, language, levels, encoder, training, parser, profile, settings, workspace)
    return carry_out(prepared, workspace)


def prepare(
    table: pd.DataFrame,
    columns: Columns,
    language: str,
    levels: Sequence[object],
    encoder: str | None,
    training: bool,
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
    corpus = as_corpus(table, columns, levels, settings)
    texts = corpus.sentences["text"].tolist()
    if found := other_language(texts, language):
        raise BadTable(f"most texts in {columns.text!r} are not in {language!r}, but {found!r}; correct --language")
    _check_concepts(corpus.concepts, settings["readability.tcav.set_size"].value)
    parser = languages.choose_parser(settings, language, parser, workspace.download)
    encoder = encoder or languages.choose_encoder(settings, language, assignments)
    further = languages.settings_for(settings, language, parser, encoder, languages.input_limit(encoder, texts))
    settings = load_profile(profile or PROFILE, assignments, further=further).settings

    outputs, said = _head(encoder, corpus.levels, training)
    given: dict[str, Parts] = {
        "corpus": {"sentences": corpus.sentences},
        "split": corpus.split,
        "added": {"texts": []},
        "own-concepts": {"table": corpus.concepts},
        "head": {"outputs": outputs},
    }
    instead = [steps.own_concepts, steps.head, steps.concept_sets, *([] if training else [steps.encoder])]
    graph = Graph(STUDY, settings, workspace.data_folder(allow_small=False), given, instead)
    tasks = [graph.task(step, {"language": language, "encoder": "specific"}) for step in (*STEPS, *FIGURE_STEPS)]
    return Prepared(corpus, language, parser, encoder, said, settings, tasks)


def _head(encoder: str, levels: Sequence[str], training: bool) -> tuple[list[int], str]:
    """The outputs of the model's own head, if that is kept, and what to tell the user."""
    from replication.studies.readability.own_data import heads

    try:
        labels = heads.labels_of(find_encoder(encoder).value)
    except WouldDownload:
        return [], ""
    if not training:
        outputs = heads.outputs_for(levels, labels)
        taken = ", ".join(f"{labels[output]} as {level}" for output, level in zip(outputs, levels, strict=True))
        return outputs, f"The model is probed as it is, with {taken}."
    own = " Its own head is dropped; --no-training probes the model as it is." if labels else ""
    return [], f"The encoder is fine-tuned under a new head.{own}"


def _check_concepts(concepts: pd.DataFrame, set_size: int) -> None:
    for name, values in concepts.items():
        if is_feature(str(name)):
            raise BadTable(f"the column {name!r} has the name of one of LFTK's features; rename it")
        if not steps.fills_a_set(values, set_size):
            raise BadTable(
                f"{(values > values.median()).sum()} training sentences are above the median of {name!r}, and a "
                f"concept needs {math.ceil(set_size / 2)}; reverse it if most have it, or lower "
                "readability.tcav.set_size with --set"
            )


def carry_out(prepared: Prepared, workspace: Workspace) -> Probe:
    from replication.studies.readability import figures
    from replication.studies.readability.own_data import heads

    corpus, language, parser, encoder = prepared.corpus, prepared.language, prepared.parser, prepared.encoder
    say(f"{len(corpus.sentences):,} sentences at the levels {' < '.join(corpus.levels)}; {parser} and {encoder}")
    say(prepared.training)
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
        ranking=_ranking(built["borda"]["ranking"], built["concept-sets"], built["shap"]["importance"]),
        scores=scores.reset_index(names="model"),
        tcav=tests.assign(level=[corpus.levels[level] for level in tests["level"]])[TEST_COLUMNS],
        confirmed_across_concepts=built["calibration"]["confirmed_across_concepts"],
        figures=[{"title": each["title"], "png": each["png"]} for each in drawn],
        setup={"language": language, "parser": parser, "encoder": encoder, "training": prepared.training}
        | _setup(built, prepared.settings, language),
        left_out=corpus.left_out,
        trials=built["trials"]["found"].reset_index(names="kind"),
        not_testable=built["trials"]["not_testable"],
        skipped=built["concept-sets"]["skipped"],
        predictions=_predictions(corpus, built["predictions"]),
        save_model=functools.partial(heads.save, built["encoder"], find_encoder(encoder).value, corpus.levels),
    )


def _predictions(corpus: Corpus, predicted: Parts) -> pd.DataFrame:
    """The encoder has seen the training sentences, so those get none."""
    names = np.array(corpus.levels, dtype=object)
    table = pd.DataFrame({"row": corpus.rows, "text": corpus.sentences["text"], "split": corpus.parts})
    table = table.assign(level=names[corpus.sentences["level"]], predicted="")
    for part in ("validation", "test"):
        table.loc[corpus.parts == part, "predicted"] = names[predicted[part]]
    return table


def _check_testable(settings: Settings) -> None:
    alpha, placebos = (settings[f"readability.{key}"].value for key in ("significance.alpha", "calibration.placebos"))
    if not is_testable(alpha, placebos):
        raise UsageError(
            f"{placebos} placebos can confirm nothing at the level {alpha}; "
            f"readability.calibration.placebos must be at least {math.ceil(1 / alpha) - 1}"
        )


def _ranking(ranking: pd.DataFrame, sets: Parts, importance: pd.DataFrame) -> pd.DataFrame:
    table: pd.DataFrame = ranking[["score"]].rename(columns={"score": "borda_score"})
    table["concept"] = sets["concepts"].set_index("concept")["end"]
    table = table.join([ranking[importance.columns].add_suffix("_rank"), importance.add_suffix("_shap")])
    table["mostly_ties"] = table.index.isin(sets["skipped"])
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
