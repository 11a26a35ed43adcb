"""Our reading of the paper's abstract, which gives no numbers. Each criterion was fixed before any result was seen."""

import numpy as np
import pandas as pd

from replication import claim
from replication.engine.errors import Unavailable
from replication.harness.tolerances import AtLeast, Exactly

from .calibrated import calibrated_tests
from .examples import selected_rows_of
from .paper import ENCODERS, LANGUAGE_NAMES, LEVELS
from .scopes import each_encoder, each_language

SOURCE = "Abstract, in our reading"
PROFILES = ["split", "features", "selection", "shap", "significance"]
KINDS = {
    "length": {"wordsent", "avgwordsent"},
    "syntactic": {"partofspeech", "avgpartofspeech"},
    "lexical diversity": {"typetokenratio", "lexicalvariation"},
}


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


@claim("readability.finding.signals", kind="control", source=SOURCE, needs=["features", "calibration"])
@each_encoder
def test_signals(readability, row):
    """Our reading: encoders pick up length, syntactic and lexical-diversity concepts."""
    language, encoder = row.scope["language"], row.scope["encoder"]
    tests = calibrated_tests(readability)
    family = tests["concept"].map(readability["features"]["families"])
    offered = [kind for kind, families in KINDS.items() if family.isin(families).any()]
    if not offered:
        raise Unavailable("No concept is of these kinds", "raise readability.borda.concepts_per_end")
    row.show(criterion="Each kind (by LFTK family) that is among the concepts has a result that our test confirms.")
    found = [kind for kind in offered if tests["confirmed"][family.isin(KINDS[kind])].any()]
    row.show(among_the_concepts=offered, confirmed=found)
    in_words = (
        f"For the {encoder} encoder in {LANGUAGE_NAMES[language]}, our stricter test confirms an influence of "
        f"{len(found)} of the {len(offered)} kinds of concept that the abstract names."
    )
    row.compare(len(found), len(offered), Exactly(), in_words)


@claim("readability.finding.ordinal", kind="control", source=SOURCE, needs=PROFILES)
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


@claim("readability.finding.language-specific", kind="control", source=SOURCE, needs=PROFILES)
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


@claim("readability.finding.separability", kind="control", source=SOURCE, needs=["tcav", "calibration"])
@each_encoder
def test_separability(readability, row):
    """Our reading: a concept can be separable without influencing the prediction."""
    accuracy = readability["tcav"]["accuracy"].mean(axis=-1)
    p = calibrated_tests(readability)["calibrated_p"].to_numpy().reshape(len(accuracy), len(LEVELS), -1)
    row.show(
        criterion="The number of concepts with a layer where CAV accuracy is 0.8 or more, and where no level's "
        "influence exceeds the median placebo's strongest. That shows a lack of evidence for an influence, "
        "not that there is none."
    )
    row.compare(((accuracy >= 0.8) & (p.min(axis=1) > 0.5)).any(axis=1).sum(), 1, AtLeast())
