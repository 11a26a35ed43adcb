"""The steps that draw concept sets, probe an encoder with them, and test the scores."""

from collections.abc import MutableMapping
from typing import Literal

import numpy as np
import pandas as pd

from replication.engine.devices import device
from replication.engine.steps import step
from replication.engine.tasks import Parts
from replication.studies.readability import costs
from replication.studies.readability.concepts.calibration import (
    against_placebos,
    confirm,
    effect_bounds,
    is_at_chance,
    is_testable,
    why_not_testable,
)
from replication.studies.readability.concepts.concept_sets import (
    DILUTED_LENGTH,
    FRESH_PLACEBO,
    GOLD_LEVEL,
    characters,
    diluted_values,
    draw_all,
    gold_level_values,
    padding,
    placebo_values,
)
from replication.studies.readability.scopes import PER_ENCODER, PER_LANGUAGE

ZeroVariance = Literal["limit", "untested"]

DRAWING = ["tcav.set_size", "tcav.exclude_concept", "seed"]
FITTING = ["tcav.c", "tcav.holdout"]
DECIDING = ["significance.alpha", "significance.one_plot_per", "significance.zero_variance"]


@step(per=PER_LANGUAGE, settings=[*DRAWING, "tcav.random_sets.{language}"])
def concept_sets(
    pool_features: Parts, borda: Parts, set_size: int, random_sets: int, exclude_concept: bool, seed: int
) -> Parts:
    table = pool_features["table"]
    values = {concept: table[concept].to_numpy() for concept in borda["concepts"]["concept"]}
    sets = draw_all(values, set_size, random_sets, exclude_concept, seed)
    ties = np.array([padding(over_pool, own[0, 0]) for over_pool, own in zip(values.values(), sets, strict=True)])
    concepts = pd.DataFrame(borda["concepts"]).assign(mostly_ties=ties > set_size / 2)
    return {"sets": sets, "concepts": concepts, "ties": ties}


@step(per=PER_LANGUAGE, settings=[*DRAWING, "placebos.concepts", "tcav.random_sets.{language}"])
def placebo_sets(
    pool: Parts, concepts: int, set_size: int, random_sets: int, exclude_concept: bool, seed: int
) -> Parts:
    """The placebos that take the paper's test."""
    values = placebo_values("placebo", concepts, len(pool["sentences"]))
    return {"sets": draw_all(values, set_size, random_sets, exclude_concept, seed)}


@step(per=PER_LANGUAGE, settings=[*DRAWING, "calibration.placebos", "calibration.random_sets"])
def null_sets(pool: Parts, placebos: int, set_size: int, random_sets: int, exclude_concept: bool, seed: int) -> Parts:
    """The placebos on which our test is calibrated."""
    values = placebo_values("null", placebos, len(pool["sentences"]))
    return {"sets": draw_all(values, set_size, random_sets, exclude_concept, seed)}


@step(
    per=PER_LANGUAGE, settings=[*DRAWING, "calibration.trials", "calibration.fresh_placebos", "calibration.random_sets"]
)
def trial_sets(
    pool: Parts,
    split: Parts,
    trials: int,
    fresh_placebos: int,
    set_size: int,
    random_sets: int,
    exclude_concept: bool,
    seed: int,
) -> Parts:
    """Concepts that our test must find, and placebos that it must not, apart from those of its null."""
    texts = pool["sentences"]["text"]
    values = {
        GOLD_LEVEL: gold_level_values(split["train"]["level"].to_numpy(), trials, set_size, len(texts)),
        DILUTED_LENGTH: diluted_values(characters(texts), trials, set_size, seed),
        FRESH_PLACEBO: placebo_values("fresh", fresh_placebos, len(texts)),
    }
    sets = [draw_all(own, set_size, random_sets, exclude_concept, seed) for own in values.values()]
    return {"sets": np.concatenate(sets), "kinds": [kind for kind, own in values.items() for _ in own]}


@step(
    per=PER_ENCODER,
    inputs={"sets": "concept-sets"},
    settings=FITTING,
    resources={"device": device},
    gigabytes=1.5,
    seconds=lambda context: costs.cavs(context, 2 * context["borda.concepts_per_end"]),
)
@step(
    "placebo-tcav",
    per=PER_ENCODER,
    inputs={"sets": "placebo-sets"},
    settings=FITTING,
    resources={"device": device},
    gigabytes=1.5,
    seconds=lambda context: costs.cavs(context, context["placebos.concepts"]),
)
@step(
    "null-tcav",
    per=PER_ENCODER,
    inputs={"sets": "null-sets"},
    constants={"keep_cavs": False},
    settings=FITTING,
    resources={"device": device},
    gigabytes=1.5,
    seconds=lambda context: costs.cavs(context, context["calibration.placebos"], "calibration.random_sets"),
)
@step(
    "trial-tcav",
    per=PER_ENCODER,
    inputs={"sets": "trial-sets"},
    constants={"keep_cavs": False},
    settings=FITTING,
    resources={"device": device},
    gigabytes=1.5,
    seconds=lambda context: costs.cavs(
        context, 2 * context["calibration.trials"] + context["calibration.fresh_placebos"], "calibration.random_sets"
    ),
)
def tcav(
    activations: Parts,
    gradients: Parts,
    split: Parts,
    sets: Parts,
    c: float,
    holdout: float,
    device: str,
    saved: MutableMapping[str, Parts],
    keep_cavs: bool = True,
) -> Parts:
    from replication.studies.readability.concepts.tcav import probe

    pool, test = activations["activations"], gradients["gradients"]
    levels, level_count = split["test"]["level"].to_numpy(), split["train"]["level"].nunique()
    probed = probe(pool, test, levels, level_count, sets["sets"], c, holdout, device, saved)
    return {name: part for name, part in vars(probed).items() if keep_cavs or name != "first_cavs"}


