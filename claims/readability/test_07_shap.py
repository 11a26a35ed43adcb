import numpy as np
import pandas as pd
from hypothesis import given, settings

from replication import claim
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly
from replication.studies.readability.linguistic import classifiers

from .examples import feature_table, seeds, selected_rows_of
from .paper import FAMILIES
from .reference_models import contributions, forest_worth, linear_worth, reference_model, shapley_values, standardised
from .scopes import any_parser, each_language, languages_of, span

SOURCE = "SHAP and Borda count"
NEEDS = ["split", "features", "selection", "classifiers", "shap"]
SMALL = {"logistic": {"C": 1.0}, "svm": {"C": 1.0}, "forest": {"n_estimators": 3, "max_depth": 3}}
few = settings(max_examples=4)


def explained(family, train, levels, test, samples=20):
    """A small fitted model, the study's explanation of it, and its worth as a function of the known features."""
    from replication.studies.readability.linguistic import attribution

    pipeline = classifiers.fit(family, train, levels, SMALL[family], seed=0)
    if family == "forest":
        worth = forest_worth(pipeline["model"], test.to_numpy())
    else:
        worth = linear_worth(pipeline["model"].coef_, standardised(train, train), standardised(test, train))
    return pipeline, attribution.explain(pipeline, train, test, samples, seed=0), worth


def small_problem(seed):
    table, levels = feature_table(seed, columns=3)
    return table[:70], levels[:70], table[70:]


def by_sampled_orders(weights, background, examples, orders=500):
    """Conditional Shapley values of a linear model. In a given order, each feature adds its Cholesky innovation."""
    covariance = np.cov(background, rowvar=False) + 1e-6 * np.eye(background.shape[1])
    random = np.random.default_rng(0)
    transform = np.zeros((len(covariance), len(covariance), len(weights)))
    for _ in range(orders):
        order = random.permutation(len(covariance))
        factor = np.linalg.cholesky(covariance[np.ix_(order, order)])
        transform[np.ix_(order, order)] += np.linalg.inv(factor)[..., None] * (weights[:, order] @ factor).T[:, None]
    return np.einsum("fgk,eg->efk", transform / orders, examples - background.mean(axis=0))


@claim("readability.shap.linear", kind="method", source=SOURCE, needs=NEEDS)
class TestLinear:
    """Linear models are explained with correlation-dependent perturbation over the training split."""

    @few
    @given(seeds)
    def test_against_all_coalitions(self, seed):
        _, explanation, worth = explained("logistic", *small_problem(seed), samples=500)
        exact = shapley_values(worth, 3)
        # shap samples orders; 500 of them leave a few percent of error.
        assert np.linalg.norm(explanation.values - exact) < 0.1 * np.linalg.norm(exact)

    @each_language
    def test_this_run(self, readability):
        train, test = (selected_rows_of(readability, part)[0] for part in ("train", "test"))
        for family in ("logistic", "svm"):
            weights, values = readability["classifiers"][family]["weights"], readability["shap"][family]["values"]
            conditional = by_sampled_orders(weights, standardised(train, train), standardised(test, train))
            independent = standardised(test, train)[..., None] * weights.T
            # Both sides sample, so ask which of the two methods the values belong to.
            assert np.linalg.norm(values - conditional) < np.linalg.norm(values - independent) / 2, family


@claim("readability.shap.tree", kind="method", source=SOURCE, needs=NEEDS)
class TestTree:
    """The forest is explained from its trees."""

    @few
    @given(seeds)
    def test_against_all_coalitions(self, seed):
        _, explanation, worth = explained("forest", *small_problem(seed))
        np.testing.assert_allclose(explanation.values, shapley_values(worth, 3), atol=1e-6)

    @each_language
    def test_this_run(self, readability, row):
        import shap

        (train, levels), (test, _) = (selected_rows_of(readability, part) for part in ("train", "test"))
        parameters = readability["classifiers"]["chosen"]["forest"]
        forest = reference_model("forest", parameters, train, levels, row.assumed("seed"))
        explainer = shap.TreeExplainer(forest, feature_perturbation="tree_path_dependent")
        expected = explainer.shap_values(test.to_numpy()[::100])
        np.testing.assert_allclose(readability["shap"]["forest"]["values"][::100], expected, atol=1e-6)


@claim("readability.shap.local-accuracy", kind="method", source=SOURCE, needs=["classifiers", "shap"])
class TestLocalAccuracy:
    """Attributions and the base value add up to the model's output."""

    @few
    @given(seeds)
    def test_any_table(self, seed):
        train, levels, test = small_problem(seed)
        for family in FAMILIES:
            pipeline, explanation, _ = explained(family, train, levels, test)
            output = pipeline.predict_proba if family == "forest" else pipeline.decision_function
            np.testing.assert_allclose(
                explanation.values.sum(axis=1) + explanation.base, output(test.to_numpy()), atol=1e-6
            )

    @each_language
    def test_this_run(self, readability):
        for family in FAMILIES:
            explanation, outputs = readability["shap"][family], readability["classifiers"][family]["outputs"]
            np.testing.assert_allclose(explanation["values"].sum(axis=1) + explanation["base"], outputs, atol=1e-5)


