"""Our addition: does the paper's test tell a concept from a placebo, and what does a test that does confirm?"""

import contextlib
import math
from dataclasses import dataclass

import numpy as np
from scipy import stats

from replication import claim
from replication.engine.errors import Unavailable
from replication.harness.findings import differing
from replication.harness.records import Verdict
from replication.harness.tolerances import AtLeast, Judgement, holds_if
from replication.harness.wording import counted
from replication.studies.readability.concepts import calibration, concept_sets
from replication.studies.readability.concepts.concept_sets import DILUTED_LENGTH, FRESH_PLACEBO, GOLD_LEVEL

from .calibrated import require_power
from .paper import LEVELS, PAPER
from .scopes import any_parser, each_encoder, each_language, encoder_in_words, languages_of, span

SOURCE = "Significance testing"
ALPHA = PAPER["significance"]["alpha"]
TRIALS = ["split", "pool", "null-sets", "trial-sets"]
ABOUT_THE_TEST = "The control is about the test, which must keep its error rate on any encoder, pool and concepts."
AS_IT_RAN = {"readability": "The control is about our test as it ran here, on this encoder and pool."}


@dataclass(frozen=True)
class ErrorRate:
    trials: int

    def judge(self, observed, reported):
        p = stats.binom.sf(round(observed * self.trials) - 1, self.trials, reported)
        return Judgement(Verdict.HOLDS) if p >= 0.01 else Judgement(Verdict.DIFFERS, flips_conclusion=True)

    def __str__(self):
        return f"no more than chance allows in {self.trials} placebos (one-sided binomial test at 0.01)"


def counted_encoders(rows):
    return counted(len(rows), "encoder" if all(row.extra["the_papers_encoder"] for row in rows) else "stand-in encoder")


def passing_placebos(rows):
    rows = differing(rows)

    def share(name):
        significant, tests = np.sum([row.extra[name] for row in rows if name in row.extra], axis=0)
        return f"{significant / tests:.0%}"

    fewest = min(rows, key=lambda row: row.observed)
    passed = f"{round(fewest.observed * fewest.extra['placebos'])} of {fewest.extra['placebos']}"
    if len(rows) > 1:
        passed = f"on each, {passed}" if fewest.observed == 1 else f"on each, at least {passed}"
    real = any("real_concepts" in row.extra for row in rows)
    beside = f", against {share('real_concepts')} for our real concepts" if real else ""
    return (
        f"On {counted_encoders(rows)}, the paper's significance test also passes "
        f"placebos, which are concepts made of random sentences: {passed} had a "
        f"significant result, where at most {ALPHA:.0%} should. Of their single tests {share('placebo_concepts')} are "
        f"significant{beside}. The test reuses one concept set, whose chance offset never averages out. "
        "So passing it is not enough to show that a concept matters. The paper's concepts may still matter."
    )


@claim(
    "readability.significance.placebo",
    kind="control",
    source=SOURCE,
    needs=["placebo-tests", "significance"],
    finding=passing_placebos,
    unaffected_by={
        **{f"readability.{part}": ABOUT_THE_TEST for part in ("encoders", "pool", "placebos")},
        **any_parser("Real concepts are only shown."),
        **{f"readability.{part}": "Real concepts are only shown." for part in ("features", "classifiers", "shap")},
        "readability.tcav.random_sets": "More random sets would only make a placebo's chance offset more significant.",
    },
)
@each_encoder
def test_placebo(readability, row):
    """A meaningless concept is significant no more often than the stated error rate."""
    tests = readability["placebo-tests"]["tests"]
    passed = tests.groupby("concept")["significant"].any()
    row.show(
        criterion="The share of placebo concepts (random sentences) with any significant result. "
        "The pairs of numbers are significant tests and all tests.",
        placebos=len(passed),
        the_papers_encoder=not row.departs("readability.encoders.models"),
        placebo_concepts=[tests["significant"].sum(), len(tests)],
        threshold=tests["threshold"].max(),
    )
    with contextlib.suppress(Unavailable):  # without a parser there are no real concepts
        real = readability["significance"]["tests"]["significant"]
        row.show(real_concepts=[real.sum(), len(real)])
    in_words = f"{passed.sum()} of {len(passed)} concepts made of random sentences have significant results."
    row.compare(passed.mean(), ALPHA, ErrorRate(len(passed)), in_words)


