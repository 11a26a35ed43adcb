"""The placebos and the calibrated test of this run, recomputed from their definitions."""

import numpy as np
import pytest
from scipy import stats
from sklearn.linear_model import LogisticRegression

from replication import claim
from replication.studies.readability.concepts.concept_sets import GOLD_LEVEL

from ..sampling import spread_over
from .paper import PAPER
from .scopes import each_encoder, each_language

SOURCE = "Not in the paper"
ALPHA, SIZE = PAPER["significance"]["alpha"], PAPER["tcav"]["set_size"]
SETS_OF = {"tcav": "concept-sets", "placebo-tcav": "placebo-sets", "null-tcav": "null-sets", "trial-tcav": "trial-sets"}


def any_repeat(step, sets_step):
    """A claim for each step, so that a run of one result probes no more than that result does."""

    @claim(
        f"readability.tcav.any-repeat.{sets_step}",
        kind="method",
        source="TCAV",
        needs=["split", "activations", "gradients", sets_step, step],
        statement=f"At any concept, layer and repeat, the results on the {sets_step.replace('-', ' ')} are those of "
        "scikit-learn's CAV for that repeat's sentences.",
    )
    @each_encoder
    def test(readability, row):
        activations, gradients = readability["activations"]["activations"], readability["gradients"]["gradients"]
        sets, levels = readability[sets_step]["sets"], readability["split"]["test"]["level"].to_numpy()
        scores, alignment, accuracy = (readability[step][part] for part in ("scores", "alignment", "accuracy"))
        assert accuracy.shape == (len(sets), len(activations), sets.shape[1])
        fitted = SIZE - round(SIZE * row.assumed("readability.tcav.holdout"))
        places = zip(
            spread_over(sets, 5), spread_over(activations, 5)[::-1], np.roll(spread_over(sets[0], 5), 2), strict=True
        )
        for concept, layer, repeat in places:
            states = activations[layer, sets[concept, repeat]].astype(float)
            states -= states.mean(axis=(0, 1))
            model = LogisticRegression(C=row.assumed("readability.tcav.c"), tol=1e-10, max_iter=10_000)
            model.fit(np.concatenate(states[:, :fitted]), np.repeat([1, 0], fitted))
            own = gradients[layer].astype(float)
            cosines = own @ model.coef_[0] / np.linalg.norm(own, axis=1) / np.linalg.norm(model.coef_)
            for level in np.unique(levels):
                place, of_level = (concept, level, layer, repeat), cosines[levels == level]
                assert alignment[place] == pytest.approx(of_level.mean(), abs=1e-3), place
                assert np.mean(of_level > 1e-3) - 1e-9 <= scores[place] <= np.mean(of_level > -1e-3) + 1e-9, place
            held = states[:, fitted % SIZE :]
            margins = np.r_[model.decision_function(held[0]), -model.decision_function(held[1])]
            assert np.mean(margins > 1e-4) - 1e-9 <= accuracy[concept, layer, repeat] <= np.mean(margins > -1e-4) + 1e-9

    return test


test_concepts, test_placebos, test_null, test_trials = map(any_repeat, SETS_OF, SETS_OF.values())


@claim(
    "readability.significance.placebo-sets", kind="method", source=SOURCE, needs=["pool", "placebo-sets", "null-sets"]
)
@each_language
def test_placebo_sets(readability):
    """A placebo is 100 sentences from anywhere in the pool, no two are the same, and each has one set."""
    pool = len(readability["pool"]["sentences"])
    for step in ("placebo-sets", "null-sets"):
        sets = np.sort(readability[step]["sets"])
        assert (sets[:, :, 0] == sets[:, :1, 0]).all()
        assert (np.diff(sets) > 0).all()
        assert len(np.unique(sets[:, 0, 0], axis=0)) == len(sets)
        counts = np.bincount(sets[:, 0, 0].ravel(), minlength=pool)
        stretches = np.array_split(counts, 8)
        expected = [counts.mean() * len(stretch) for stretch in stretches]
        assert stats.chisquare([stretch.sum() for stretch in stretches], expected).pvalue > 1e-8, step


@claim("readability.significance.placebo-test", kind="method", source=SOURCE, needs=["placebo-tcav", "placebo-tests"])
@each_encoder
def test_placebo_test(readability, row):
    """Placebos take the paper's t-test, under the threshold of a full list of concepts."""
    scores, tests = readability["placebo-tcav"]["scores"], readability["placebo-tests"]["tests"]
    assert len(scores) == row.assumed("readability.placebos.concepts")
    samples = scores.reshape(len(tests), -1)
    varies = np.ptp(samples, axis=1) > 0
    expected = stats.ttest_1samp(samples[varies], PAPER["significance"]["null_score"], axis=1).pvalue
    np.testing.assert_allclose(tests["p"][varies], expected, rtol=1e-6, atol=1e-300)
    per_end, plots = PAPER["borda"]["concepts_per_end"], row.assumed("readability.significance.one_plot_per")
    sizes = {"level": scores.shape[1], "layer": scores.shape[2]}
    in_a_plot = 1 if "concept" in plots else per_end if "end" in plots else 2 * per_end
    threshold = ALPHA / in_a_plot / np.prod([size for axis, size in sizes.items() if axis not in plots])
    assert (tests["significant"] == (tests["p"] < threshold)).all()
    assert tests["threshold"].unique().tolist() == [pytest.approx(threshold)]


