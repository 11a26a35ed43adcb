"""A test of concept influence whose null distribution comes from placebo concepts. Not in the paper.

The paper's t-test reuses one concept set in every repeat, so that set's chance offset never averages out. Here a
concept is compared with sets of random sentences that were probed in the same way. The statistic is the mean cosine
between gradient and CAV, since scores saturate at 0 and 1.
"""

import numpy as np
import pandas as pd


def p_values(concepts: np.ndarray, placebos: np.ndarray) -> np.ndarray:
    """By concept, level and layer, from alignments by concept, level, layer and repeat.

    Each value is set against every placebo's largest over levels and layers, so a meaningless concept has any
    p-value at or below alpha with a probability of at most alpha.
    """
    repeats = min(concepts.shape[-1], placebos.shape[-1])
    real, null = (np.abs(alignment[..., :repeats].mean(axis=-1)) for alignment in (concepts, placebos))
    p = np.empty(real.shape)
    for index, own in enumerate(real):
        # Levels and layers differ in scale. Counting the concept in keeps it exchangeable with the placebos.
        scale = np.sqrt(np.square(null).sum(axis=0) + np.square(own)).clip(min=1e-300)
        largest = (null / scale).max(axis=(1, 2))
        p[index] = (1 + (largest >= (own / scale)[..., None]).sum(axis=-1)) / (1 + len(null))
    return p


def is_testable(threshold: float, placebos: int) -> bool:
    return 1 / (placebos + 1) <= threshold


def confirm(tests: pd.DataFrame, concepts: np.ndarray, placebos: np.ndarray, threshold: float) -> pd.DataFrame:
    """A result is confirmed when both tests find it, in the same direction."""
    p = p_values(concepts, placebos).ravel()
    agrees = (concepts.mean(axis=-1).ravel() > 0) == (tests["score"] > 0.5)
    return tests.assign(calibrated_p=p, confirmed=tests["significant"] & agrees & (p <= threshold))
