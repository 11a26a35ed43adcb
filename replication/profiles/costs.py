"""How long a step takes, roughly, for `replication run --dry-run`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replication.runtime.forecast import Forecast
from replication.runtime.tasks import Settings, Task


@dataclass(frozen=True)
class Rates:
    """Seconds for the steps that use a device. An encoder is BERT-base unless it is known to be smaller."""

    measured_on: str
    training_sentence: float
    cav: float


# By kind of device. One that is not here is estimated at the CPU's rates.
RATES = {"cpu": Rates("two CPU cores", training_sentence=0.1, cav=0.0013)}
MINILM_SHARE = 1 / 3
FORWARD_SHARE = 0.36  # of a training step

# Seconds for the other work, fitted loosely to runs of the quick profile.
SPACY_SENTENCE = 0.005
STANZA_SENTENCE = 0.1  # not measured
CLASSIFIER_FIT = 0.1
SHAP_SAMPLE = 0.05
OTHER_STEP = 0.7
BERTSCORE = 250.0  # scaled from 930 s on half a core
CHECKING_CLAIMS = 50.0
DEVIATIONS = 180.0

SENTENCES = {"ar": 1945, "en": 2822, "fr": 1669, "hi": 1491, "ru": 1758}
ADDED_SENTENCES = {"ar": 13_900, "en": 10_000}
MADE_UP_SENTENCES = 60
LAYERS = 12


def _rates_for(ahead: Forecast) -> Rates:
    return RATES.get(ahead.device.value if ahead.device else "cpu", RATES["cpu"])


def describe_rates(ahead: Forecast) -> str:
    unmeasured = ahead.device and ahead.device.value not in RATES
    return _rates_for(ahead).measured_on + (" (no GPU rate has been measured)" if unmeasured else "")


def seconds(task: Task, ahead: Forecast, settings: Settings) -> float:
    cost = COSTS.get(task.step.partition("@")[0])
    return OTHER_STEP + (cost(_Sizes(task, ahead, settings)) if cost else 0.0)


class _Sizes:
    """The readability study's settings, and the amounts of work that follow from them for one task."""

    def __init__(self, task: Task, ahead: Forecast, settings: Settings) -> None:
        self._settings = settings
        self._role = task.scope.get("encoder", "")
        self.language = task.scope.get("language", "en")
        self.rates = _rates_for(ahead)
        made_up = any(stand_in.name == f"data.readme-{self.language}" for stand_in in ahead.stand_ins)
        self.corpus = MADE_UP_SENTENCES if made_up else SENTENCES[self.language]
        self.added: float = 0 if made_up else ADDED_SENTENCES.get(self.language, 0) * self["pool.added_share"]
        self.test: float = self.corpus * self["split.test"]
        self.train: float = self.corpus * (1 - self["split.validation"]) - self.test

    def __getitem__(self, key: str) -> Any:
        return self._settings[f"readability.{key}"].value

    def parsing(self, sentences: float) -> float:
        is_stanza = self[f"features.parsers.{self.language}"] == "stanza"
        return sentences * (STANZA_SENTENCE if is_stanza else SPACY_SENTENCE)

    def training(self, sentences: float) -> float:
        name = self[f"encoders.models.{self.language if self._role == 'specific' else self._role}"]
        return sentences * self.rates.training_sentence * _share_of_bert_base(name)

    def cavs(self, concepts: int, random_sets: int | None = None) -> float:
        sets: int = random_sets or self[f"tcav.random_sets.{self.language}"]
        return concepts * LAYERS * sets * self.rates.cav

    def grid(self) -> int:
        forests = len(self["classifiers.forest_trees"]) * len(self["classifiers.forest_depth"])
        return 2 * len(self["classifiers.linear_c"]) + forests


COSTS: dict[str, Callable[[_Sizes], float]] = {
    "readability.features": lambda s: s.parsing(s.corpus),
    "readability.pool-features": lambda s: s.parsing(s.added),
    "readability.classifiers": lambda s: s.grid() * s["classifiers.folds"] * CLASSIFIER_FIT,
    "readability.shap": lambda s: s["shap.samples"] * SHAP_SAMPLE,
    "readability.tuning": lambda s: s.training(s.train * s["encoders.epochs"]),
    "readability.predictions": lambda s: s.training(s.corpus - s.train) * FORWARD_SHARE,
    "readability.activations": lambda s: s.training(s.train + s.added) * FORWARD_SHARE,
    "readability.gradients": lambda s: s.training(s.test),
    "readability.tcav": lambda s: s.cavs(2 * s["borda.concepts_per_end"]),
    "readability.placebo-tcav": lambda s: s.cavs(s["placebos.concepts"]),
    "readability.null-tcav": lambda s: s.cavs(s["calibration.placebos"], s["calibration.random_sets"]),
    "simplification.bertscore": lambda s: BERTSCORE * s.rates.training_sentence / RATES["cpu"].training_sentence,
}


def _share_of_bert_base(model: str) -> float:
    try:
        config = json.loads(Path(model, "config.json").read_bytes())
        return float(config["num_hidden_layers"] / LAYERS * (config["hidden_size"] / 768) ** 2)
    except (OSError, ValueError, KeyError):
        return MINILM_SHARE if "minilm" in model.lower() else 1.0
