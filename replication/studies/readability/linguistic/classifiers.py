"""The three feature-based classifiers, and their grid search."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import make_scorer
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from replication.studies.readability.scoring import quadratic_kappa

Grid = Mapping[str, Sequence[Any]]


def grids(linear_c: list[float], forest_trees: list[int], forest_depth: list[int]) -> dict[str, Grid]:
    forest: Grid = {"n_estimators": forest_trees, "max_depth": [depth or None for depth in forest_depth]}
    return {"logistic": {"C": linear_c}, "svm": {"C": linear_c}, "forest": forest}


def make(family: str, seed: int) -> Pipeline:
    """The scaler is inside the pipeline, so that each fold fits its own."""
    shared = {"class_weight": "balanced", "random_state": seed}
    if family == "forest":
        return Pipeline([("model", RandomForestClassifier(**shared))])
    model = {"logistic": LogisticRegression, "svm": LinearSVC}[family](max_iter=10_000, **shared)
    return Pipeline([("scale", StandardScaler()), ("model", model)])


@threadpool_limits.wrap(1)  # type: ignore[untyped-decorator]  # on tables this small, threads only wait for each other
def tune(
    family: str, table: pd.DataFrame, levels: np.ndarray, grid: Grid, folds: int, seed: int
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """The best parameters, and each candidate's QWK in each fold."""
    search = GridSearchCV(
        make(family, seed),
        {f"model__{name}": values for name, values in grid.items()},
        scoring=make_scorer(quadratic_kappa),
        cv=StratifiedKFold(folds, shuffle=True, random_state=seed),
        refit=False,
        error_score="raise",
    ).fit(table.to_numpy(), levels)
    candidates = [
        {
            "parameters": {name.removeprefix("model__"): value for name, value in parameters.items()},
            "fold_qwk": [float(search.cv_results_[f"split{fold}_test_score"][index]) for fold in range(folds)],
        }
        for index, parameters in enumerate(search.cv_results_["params"])
    ]
    best: dict[str, Any] = candidates[search.best_index_]
    return best["parameters"], candidates


def fit(family: str, table: pd.DataFrame, levels: np.ndarray, parameters: Mapping[str, Any], seed: int) -> Pipeline:
    pipeline = make(family, seed)
    pipeline["model"].set_params(**parameters)
    return pipeline.fit(table.to_numpy(), levels)


def inspect(pipeline: Pipeline, test: pd.DataFrame) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """What a fitted estimator is and what it learned, read off the estimator. The store holds no pickles."""
    model = pipeline["model"]
    if isinstance(model, RandomForestClassifier):
        trees = [tree.tree_ for tree in model.estimators_]
        rows = len(model.estimators_samples_[0])
        arrays = {
            "outputs": pipeline.predict_proba(test.to_numpy()),
            "split_features": np.concatenate([tree.feature[tree.feature >= 0] for tree in trees]),
            "thresholds": np.concatenate([tree.threshold[tree.feature >= 0] for tree in trees]),
        }
    else:
        rows = int(pipeline["scale"].n_samples_seen_)
        outputs = pipeline.decision_function(test.to_numpy())
        arrays = {"outputs": outputs, "weights": model.coef_, "intercepts": model.intercept_}
    return {"estimator": type(model).__name__, "features": model.n_features_in_, "rows": rows}, arrays
