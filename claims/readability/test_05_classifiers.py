import itertools
from unittest import mock

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import StratifiedKFold
from sklearn.pipeline import Pipeline

from replication import claim
from replication.studies.readability import scoring
from replication.studies.readability.linguistic import classifiers, steps

from .examples import feature_table, kappa_by_definition, scores_by_definition, seeds, selected_rows_of
from .paper import FAMILIES, LEVELS, PAPER
from .reference_models import ESTIMATORS, reference_model, reference_outputs, standardised
from .scopes import each_language

SOURCE = "Feature-based classifiers"
NEEDS = ["split", "features", "selection", "classifiers"]
FOLDS = PAPER["classifiers"]["folds"]


class FittedClaim:
    """A rule about the fitted classifiers, checked on generated data and on the run."""

    @settings(max_examples=2)
    @given(seeds)
    def test_any_table(self, seed):
        table, levels = feature_table(seed, columns=5, rows=180)
        rows = pd.DataFrame({"level": levels})
        rows = rows[(rows["level"] < 2) | (rows.index % 2 == 0)]  # unbalanced
        split = {"train": rows[::2], "test": rows[1::2]}
        made = {"features": {"table": table}, "split": split, "selection": {"selected": ["f3", "f0", "f1"]}}
        grid = {"linear_c": [0.01, 1.0], "forest_trees": [5], "forest_depth": [2, 4]}
        self.check(made | {"classifiers": steps.classifiers(**made, folds=2, seed=0, **grid)}, seed=0)

    @each_language
    def test_this_run(self, readability, row):
        self.check({step: readability[step] for step in NEEDS}, row.assumed("seed"))

    def gap_to_reference(self, made, family, parameters, seed, class_weight="balanced"):
        train, levels = selected_rows_of(made, "train")
        test, _ = selected_rows_of(made, "test")
        expected = reference_outputs(family, parameters, train, levels, test, seed, class_weight)
        return np.abs(made["classifiers"][family]["outputs"] - expected).mean() / expected.std()


@claim("readability.classifiers.families", kind="method", source=SOURCE, needs=NEEDS)
class TestFamilies(FittedClaim):
    """Each language gets logistic regression, a linear SVM and a random forest on the selected features."""

    def check(self, made, seed):
        fitted = made["classifiers"]["fitted"]
        assert {family: each["estimator"] for family, each in fitted.items()} == {
            family: estimator.__name__ for family, estimator in ESTIMATORS.items()
        }
        assert {each["features"] for each in fitted.values()} == {len(made["selection"]["selected"])}

    @each_language
    def test_this_run(self, readability, row):
        language = row.scope["language"]
        scores = readability["classifiers"]["scores"]
        row.show({f"{family}, test QWK": qwk for family, qwk in scores["qwk"].items()})
        row.attach(f"Test scores ({language})", scores.reset_index(names="classifier"))
        super().test_this_run(readability, row)


@claim("readability.classifiers.scaling", kind="method", source=SOURCE, needs=NEEDS)
class TestScaling(FittedClaim):
    """The two linear models see standardised features and the forest raw ones."""

    def check(self, made, seed):
        train, test = (selected_rows_of(made, part)[0] for part in ("train", "test"))
        for family in ("logistic", "svm"):
            model = made["classifiers"][family]
            expected = standardised(test, train) @ model["weights"].T + model["intercepts"]
            np.testing.assert_allclose(model["outputs"], expected, atol=1e-6, err_msg=family)
        # Scaling would not change a forest's predictions, but it would move its thresholds.
        forest = made["classifiers"]["forest"]
        assert (forest["thresholds"] > train.min().to_numpy()[forest["split_features"]]).all()
        assert (forest["thresholds"] < train.max().to_numpy()[forest["split_features"]]).all()


@claim("readability.classifiers.class-weights", kind="method", source=SOURCE, needs=NEEDS)
class TestClassWeights(FittedClaim):
    """All three use balanced class weights."""

    def check(self, made, seed):
        counts = np.bincount(selected_rows_of(made, "train")[1])
        balanced = dict(enumerate(counts.sum() / (len(counts) * counts)))
        for family, parameters in made["classifiers"]["chosen"].items():
            assert self.gap_to_reference(made, family, parameters, seed, balanced) < 0.005, family