def simulate(seed, placebos, meaningless):
    """A pool whose first unit drives the levels. Returns the p-values of meaningless concepts and of that unit."""
    from replication.studies.readability.concepts import tcav

    random = np.random.default_rng(seed)
    layers, pool, units, size = 2, 300, 12, 15
    states = random.normal(size=(layers, pool, units))
    states[1] += states[0]
    levels = np.arange(60) % len(LEVELS)
    gradients = random.normal(size=(layers, len(LEVELS), units))[:, levels] * 0.2
    gradients[..., 0] += levels - levels.mean()
    planted = concept_sets.draw(concept_sets.concept_set(states[1, :, 0], size, random), pool, 2, True, random)
    meaningless_values = concept_sets.placebo_values("simulated", placebos + meaningless, pool)
    sets = concept_sets.draw_all(meaningless_values, size, repeats=2, exclude_concept=True, seed=seed)
    probed = tcav.probe(states, gradients, levels, len(LEVELS), np.r_[sets, [planted]], 1.0, 0.2, "cpu")
    influences = calibration.influence(vars(probed), repeats=2)
    p = calibration.p_values(influences[placebos:], influences[:placebos]).min(axis=(1, 2))
    return p[:-1], p[-1]


@claim("readability.calibration.valid", kind="method", checks=["trials"], source="Not in the paper")
class TestValid:
    """Our calibrated test keeps its error rate on meaningless concepts and finds a planted one."""

    def test_error_rate_on_any_exchangeable_statistics(self):
        # Each of 200 exchangeable concepts takes its turn against the other 199, so the rate is exact.
        random = np.random.default_rng(0)
        values = (random.standard_t(3, (200, 6, 4)) + random.normal(size=(200, 1, 1))) * [1, 5, 1, 9]
        p = np.array([calibration.p_values(values[[i]], np.delete(values, i, 0)).min() for i in range(200)])
        assert [(p <= alpha).sum() for alpha in (ALPHA, 0.1)] == [2, 20]

    def test_a_cav_counts_by_its_accuracy_over_the_random_sets_that_placebos_have(self):
        # Two layers and three random sets, of which the placebos have two.
        probed = {
            "alignment": np.array([[[[0.1, 0.3, 9], [0.5, 0.5, 9]]]]),
            "accuracy": np.array([[[1, 0.8, 0], [0.5, 0.3, 1]]]),
        }
        placebos = {name: part[..., :2] for name, part in probed.items()}
        influences, p = calibration.against_placebos(probed, placebos)
        np.testing.assert_allclose(influences, [[[0.2 * 0.4, 0]]])
        assert p.tolist() == [[[1, 1]]]

    def test_simulated_encoder(self, row):
        meaningless, planted = simulate(seed=0, placebos=199, meaningless=200)
        row.show({"false alarms in 200": (meaningless <= ALPHA).sum(), "planted concept, p": planted})
        # The concepts share one set of placebos, so the count is beta-binomial.
        assert (meaningless <= ALPHA).sum() <= stats.betabinom.ppf(0.999, 200, 2, 198)
        assert planted <= ALPHA


@claim("readability.calibration.trials", kind="method", source="Not in the paper", needs=TRIALS)
@each_language
def test_trial_sets(readability):
    """The positive controls are sets of one gold level, and sets with half of the longest sentences. The fresh
    placebos are not those of the null."""
    made, levels = readability["trial-sets"], readability["split"]["train"]["level"].to_numpy()
    members, kinds = made["sets"][:, 0, 0], np.array(made["kinds"])
    size, lengths = (
        members.shape[1],
        readability["pool"]["sentences"]["text"].str.replace(r"\s", "", regex=True).str.len(),
    )
    for own in members[kinds == GOLD_LEVEL]:
        assert np.bincount(levels[own[own < len(levels)]]).max() == min(size, np.bincount(levels).max())
    longest = (lengths.to_numpy() >= lengths.nlargest(size).min())[members[kinds == DILUTED_LENGTH]].sum(axis=1)
    assert longest.min() >= size // 2
    assert longest.mean() < 0.9 * size  # the other half is random
    null = {frozenset(own) for own in readability["null-sets"]["sets"][:, 0, 0]}
    assert not null & set(map(frozenset, members[kinds == FRESH_PLACEBO]))


@claim(
    "readability.calibration.power",
    kind="control",
    as_a_whole=True,
    source="Not in the paper",
    needs=["trials"],
    unaffected_by=AS_IT_RAN,
)
@each_encoder
def test_power(readability, row):
    """On this encoder our test finds sets of one gold level, and a half-diluted length concept, in 80% of trials."""
    found = readability["trials"]["found"].drop(FRESH_PLACEBO)
    row.show(found={kind: f"{each.found:.0f} of {each.trials:.0f}" for kind, each in found.iterrows()})
    power = found["share"].min()
    in_words = (
        f"For {encoder_in_words(row)}, our own test finds {found['share'].idxmin()} in {power:.0%} of trials. That is "
        f"under our bar of {calibration.LEAST_POWER:.0%}, so what it does not confirm there is not testable."
    )
    row.compare(power, calibration.LEAST_POWER, AtLeast(), in_words)


