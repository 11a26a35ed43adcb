"""SHAP values of the fitted classifiers."""

import contextlib
import io
from dataclasses import dataclass

import numpy as np
import pandas as pd
import shap
from sklearn.pipeline import Pipeline

from replication.engine.progress import track

ROWS_AT_A_TIME = 50


@dataclass(frozen=True)
class Explanation:
    values: np.ndarray  # example, feature, class
    base: np.ndarray  # class


def explain(pipeline: Pipeline, train: pd.DataFrame, test: pd.DataFrame, samples: int, seed: int) -> Explanation:
    model = pipeline["model"]
    if not hasattr(model, "coef_"):
        return explain_forest(model, test.to_numpy())
    background, examples = (pipeline[:-1].transform(table.to_numpy()) for table in (train, test))
    return explain_linear(model.coef_, model.intercept_, background, examples, samples, seed)


def explain_linear(
    weights: np.ndarray,
    intercepts: np.ndarray,
    background: np.ndarray,
    examples: np.ndarray,
    samples: int,
    seed: int,
) -> Explanation:
    """Correlation-dependent perturbation, one class at a time: shap's multiclass path raises IndexError."""
    values, base = [], []
    # shap samples from NumPy's global generator, and draws a progress bar of its own.
    state = np.random.get_state()
    try:
        for model in track(zip(weights, intercepts, strict=True), "linear SHAP, classes", len(weights)):
            np.random.seed(seed)
            with contextlib.redirect_stderr(io.StringIO()):
                explainer = shap.LinearExplainer(model, shap.maskers.Impute(background), nsamples=samples)
            values.append(explainer.shap_values(examples))
            base.append(explainer.expected_value)
    finally:
        np.random.set_state(state)
    return Explanation(np.stack(values, axis=-1), np.array(base))


def explain_forest(forest: object, examples: np.ndarray) -> Explanation:
    # No background data: with it, shap would switch to the interventional method.
    explainer = shap.TreeExplainer(forest)
    starts = range(0, len(examples), ROWS_AT_A_TIME)
    chunks = [explainer.shap_values(examples[i : i + ROWS_AT_A_TIME]) for i in track(starts, "tree SHAP, batches")]
    return Explanation(np.concatenate(chunks), np.asarray(explainer.expected_value))


def importance(values: np.ndarray) -> np.ndarray:
    mean: np.ndarray = np.abs(values).mean(axis=(0, 2))
    return mean
