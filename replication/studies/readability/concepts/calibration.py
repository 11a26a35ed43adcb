"""A test of concept influence whose null distribution comes from placebo concepts. Not in the paper.

The paper's t-test reuses one concept set in every repeat, so that set's chance offset never averages out. Here a
concept is compared with sets of random sentences that were probed in the same way.
"""

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd

from replication.engine.tasks import Parts

# Both bars are ours. Below either, a result that the test does not confirm says nothing about the encoder.
LEAST_POWER = 0.8
LEAST_QWK = 0.6
SLIGHT_QWK = 0.2


def influence(probed: Parts, repeats: int) -> np.ndarray:
    """By concept, level and layer: the mean cosine of gradient and CAV, weighted by the CAV's accuracy above chance.

    Scores would not do, since they saturate. Nor would the cosine alone: every CAV has length 1, so a placebo's
    direction, which is noise, gets one as large as a real concept's.
    """
    cosine, accuracy = (probed[part][..., :repeats].mean(axis=-1) for part in ("alignment", "accuracy"))
    return np.asarray(cosine * (accuracy[:, None] - 0.5).clip(min=0))


def against_placebos(probed: Parts, placebos: Parts) -> tuple[np.ndarray, np.ndarray]:
    """The influences and their p-values. Both sides take equally many random sets, to be exchangeable."""
    repeats = min(each["accuracy"].shape[-1] for each in (probed, placebos))
    own = influence(probed, repeats)
    return own, p_values(own, influence(placebos, repeats))


def p_values(concepts: np.ndarray, placebos: np.ndarray) -> np.ndarray:
    """By concept, level and layer.

    Each value is set against every placebo's largest over levels and layers, so a meaningless concept has any
    p-value at or below alpha with a probability of at most alpha.
    """
    null, p = np.abs(placebos), np.empty(concepts.shape)
    squares = np.square(null).sum(axis=0)
    for index, own in enumerate(np.abs(concepts)):
        # Levels and layers differ in scale. Counting the concept in keeps it exchangeable with the placebos.
        scale = np.sqrt(squares + np.square(own)).clip(min=1e-300)
        largest = (null / scale).max(axis=(1, 2))
        p[index] = (1 + (largest >= (own / scale)[..., None]).sum(axis=-1)) / (1 + len(null))
    return p


def is_testable(threshold: float, placebos: int) -> bool:
    return 1 / (placebos + 1) <= threshold


def is_at_chance(qwk: float, test_sentences: int) -> bool:
    """Such an encoder's gradients follow something, but not readability. Guessing has an error of 1 / sqrt(n)."""
    return not qwk > max(SLIGHT_QWK, 2.33 / math.sqrt(test_sentences))


def why_not_testable(threshold: float, placebos: int, power: Mapping[str, float], qwk: float) -> str:
    """Empty if a result that is not confirmed means something. `power` has each positive control's share found."""
    if not is_testable(threshold, placebos):
        return f"{placebos} placebos allow no p-value as small as {threshold}"
    if not qwk >= LEAST_QWK:
        return f"the encoder did not learn the task (its test QWK is under {LEAST_QWK})"
    if missed := [name for name, share in power.items() if share < LEAST_POWER]:
        return f"the test finds {' and '.join(missed)} in under {LEAST_POWER:.0%} of trials"
    return ""


def confirm(tests: pd.DataFrame, influences: np.ndarray, p: np.ndarray, threshold: float) -> "pd.Series[bool]":
    """A result is confirmed when both tests find it, in the same direction."""
    agrees = (influences.ravel() > 0) == (tests["score"] > 0.5)
    return pd.Series(tests["significant"] & agrees & (p.ravel() <= threshold), dtype=bool)


def effect_bounds(alignment: np.ndarray, of_gold_levels: np.ndarray) -> np.ndarray:
    """By concept and layer, a 95% upper limit on the largest |cosine| over the levels, as a share of a gold level's."""
    from scipy import stats

    _, levels, layers, repeats = alignment.shape
    margin = stats.t.isf(0.025 / (levels * layers), repeats - 1) * stats.sem(alignment, axis=-1)
    upper = (np.abs(alignment.mean(axis=-1)) + margin).max(axis=1)
    typical = np.median(np.abs(of_gold_levels.mean(axis=-1)).max(axis=1), axis=0)
    return np.asarray(upper / typical.clip(min=1e-300))