@dataclass(frozen=True)
class FalseAlarms:
    trials: int
    placebos: int

    def judge(self, observed, reported):
        # All trials share one null, so the count is beta-binomial.
        passing = math.floor(reported * (self.placebos + 1))
        chance = stats.betabinom(self.trials, passing, self.placebos + 1 - passing)
        return holds_if(round(observed * self.trials) <= (chance.ppf(0.99) if passing else 0))

    def __str__(self):
        return f"no more than chance allows in {self.trials:,} fresh placebos against a null of {self.placebos:,}"


@claim(
    "readability.calibration.false-alarms",
    kind="control",
    as_a_whole=True,
    source="Not in the paper",
    needs=["trials"],
    unaffected_by=AS_IT_RAN,
)
@each_encoder
def test_false_alarms(readability, row):
    """On this encoder our test passes no more fresh placebos than chance allows at its level of 0.01."""
    fresh = readability["trials"]["found"].loc[FRESH_PLACEBO]
    in_words = f"For {encoder_in_words(row)}, our own test passes {fresh['share']:.2%} of fresh placebos."
    row.compare(fresh["share"], ALPHA, FalseAlarms(int(fresh["trials"]), readability["trials"]["placebos"]), in_words)


def confirmed_shares(rows):
    def over_rows(name, spec):
        return span([row.extra[name] for row in rows], spec)

    def encoders(rows):
        return f"{counted_encoders(rows)} in {languages_of(rows)}"

    weak = {}
    for row in rows:
        if why := row.extra.get("not_testable"):
            weak.setdefault(why, []).append(row)
    return (
        f"On {encoders(rows)}, a test of ours that is calibrated on placebos confirms "
        f"{over_rows('share_confirmed', '.0%')} of the results that the paper's test calls significant, in "
        f"{over_rows('concepts_with_a_confirmed_result', 'd')} of {over_rows('concepts', 'd')} concepts, with no "
        "correction across concepts; the others may still be real. It finds a set that is half long sentences and half "
        f"random ones in {over_rows('power', '.0%')} of trials, and passes {over_rows('false_alarms', '.2%')} of "
        "further placebos."
    ) + "".join(f" What it does not confirm is not testable on {encoders(own)}: {why}." for why, own in weak.items())


@claim(
    "readability.calibration.confirmed",
    kind="control",
    as_a_whole=True,
    source=SOURCE,
    needs=["trials", "calibration", "calibration-figure"],
    finding=lambda rows: confirmed_shares(differing(rows)),
    remarks=confirmed_shares,
)
@each_encoder
def test_confirmed(readability, row):
    """At least half of the results that the paper's test calls significant pass a test calibrated on placebos. Half
    is our bar."""
    tests, shares = readability["calibration"]["tests"], readability["trials"]["found"]["share"]
    if not (significant := tests["significant"].sum()):
        raise Unavailable("Not testable: no result is significant", "raise readability.tcav.random_sets")
    share, concepts = tests["confirmed"].sum() / significant, tests.groupby("concept")["confirmed"].any()
    across = readability["calibration"]["confirmed_across_concepts"]
    row.show(
        criterion="Our test corrects over each concept's levels and layers. A result that it does not confirm may "
        "still be real. One that it confirms shows that the set is not random, and not that its feature is the cause.",
        the_papers_encoder=not row.departs("readability.encoders.models"),
        share_confirmed=share,
        concepts=len(concepts),
        concepts_with_a_confirmed_result=concepts.sum(),
        power=shares[DILUTED_LENGTH],
        false_alarms=shares[FRESH_PLACEBO],
        confirmed_when_also_corrected_across_concepts="not testable with so few placebos" if across is None else across,
    )
    if why := readability["calibration"]["not_testable"]:
        row.show(not_testable=why)
    row.attach_figure(readability["calibration-figure"]["figure"])
    is_a_finding = share < 0.5 and not (row.stand_ins or why)
    row.remark = "" if is_a_finding else confirmed_shares([row])
    if share < 0.5:
        require_power(readability)
    row.compare(share, 0.5, AtLeast(), confirmed_shares([row]))
