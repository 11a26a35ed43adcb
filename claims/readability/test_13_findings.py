"""Our paraphrase of the paper's abstract, which is not in our copy of its text. The criteria are ours."""

import numpy as np
import pandas as pd
import pytest

from replication import claim
from replication.engine.errors import Unavailable
from replication.engine.tasks import StandIn
from replication.harness.tolerances import AtLeast, Exactly

from .calibrated import require_power
from .examples import selected_rows_of
from .paper import ENCODERS, LANGUAGE_NAMES, LEVELS
from .scopes import each_encoder, each_language, encoder_in_words

SOURCE = "Abstract, in our reading"
PROFILES = ["split", "features", "selection", "shap", "significance"]
KINDS = {
    "length": {"wordsent", "avgwordsent"},
    "syntactic": {"partofspeech", "avgpartofspeech"},
    "lexical diversity": {"typetokenratio", "lexicalvariation"},
}
SEPARABLE, NEGLIGIBLE = 0.8, 0.2


@pytest.fixture(autouse=True)
def our_reading(row):
    row.stand_ins.add(StandIn("reading", "our paraphrase of an abstract that is not in our copy of the paper"))
    row.not_at_risk = "A mismatch with our own paraphrase would not have counted."


def encoder_profiles(tests):
    """By level, each of the most important concepts' TCAV score, averaged over the layers."""
    return tests[tests["end"] == "top"].pivot_table("score", index="level", columns="concept")


def feature_profiles(readability):
    """By level, how the logistic regression's attribution to each feature rises with the feature's value."""
    test, _ = selected_rows_of(readability, "test")
    slopes = np.einsum("ef,efk->kf", (test - test.mean()).to_numpy(), readability["shap"]["logistic"]["values"])
    return pd.DataFrame(slopes, columns=test.columns)


def rank_correlation(profiles, other):
    """0 for a flat profile."""
    return profiles.rank().corrwith(other.rank()).fillna(0)


@claim("readability.finding.signals", kind="control", as_a_whole=True, source=SOURCE, needs=["features", "calibration"])
@each_encoder
def test_signals(readability, row):
    """Our reading: encoders pick up length, syntactic and lexical-diversity concepts."""
    tests = readability["calibration"]["tests"].query("not mostly_ties")
    family = tests["concept"].map(readability["features"]["families"])
    offered = [kind for kind, families in KINDS.items() if family.isin(families).any()]
    if not offered:
        raise Unavailable("No concept is of these kinds", "raise readability.borda.concepts_per_end")
    row.show(criterion="Each kind (by LFTK family) that is among the concepts has a result that our test confirms.")
    found = [kind for kind in offered if tests["confirmed"][family.isin(KINDS[kind])].any()]
    if found != offered:
        require_power(readability)
    row.show(among_the_concepts=offered, confirmed=found)
    in_words = (
        f"For {encoder_in_words(row)}, our calibrated test confirms an influence of "
        f"{len(found)} of the {len(offered)} kinds of concept that the abstract names."
    )
    row.compare(len(found), len(offered), Exactly(), in_words)


@claim("readability.finding.ordinal", kind="control", as_a_whole=True, source=SOURCE, needs=PROFILES)
@each_encoder
def test_ordinal(readability, row):
    """Our reading: concept influence follows the order of the levels, as in the feature models."""
    order = pd.Series(range(len(LEVELS)))
    trend = rank_correlation(encoder_profiles(readability["significance"]["tests"]), order)
    expected = rank_correlation(feature_profiles(readability), order)[trend.index]
    row.show(
        criterion="The share of the most important concepts whose mean score has a rank correlation of 0.6 or more "
        "with the level, in the direction of the logistic regression's attributions."
    )
    row.compare(np.mean(trend * np.sign(expected) >= 0.6), 0.5, AtLeast())


@claim("readability.finding.language-specific", kind="control", as_a_whole=True, source=SOURCE, needs=PROFILES)
@each_language
def test_language_specific(readability, row):
    """Our reading: an encoder for the language follows the feature models more clearly than XLM-R."""
    language = row.scope["language"]
    features = feature_profiles(readability)
    agreement = {}
    for encoder, significance in zip(ENCODERS, readability.every("significance"), strict=True):
        profiles = encoder_profiles(significance["tests"])
        agreement[encoder] = rank_correlation(profiles, features[profiles.columns]).mean()
    row.show(
        criterion="Over the most important concepts, the mean rank correlation across levels between TCAV scores "
        "and the logistic regression's attributions is higher for the language's encoder.",
        agreement=agreement,
    )
    in_words = (
        f"In {LANGUAGE_NAMES[language]}, the language's encoder agrees with the logistic regression at "
        f"{agreement['specific']:.2f} and the multilingual one at {agreement['multilingual']:.2f}. "
        "That is one seed, and we did not test the gap."
    )
    row.compare(agreement["specific"] > agreement["multilingual"], True, Exactly(), in_words)


@claim(
    "readability.finding.separability",
    kind="control",
    as_a_whole=True,
    source=SOURCE,
    needs=["tcav", "calibration", "effects"],
)
@each_encoder
def test_separability(readability, row):
    """Our reading: a concept can be separable without influencing the prediction."""
    require_power(readability)
    concepts = readability["calibration"]["tests"].groupby("concept", sort=False)[["confirmed", "mostly_ties"]].any()
    separable = readability["tcav"]["accuracy"].mean(axis=-1) >= SEPARABLE
    concepts["separable"] = separable.any(axis=1)
    concepts["bound"] = np.where(separable, readability["effects"]["bounds"], 0).max(axis=1)
    row.show(
        criterion=f"The number of concepts with no confirmed result that are separable (CAV accuracy of {SEPARABLE} "
        "or more) at some layer, and whose effect is bounded at every such layer: the 95% upper limit of its mean "
        f"cosine with the gradient is, for every level, under {NEGLIGIBLE} of that of a gold level's sets."
    )
    concepts = concepts[concepts["separable"]].drop(columns="separable")
    row.attach(f"Separable concepts, and the bound on their effect ({row.name})", concepts.reset_index())
    row.compare((~concepts["confirmed"] & (concepts["bound"] < NEGLIGIBLE)).sum(), 1, AtLeast())
