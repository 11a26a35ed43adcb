"""How well predicted levels match the true ones."""

import numpy as np
from sklearn.metrics import cohen_kappa_score


def quadratic_kappa(truth: np.ndarray, predicted: np.ndarray) -> float:
    # Name every level, or two levels with an absent one between them would count as neighbours.
    levels = np.arange(max(np.max(truth), np.max(predicted)) + 1)
    return float(cohen_kappa_score(truth, predicted, labels=levels, weights="quadratic"))
