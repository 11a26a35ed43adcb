"""How well predicted levels match the true ones."""

import numpy as np
from sklearn.metrics import accuracy_score, cohen_kappa_score, f1_score


def quadratic_kappa(truth: np.ndarray, predicted: np.ndarray) -> float:
    # Name every level, or two levels with an absent one between them would count as neighbours.
    levels = np.arange(max(np.max(truth), np.max(predicted)) + 1)
    return float(cohen_kappa_score(truth, predicted, labels=levels, weights="quadratic"))


def performance(truth: np.ndarray, predicted: np.ndarray) -> dict[str, float]:
    return {
        "qwk": quadratic_kappa(truth, predicted),
        "accuracy": float(accuracy_score(truth, predicted)),
        "macro_f1": float(f1_score(truth, predicted, average="macro")),
    }