@step(per=PER_ENCODER, settings=DECIDING)
def significance(
    tcav: Parts, concept_sets: Parts, alpha: float, one_plot_per: list[str], zero_variance: ZeroVariance
) -> Parts:
    from replication.studies.readability.concepts.significance import decide

    return {"tests": decide(tcav["scores"], concept_sets["concepts"], alpha, one_plot_per, zero_variance)}


@step(per=PER_ENCODER, settings=[*DECIDING, "borda.concepts_per_end"])
def placebo_tests(
    placebo_tcav: Parts, concepts_per_end: int, alpha: float, one_plot_per: list[str], zero_variance: ZeroVariance
) -> Parts:
    """The paper's test on placebos, each judged as one of a full list of concepts would be."""
    from replication.studies.readability.concepts.significance import decide

    scores = placebo_tcav["scores"]
    placebos = pd.DataFrame({"concept": range(len(scores)), "end": "top"})
    tests = decide(scores, placebos, alpha, one_plot_per, zero_variance)
    full = pd.DataFrame({"concept": range(2 * concepts_per_end), "end": np.repeat(["top", "bottom"], concepts_per_end)})
    blank = np.zeros((len(full), *scores.shape[1:3], 2))
    threshold = decide(blank, full, alpha, one_plot_per, zero_variance)["threshold"].max()
    return {"tests": tests.assign(threshold=threshold, significant=tests["p"] < threshold)}


@step(per=PER_ENCODER, settings=["significance.alpha"])
def trials(trial_sets: Parts, trial_tcav: Parts, null_tcav: Parts, predictions: Parts, alpha: float) -> Parts:
    """Our test's power and its rate of false alarms, on this encoder."""
    _, p = against_placebos(trial_tcav, null_tcav)
    found = pd.Series(p.min(axis=(1, 2)) <= alpha).groupby(np.array(trial_sets["kinds"]), sort=False)
    table, placebos = found.agg(trials="size", found="sum", share="mean"), len(null_tcav["accuracy"])
    power = table["share"].drop(FRESH_PLACEBO).to_dict()
    qwk = predictions["scores"]["qwk"]
    at_chance = is_at_chance(qwk, len(predictions["test"]))
    not_testable = "the encoder is at chance" if at_chance else why_not_testable(alpha, placebos, power, qwk)
    return {"found": table, "placebos": placebos, "not_testable": not_testable, "at_chance": at_chance}


@step(per=PER_ENCODER, settings=["significance.alpha"])
def calibration(significance: Parts, tcav: Parts, null_tcav: Parts, trials: Parts, alpha: float) -> Parts:
    tests, (influences, p) = significance["tests"], against_placebos(tcav, null_tcav)
    strict = alpha / len(p)
    confirmed, strictly = (confirm(tests, influences, p, each) & (not trials["at_chance"]) for each in (alpha, strict))
    across = int(strictly.sum()) if is_testable(strict, trials["placebos"]) else None
    outcome = np.where(confirmed, "confirmed", "not testable" if trials["not_testable"] else "not confirmed")
    return {
        "tests": tests.assign(calibrated_p=p.ravel(), confirmed=confirmed, outcome=outcome),
        "not_testable": trials["not_testable"],
        "confirmed_across_concepts": across,
    }


@step(per=PER_ENCODER)
def effects(tcav: Parts, trial_sets: Parts, trial_tcav: Parts) -> Parts:
    of_gold_levels = trial_tcav["alignment"][np.array(trial_sets["kinds"]) == GOLD_LEVEL]
    return {"bounds": effect_bounds(tcav["alignment"], of_gold_levels)}


@step(per=PER_ENCODER)
def accuracy_figure(tcav: Parts, concept_sets: Parts, language: str, encoder: str) -> Parts:
    from replication.studies.readability import figures

    return {"figure": figures.accuracy(tcav["accuracy"], concept_sets["concepts"], f"{language}, {encoder} encoder")}


@step(per=PER_ENCODER, inputs={"tests": "significance"}, constants={"marked": "significant"})
@step("calibration-figure", per=PER_ENCODER, inputs={"tests": "calibration"}, constants={"marked": "confirmed"})
def scores_figure(tests: Parts, marked: str, language: str, encoder: str) -> Parts:
    from replication.studies.readability import figures

    return {"figure": figures.scores(tests["tests"], marked, f"{language}, {encoder} encoder")}


@step(per=PER_LANGUAGE)
def ranks_figure(borda: Parts, concept_sets: Parts, language: str) -> Parts:
    from replication.studies.readability import figures

    return {"figure": figures.ranks(borda["ranking"], concept_sets["concepts"], language)}
