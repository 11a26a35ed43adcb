"""The paper's classifiers built straight from scikit-learn, and Shapley values from their definition."""

import itertools
import math
import pickle

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

ESTIMATORS = {"logistic": LogisticRegression, "svm": LinearSVC, "forest": RandomForestClassifier}
_FITTED = {}  # several claims ask for the same model


def standardised(table, train):
    return ((table - train.mean()) / train.std(ddof=0).replace(0, 1)).to_numpy()


def reference_model(family, parameters, train, levels, seed, class_weight="balanced"):
    extra = {} if family == "forest" else {"max_iter": 10_000}
    model = ESTIMATORS[family](class_weight=class_weight, random_state=seed, **parameters, **extra)
    rows = train.to_numpy() if family == "forest" else standardised(train, train)
    if (key := pickle.dumps((model, rows, levels))) not in _FITTED:
        _FITTED[key] = model.fit(rows, levels)
    return _FITTED[key]


def reference_outputs(family, parameters, train, levels, test, seed, class_weight="balanced"):
    model = reference_model(family, parameters, train, levels, seed, class_weight)
    if family == "forest":
        return model.predict_proba(test.to_numpy())
    return model.decision_function(standardised(test, train))


def linear_worth(weights, background, examples):
    """What a linear model is expected to give when only some features are known, for Gaussian features."""
    mean, covariance = background.mean(axis=0), np.cov(background, rowvar=False)

    def worth(known):
        shift = np.linalg.solve(covariance[np.ix_(known, known)], (examples - mean)[:, known].T)
        return (mean + (covariance[:, known] @ shift).T) @ weights.T

    return worth


def forest_worth(forest, examples):
    """The same for a forest: at a split on an unknown feature, both branches count by their training weight."""

    def descend(tree, node, known):
        left, right, feature = tree.children_left[node], tree.children_right[node], tree.feature[node]
        if left < 0:
            return np.tile(tree.value[node, 0], (len(examples), 1))
        share = tree.weighted_n_node_samples[left] / tree.weighted_n_node_samples[node]
        if feature in known:
            share = (examples[:, [feature]].astype(np.float32) <= tree.threshold[node]).astype(float)
        return share * descend(tree, left, known) + (1 - share) * descend(tree, right, known)

    return lambda known: np.mean([descend(tree.tree_, 0, known) for tree in forest.estimators_], axis=0)


def contributions(worth, count):
    """What each feature adds to each coalition (coalition, example, feature, class), and the coalitions' weights."""
    added = []
    for feature in range(count):
        others = [other for other in range(count) if other != feature]
        coalitions = [list(known) for size in range(count) for known in itertools.combinations(others, size)]
        added.append([worth([*known, feature]) - worth(known) for known in coalitions])
    weights = [1 / (count * math.comb(count - 1, len(known))) for known in coalitions]
    return np.moveaxis(np.array(added), 0, 2), np.array(weights)


def shapley_values(worth, count):
    added, weights = contributions(worth, count)
    return np.tensordot(weights, added, axes=1)
