"""`correlate` on real texts with made-up ratings: what it lists by chance, and what it finds."""

import functools

import numpy as np
import pandas as pd
import pytest

from replication.studies.simplification.own_data.correlating import SIGNIFICANCE, corrected_panel
from replication.userdata import Workspace, correlate

from .commands import USERS_DATA, pins

pytestmark = pytest.mark.slow

PANELS = 120  # of each kind of rating in turn, in both modes
OUTPUTS = 5  # of an original that is shared


@pytest.fixture(scope="module")
def measured(tmp_path_factory):
    """Simplicity-DA's measures by mode, and each row's original."""
    workspace = Workspace(USERS_DATA, download=False, cache=tmp_path_factory.mktemp("cache"))
    table = pd.read_csv(workspace.data_folder().obtain(pins()["simplicity-da"]).paths["simplicity_DA.csv"])
    result = correlate(table, "orig_sent", "simp_sent", "meaning", method="spearman", workspace=workspace)
    return result.values, table["orig_sent"]


def sample(measured, pairs, shared, random):
    """Without `shared`, the rows keep the file's originals, and the ratings ignore them. With it, each original
    has five outputs that differ little: its own, drawn again."""
    values, originals = measured
    rows = random.permutation(len(originals))[:pairs]
    if shared:
        groups = list(originals.groupby(originals).indices.values())
        chosen = random.permutation(len(groups))[: pairs // OUTPUTS]
        rows = np.concatenate([random.choice(groups[at], OUTPUTS) for at in chosen])
    return {mode: each.iloc[rows].reset_index(drop=True) for mode, each in values.items()}, originals.iloc[rows]


def noise(originals, shared, random):
    """Where originals are shared, they explain half of it."""
    own, group = random.normal(size=len(originals)), pd.factorize(originals)[0]
    return (own + random.normal(size=group.max() + 1)[group]) / np.sqrt(2) if shared else own


# As ratings come: continuous, on five points with most at the top, and with a long tail.
SHAPES = [np.asarray, functools.partial(np.digitize, bins=[-2, -1.4, -0.9, -0.3]), np.exp]


def listed(values, ratings, originals, method="pearson"):
    panel = corrected_panel(values, pd.Series(ratings, dtype=float), originals.reset_index(drop=True), method)
    return panel.index[panel["corrected_p"] < SIGNIFICANCE]


def false_alarms(measured, pairs, shared, panels, method="pearson"):
    random, found = np.random.default_rng([pairs, shared]), 0
    for number in range(panels):
        values, originals = sample(measured, pairs, shared, random)
        ratings = SHAPES[number % 3](noise(originals, shared, random))
        found += len(listed(values[["simp", "delta"][number % 2]], ratings, originals, method)) > 0
    return found / panels


def power(measured, shared, panels):
    random, found = np.random.default_rng(shared), 0
    for _ in range(panels):
        values, originals = sample(measured, 600, shared, random)
        length = values["simp"]["Word Count"]
        ratings = 0.3 * (length - length.mean()) / length.std() + np.sqrt(0.91) * noise(originals, shared, random)
        found += "Word Count" in listed(values["simp"], ratings, originals)
    return found / panels


@pytest.mark.parametrize("shared", [False, True])
@pytest.mark.parametrize("pairs", [40, 250, 600])
def test_at_most_seven_percent_of_null_panels_list_anything(measured, pairs, shared):
    assert false_alarms(measured, pairs, shared, PANELS) <= 0.07


@pytest.mark.parametrize(("shared", "least"), [(False, 0.95), (True, 0.5)])
def test_a_planted_correlation_is_found(measured, shared, least):
    assert power(measured, shared, 30) >= least
