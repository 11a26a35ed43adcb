"""Our addition: does the paper's test tell a concept from a placebo, and what does a test that does confirm?"""

from dataclasses import dataclass

import numpy as np
from scipy import stats

from replication import claim
from replication.harness.findings import differing
from replication.harness.records import Verdict
from replication.harness.tolerances import AtLeast, Judgement
from replication.harness.wording import counted
from replication.studies.readability.concepts import calibration, concept_sets

from .calibrated import calibrated_tests
from .paper import LANGUAGE_NAMES, LEVELS, PAPER
from .scopes import each_encoder

SOURCE = "Significance testing"
ALPHA = PAPER["significance"]["alpha"]
ABOUT_THE_TEST = "The control is about the test, which must keep its error rate on any encoder, pool and concepts."


@dataclass(frozen=True)
class ErrorRate:
    trials: int

    def judge(self, observed, reported):
        p = stats.binom.sf(round(observed * self.trials) - 1, self.trials, reported)
        return Judgement(Verdict.HOLDS) if p >= 0.01 else Judgement(Verdict.DIFFERS, flips_conclusion=True)

    def __str__(self):
        return f"no more than chance allows in {self.trials} placebos (one-sided binomial test at 0.01)"


def passing_placebos(rows):
    rows = differing(rows)
    passed, placebos = (sum(row.extra[name] for row in rows) for name in ("passed", "placebos"))
    own = all(row.extra["the_papers_encoder"] for row in rows)
    encoders = counted(len(rows), "encoder" if own else "stand-in encoder")
    return (
        "The paper's significance test also passes meaningless concepts: ones made of random sentences had "
        f"significant results in {passed} of {placebos} trials, on {encoders}. "
        "So passing it is not enough to show that a concept matters. The paper's concepts may still matter."
    )


@claim(
    "readability.significance.placebo",
    kind="control",
    source=SOURCE,
    needs=["placebo-tests"],
    finding=passing_placebos,
    unaffected_by={
        **{f"readability.{part}": ABOUT_THE_TEST for part in ("encoders", "pool", "placebos")},
        "readability.tcav.random_sets": "More random sets would only make a placebo's chance offset more significant.",
    },
)
@each_encoder
def test_placebo(readability, row):
    """A meaningless concept is significant no more often than the stated error rate."""
    tests = readability["placebo-tests"]["tests"]
    passed = tests.groupby("concept")["significant"].any()
    results = f"{tests['significant'].sum():,} of {len(tests):,}"
    row.show(
        criterion="The share of placebo concepts (random sentences) with any significant result.",
        placebos=len(passed),
        passed=passed.sum(),
        the_papers_encoder=not row.departs("readability.encoders.models"),
        significant_results=results,
        threshold=tests["threshold"].max(),
    )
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
    p = calibration.p_values(probed.alignment[placebos:], probed.alignment[:placebos]).min(axis=(1, 2))
    return p[:-1], p[-1]


@claim("readability.calibration.valid", kind="method", source="Not in the paper")
class TestValid:
    """Our calibrated test keeps its error rate on meaningless concepts and finds a planted one."""

    def test_error_rate_on_any_exchangeable_statistics(self):
        # Each of 200 exchangeable concepts takes its turn against the other 199, so the rate is exact.
        random = np.random.default_rng(0)
        alignment = (random.standard_t(3, (200, 6, 4, 2)) + random.normal(size=(200, 1, 1, 1))) * [[1], [5], [1], [9]]
        p = np.array([calibration.p_values(alignment[[i]], np.delete(alignment, i, 0)).min() for i in range(200)])
        assert [(p <= alpha).sum() for alpha in (ALPHA, 0.1)] == [2, 20]

    def test_simulated_encoder(self, row):
        meaningless, planted = simulate(seed=0, placebos=199, meaningless=200)
        row.show({"false alarms in 200": (meaningless <= ALPHA).sum(), "planted concept, p": planted})
        # The concepts share one set of placebos, so the count is beta-binomial.
        assert (meaningless <= ALPHA).sum() <= stats.betabinom.ppf(0.999, 200, 2, 198)
        assert planted <= ALPHA


@claim("readability.calibration.confirmed", kind="control", source=SOURCE, needs=["calibration", "calibration-figure"])
@each_encoder
def test_confirmed(readability, row):
    """At least half of the results that the paper's test calls significant pass a test calibrated on placebos."""
    language, encoder = row.scope["language"], row.scope["encoder"]
    tests = calibrated_tests(readability)
    significant = tests["significant"].sum()
    across = readability["calibration"]["confirmed_across_concepts"]
    confirmed = f"{tests['confirmed'].sum():,} of {significant:,}"
    row.show(
        criterion="Our test corrects over each concept's levels and layers. It is strict: a result that it does not "
        "confirm may still be real.",
        confirmed=confirmed,
        smallest_calibrated_p=tests["calibrated_p"].min(),
        concepts_with_a_confirmed_result=tests.groupby("concept")["confirmed"].any().sum(),
        confirmed_when_also_corrected_across_concepts="not testable with so few placebos" if across is None else across,
    )
    row.attach_figure(readability["calibration-figure"]["figure"])
    in_words = (
        f"For the {encoder} encoder in {LANGUAGE_NAMES[language]}, our stricter test confirms {confirmed} results "
        "that the paper's test calls significant. The others may still be real."
    )
    row.compare(tests["confirmed"].sum() / significant if significant else 1.0, 0.5, AtLeast(), in_words)