@claim("readability.classifiers.tuning", kind="method", source=SOURCE, needs=NEEDS)
class TestTuning:
    """A grid is searched with 10-fold stratified cross-validation, scored by QWK."""

    def test_the_rows_that_each_fit_receives(self, protocol):
        table, levels = feature_table(0, rows=120)
        with mock.patch.object(Pipeline, "fit", autospec=True, side_effect=Pipeline.fit) as fit:
            classifiers.tune("logistic", table, levels, {"C": [1.0]}, protocol["classifiers.folds"], seed=0)
        received = [call.args[1:3] for call in fit.call_args_list]
        assert len(received) == FOLDS
        times_used = sum((table.to_numpy()[:, None] == rows).all(-1).any(-1) for rows, _ in received)
        assert set(times_used) == {FOLDS - 1}
        for _, fold_levels in received:
            assert np.bincount(fold_levels).tolist() == (np.bincount(levels) * (FOLDS - 1) // FOLDS).tolist()

    @each_language
    def test_this_run(self, readability, row):
        train, levels = selected_rows_of(readability, "train")
        search = readability["classifiers"]["search"]
        row.show(chosen=readability["classifiers"]["chosen"])
        assert {len(candidate["fold_qwk"]) for family in FAMILIES for candidate in search[family]} == {FOLDS}
        c, trees, depths = (
            row.assumed(f"readability.classifiers.{n}") for n in ("linear_c", "forest_trees", "forest_depth")
        )
        tried = {family: [each["parameters"] for each in search[family]] for family in FAMILIES}
        assert tried["logistic"] == tried["svm"] == [{"C": each} for each in c]
        forests = {(each["n_estimators"], each["max_depth"] or 0) for each in tried["forest"]}
        assert forests == set(itertools.product(trees, depths))
        candidate, seed = search["logistic"][0], row.assumed("seed")
        folds = StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(train, levels)
        for (fit, held), qwk in zip(folds, candidate["fold_qwk"], strict=True):
            model = reference_model("logistic", candidate["parameters"], train.iloc[fit], levels[fit], seed)
            predicted = model.predict(standardised(train.iloc[held], train.iloc[fit]))
            assert qwk == pytest.approx(kappa_by_definition(levels[held], predicted), abs=1e-6)


@claim("readability.classifiers.qwk", kind="method", source=SOURCE, needs=NEEDS)
class TestQwk:
    """QWK costs a distant level more than a neighbouring one."""

    @given(seeds, st.lists(st.sampled_from(range(len(LEVELS))), min_size=2, unique=True))
    def test_any_levels_present(self, seed, present):
        truth, predicted = np.random.default_rng(seed).permuted(np.tile(present, (2, 8)), axis=1)
        assert scoring.quadratic_kappa(truth, predicted) == pytest.approx(kappa_by_definition(truth, predicted))

    def test_one_error_at_growing_distance(self):
        truth = np.tile(np.arange(len(LEVELS)), 5)
        kappas = [scoring.quadratic_kappa(truth, np.r_[level, truth[1:]]) for level in range(len(LEVELS))]
        assert (np.diff(kappas) < 0).all()

    @each_language
    def test_this_run(self, readability):
        truth = readability["split"]["test"]["level"]
        for family, scores in readability["classifiers"]["scores"].iterrows():
            predicted = readability["classifiers"][family]["outputs"].argmax(axis=1)
            assert scores.to_dict() == pytest.approx(scores_by_definition(truth, predicted)), family


@claim("readability.classifiers.refit", kind="method", source=SOURCE, needs=NEEDS)
class TestRefit(FittedClaim):
    """The best model is refitted on the whole training split before SHAP."""

    def check(self, made, seed):
        for family, candidates in made["classifiers"]["search"].items():
            best = max(candidates, key=lambda candidate: np.mean(candidate["fold_qwk"]))
            assert self.gap_to_reference(made, family, best["parameters"], seed) < 0.005, family