@claim(
    "readability.shap.consistency",
    kind="method",
    checks=["shap"],
    source=SOURCE,
    needs=["split", "features", "selection"],
)
class TestConsistency:
    """If a feature adds at least as much to every coalition in one model as in another, its attribution is no
    smaller."""

    def check(self, train, levels, test):
        for family in FAMILIES:
            other_levels = np.random.default_rng(0).permutation(levels)
            (_, one, worth), (_, other, other_worth) = (
                explained(family, train, y, test) for y in (levels, other_levels)
            )
            adds_more = (contributions(worth, 3)[0] >= contributions(other_worth, 3)[0]).all(axis=0)
            assert adds_more.any(), "no case meets the premise"
            assert (one.values >= other.values - 1e-6)[adds_more].all(), family

    @few
    @given(seeds)
    def test_any_table(self, seed):
        self.check(*small_problem(seed))

    @each_language
    def test_three_of_this_runs_features(self, readability):
        (train, levels), (test, _) = (selected_rows_of(readability, part) for part in ("train", "test"))
        self.check(train.iloc[:, :3], levels, test.iloc[:50, :3])


@claim(
    "readability.shap.reseeding",
    kind="method",
    source="Not in the paper",
    checks=["shap-reseeded", "borda-reseeded"],
    needs=["shap", "shap-reseeded", "borda-reseeded"],
)
@each_language
def test_reseeding(readability):
    """Our second explanation is of the same two linear models, with other samples."""
    importance = readability["shap"]["importance"]
    for family in ("logistic", "svm"):
        one, other = (readability[step][family]["values"] for step in ("shap", "shap-reseeded"))
        np.testing.assert_allclose(one.sum(axis=1), other.sum(axis=1), atol=1e-5)
        assert not np.array_equal(one, other)
        importance[family] = np.abs(other).mean(axis=(0, 2))
    assert (
        readability["borda-reseeded"]["ranking"]["score"].to_dict()
        == importance.rank(ascending=False).sum(axis=1).to_dict()
    )


FROM_ANYWHERE = "Whether an explainer samples does not depend on where the features come from."


def sampled_values(rows):
    rows = differing(rows)
    change, staying, concepts, samples = (
        span([row.extra[name] for row in rows], spec)
        for name, spec in {"median_change": ".1%", "concepts_that_stay": "d", "concepts": "d", "samples": ","}.items()
    )
    effects = (
        f"in {languages_of(rows)}, at {samples} samples (its default is 1,000), an importance moves by a median of "
        f"{change}, and {staying} of the {concepts} concepts stay"
    )
    return (
        "The paper calls its SHAP values exact, but shap's linear explainer samples under correlation-dependent "
        f"perturbation, so they move with its seed. With one other seed for both linear models: {effects}. "
        "The forest's values are exact."
    )


@claim(
    "readability.shap.exact",
    kind="result",
    source=SOURCE,
    needs=["shap", "shap-reseeded", "borda", "borda-reseeded"],
    finding=sampled_values,
    unaffected_by={
        **any_parser(FROM_ANYWHERE),
        "readability.features": FROM_ANYWHERE,
        "readability.classifiers": "Both explanations are of one and the same fitted model.",
        "readability.shap.samples": "More samples make the error smaller, and no number of them makes it exact.",
    },
)
@each_language
def test_exact(readability, row):
    """The explainers are exact, so their values do not depend on a seed."""
    other = readability["shap-reseeded"]["importance"]
    change = (other / readability["shap"]["importance"][other.columns] - 1).abs()
    before, after = (set(readability[step]["concepts"]["concept"]) for step in ("borda", "borda-reseeded"))
    row.show(
        median_change=change.median(axis=None),
        concepts_that_stay=len(before & after),
        concepts=len(before),
        samples=row.assumed("readability.shap.samples"),
    )
    row.compare(bool(change.max(axis=None) < 1e-6), True, Exactly(), "The values move with the explainer's seed.")


@claim("readability.shap.importance", kind="method", source=SOURCE, needs=["split", "selection", "shap"])
class TestImportance:
    """Importance is the mean absolute attribution over test examples and classes."""

    def check(self, values, importance):
        expected = [np.abs(values[:, feature]).sum() / values[:, feature].size for feature in range(values.shape[1])]
        np.testing.assert_allclose(importance, expected)

    @given(seeds)
    def test_any_values(self, seed):
        from replication.studies.readability.linguistic import attribution

        values = np.random.default_rng(seed).normal(size=(7, 4, 6))
        self.check(values, attribution.importance(values))

    @each_language
    def test_this_run(self, readability):
        importance = readability["shap"]["importance"]
        assert importance.index.equals(pd.Index(readability["selection"]["selected"]))
        for family in FAMILIES:
            values = readability["shap"][family]["values"]
            assert len(values) == len(readability["split"]["test"])
            self.check(values, importance[family])