def statistic(probed, repeats):
    accuracy = probed["accuracy"][..., :repeats].mean(axis=-1)
    return probed["alignment"][..., :repeats].mean(axis=-1) * np.maximum(accuracy - 0.5, 0)[:, None]


def scaled(own, null):
    """The concept's sizes, and each placebo's largest, in units of the root mean square of them all."""
    together = np.abs(np.concatenate([[own], null]))
    together = np.nan_to_num(together / np.sqrt(np.mean(together**2, axis=0)).clip(min=1e-300))
    return together[0], together[1:].max(axis=(1, 2))


def p_by_definition(own, null):
    sizes, largest = scaled(own, null)
    return np.vectorize(lambda size: (1 + np.sum(largest >= size)) / (1 + len(null)))(sizes)


def statistics_of(readability, row, step):
    null, probed = readability["null-tcav"], readability[step]
    assert len(null["accuracy"]) == row.assumed("readability.calibration.placebos")
    repeats = min(row.assumed("readability.calibration.random_sets"), probed["accuracy"].shape[-1])
    return statistic(probed, repeats), statistic(null, repeats)


@claim(
    "readability.calibration.p-values",
    kind="method",
    source=SOURCE,
    needs=["tcav", "null-tcav", "trials", "calibration"],
)
@each_encoder
def test_p_values(readability, row):
    """A calibrated p-value counts the null's placebos that are as extreme anywhere. A result is confirmed when the
    paper's test finds it too, in the same direction, and the encoder is above chance."""
    concepts, null = statistics_of(readability, row, "tcav")
    made, p = readability["calibration"], np.ravel([p_by_definition(own, null) for own in concepts])
    tests = made["tests"]
    np.testing.assert_allclose(tests["calibrated_p"], p)
    both = tests["significant"] & (np.sign(concepts.ravel()) == np.sign(tests["score"] - 0.5))
    both &= not readability["trials"]["at_chance"]
    assert (tests["confirmed"] == both & (p <= ALPHA)).all()
    possible = (1 + len(null)) * ALPHA >= len(concepts)
    assert made["confirmed_across_concepts"] == ((both & (p <= ALPHA / len(concepts))).sum() if possible else None)
    others = "not testable" if readability["trials"]["not_testable"] else "not confirmed"
    assert (tests["outcome"] == np.where(tests["confirmed"], "confirmed", others)).all()


@claim(
    "readability.calibration.counting-trials",
    kind="method",
    source=SOURCE,
    needs=["predictions", "trial-sets", "trial-tcav", "null-tcav", "trials"],
)
@each_encoder
def test_counting_trials(readability, row):
    """A trial is found when any of its p-values is at most 0.01. Without power or learning, nothing is testable."""
    (trials, null), made = statistics_of(readability, row, "trial-tcav"), readability["trials"]
    found = np.array([1 + np.sum(largest >= own.max()) for own, largest in (scaled(each, null) for each in trials)])
    found, kinds = found / (1 + len(null)) <= ALPHA, np.array(readability["trial-sets"]["kinds"])
    assert made["found"]["share"].to_dict() == pytest.approx({kind: found[kinds == kind].mean() for kind in set(kinds)})
    able = made["found"]["share"].iloc[:2].min() >= 0.8 and readability["predictions"]["scores"]["qwk"] >= 0.6
    qwk, tested = readability["predictions"]["scores"]["qwk"], len(readability["predictions"]["test"])
    assert made["at_chance"] == (qwk <= 0.2 or qwk * np.sqrt(tested) <= 2.33)
    assert bool(made["not_testable"]) == (not able or made["at_chance"] or (1 + len(null)) * ALPHA < 1)


@claim(
    "readability.calibration.bounds",
    kind="method",
    source=SOURCE,
    needs=["tcav", "trial-sets", "trial-tcav", "effects"],
)
@each_encoder
def test_bounds(readability):
    """The bound on an effect is its upper confidence limit, over all levels and layers at once, as a share of the
    median effect of a gold level's sets."""
    alignment, bounds = readability["tcav"]["alignment"], readability["effects"]["bounds"]
    gold = readability["trial-tcav"]["alignment"][np.array(readability["trial-sets"]["kinds"]) == GOLD_LEVEL]
    limits = stats.ttest_1samp(alignment, 0, axis=-1).confidence_interval(1 - 0.05 / alignment[0, ..., 0].size)
    typical = np.median(np.abs(gold.mean(axis=-1)).max(axis=1), axis=0)
    np.testing.assert_allclose(bounds, np.abs(limits).max(axis=(0, 2)) / typical, rtol=1e-6)
