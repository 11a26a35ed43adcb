"""The steps that draw concept sets, probe an encoder with them, and test the scores."""

from collections.abc import MutableMapping
from typing import Literal

import numpy as np
import pandas as pd

from replication.engine.devices import device
from replication.engine.steps import step
from replication.engine.tasks import Parts
from replication.studies.readability import costs
from replication.studies.readability.concepts.calibration import confirm, is_testable
from replication.studies.readability.concepts.concept_sets import draw_all, placebo_values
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
    return {"sets": draw_all(values, set_size, random_sets, exclude_concept, seed)}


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
    tcav: Parts, borda: Parts, alpha: float, one_plot_per: list[str], zero_variance: ZeroVariance
) -> Parts:
    from replication.studies.readability.concepts.significance import decide

    return {"tests": decide(tcav["scores"], borda["concepts"], alpha, one_plot_per, zero_variance)}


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
def calibration(significance: Parts, tcav: Parts, null_tcav: Parts, alpha: float) -> Parts:
    tests, real, null = significance["tests"], tcav["alignment"], null_tcav["alignment"]
    strict = alpha / len(real)
    across = int(confirm(tests, real, null, strict)["confirmed"].sum()) if is_testable(strict, len(null)) else None
    return {
        "tests": confirm(tests, real, null, alpha),
        "testable": is_testable(alpha, len(null)),
        "confirmed_across_concepts": across,
    }


@step(per=PER_ENCODER)
def accuracy_figure(tcav: Parts, borda: Parts, language: str, encoder: str) -> Parts:
    from replication.studies.readability import figures

    return {"figure": figures.accuracy(tcav["accuracy"], borda["concepts"], f"{language}, {encoder} encoder")}


@step(per=PER_ENCODER, inputs={"tests": "significance"}, constants={"marked": "significant"})
@step("calibration-figure", per=PER_ENCODER, inputs={"tests": "calibration"}, constants={"marked": "confirmed"})
def scores_figure(tests: Parts, marked: str, language: str, encoder: str) -> Parts:
    from replication.studies.readability import figures

    return {"figure": figures.scores(tests["tests"], marked, f"{language}, {encoder} encoder")}
