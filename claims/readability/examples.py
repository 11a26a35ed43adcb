"""Generated inputs for the properties, and independent statements of rules that several claims share."""

import io

import numpy as np
import pandas as pd
from hypothesis import strategies as st

from .paper import LEVELS

seeds = st.integers(0, 2**31 - 1)


@st.composite
def level_columns(draw):
    counts = draw(st.lists(st.integers(12, 150), min_size=len(LEVELS), max_size=len(LEVELS)))
    return np.random.default_rng(draw(seeds)).permutation(np.repeat(np.arange(len(LEVELS)), counts))


def feature_table(seed, columns=8, rows=90):
    """Features that share factors with each other and the level: skewed, tied, of either sign, on any scale."""
    random = np.random.default_rng(seed)
    levels = random.permutation(np.arange(rows) % len(LEVELS))
    factors = random.normal(size=(rows, 3)) + np.outer(levels - levels.mean(), random.uniform(0, 0.6, 3))
    table = {}
    for column in range(columns):
        values = factors[:, random.integers(3)] + random.uniform(0.2, 1.0) * random.normal(size=rows)
        shape = [np.exp, np.round, np.negative, np.positive][random.integers(4)]
        table[f"f{column}"] = shape(values) * 10.0 ** random.integers(-1, 3)
    return pd.DataFrame(table), levels


def feature_tables():
    return st.builds(feature_table, seeds, st.integers(2, 14))


def rows_of(readability, part):
    """The features and levels of one part of the run's split."""
    rows = readability["split"][part]
    return readability["features"]["table"].loc[rows.index], rows["level"].to_numpy()


def selected_rows_of(readability, part):
    table, levels = rows_of(readability, part)
    return table[readability["selection"]["selected"]], levels


def kappa_by_definition(truth, predicted):
    """One minus the mean squared distance in levels, over what chance would give."""
    truth, predicted = np.asarray(truth, float), np.asarray(predicted, float)
    return 1 - np.mean((truth - predicted) ** 2) / np.mean(np.subtract.outer(truth, predicted) ** 2)


def scores_by_definition(truth, predicted):
    truth, predicted = np.asarray(truth), np.asarray(predicted)
    f1 = [
        2 * np.sum((truth == level) & (predicted == level)) / (np.sum(truth == level) + np.sum(predicted == level))
        for level in np.union1d(truth, predicted)
    ]
    return {
        "qwk": kappa_by_definition(truth, predicted),
        "accuracy": np.mean(truth == predicted),
        "macro_f1": np.mean(f1),
    }


def plotted(figure):
    return pd.read_csv(io.StringIO(figure["csv"]))
