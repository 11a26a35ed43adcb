"""The rules that keep a verdict from saying more than the run supports."""

import numpy as np
import pandas as pd
import pytest

from claims.simplification.tolerances import Low, Positive
from replication.harness.outline import Outline
from replication.harness.records import Verdict
from replication.report.headlines import column_of
from replication.report.papers import Paper
from replication.studies.readability.concepts import calibration, steps

from .toy import check

PARTS = """
from replication import Readings

@claim("toy.whole", kind="result", source="", as_a_whole=True)
@pytest.mark.parametrize("part", READINGS)
def test_whole(row, part):
    "It is so."
    row.compare(dict(enumerate(READINGS[part])), None, Readings(), "It depends.")
"""


@pytest.mark.parametrize(
    ("documents", "verdict", "headline"),
    [
        ([True, True], "holds", "holds"),
        ([True, False], "inconclusive", "holds for sentences, and could not be decided for documents"),
        ([False, False], "differs", "holds for sentences, and does not hold in this run for documents"),
    ],
)
def test_a_sentence_differs_only_under_every_reading_and_holds_only_in_every_part(
    tmp_path, documents, verdict, headline
):
    (claim,), _ = check(tmp_path, f"READINGS = {{'sentences': [True], 'documents': {documents}}}" + PARTS)
    assert claim.verdict == verdict
    assert Paper("toy", "", Outline(conclusion="whole"), [claim]).headline == f"Its main conclusion {headline}."


@pytest.mark.parametrize(("ours", "column"), [(7, "not at risk"), (8, "differs")])
def test_a_fitted_match_is_no_replication(tmp_path, ours, column):
    source = f"""
    @claim("toy.fitted", kind="result", source="")
    def test_fitted(row):
        "It is 7."
        row.not_at_risk = "We fitted it."
        row.compare({ours}, 7, Exactly())
    """
    (claim,), _ = check(tmp_path, source)
    assert column_of(claim) == column
    assert Paper("toy", "", Outline(), [claim]).sections[0].score["came out"] == 0


@pytest.mark.parametrize(
    ("tolerance", "observed", "reported", "verdict"),
    [
        (Low(least=0.4), 0.52, 0.518, Verdict.HOLDS),
        (Low(least=0.5), 0.6, 0.518, Verdict.INCONCLUSIVE),
        (Low(least=0.53), 0.6, 0.518, Verdict.DIFFERS),
        (Positive(error=0.01), 0.019, 0, Verdict.INCONCLUSIVE),
        (Positive(error=0.01), 0.02, 0, Verdict.HOLDS),
        (Positive(error=0.01), -0.02, 0, Verdict.DIFFERS),
    ],
)
def test_an_interval_that_includes_the_bar_decides_nothing(tolerance, observed, reported, verdict):
    assert tolerance.judge(observed, reported).verdict is verdict


@pytest.mark.parametrize(
    ("placebos", "power", "qwk", "cause"),
    [
        (99, 0.8, 0.6, ""),
        (98, 1, 1, "placebos"),
        (99, 0.79, 1, "length"),
        (99, 1, 0.5, "learn"),
        (99, 1, np.nan, "learn"),
    ],
)
def test_without_power_or_learning_what_is_not_confirmed_is_not_testable(placebos, power, qwk, cause):
    why = calibration.why_not_testable(0.01, placebos, {"gold": 1, "length": power}, qwk)
    assert (cause in why, bool(why)) == (True, bool(cause))
    probed = {"alignment": np.array([0.5, 0.0]).reshape(2, 1, 1, 1), "accuracy": np.ones((2, 1, 1))}
    null = {"alignment": np.full((99, 1, 1, 1), 0.1), "accuracy": np.ones((99, 1, 1))}
    tests = {"tests": pd.DataFrame({"score": [1.0, 1.0], "significant": True})}
    made = steps.calibration(tests, probed, null, {"not_testable": why, "placebos": 99, "at_chance": False}, alpha=0.01)
    assert made["tests"]["outcome"].tolist() == ["confirmed", "not testable" if cause else "not confirmed"]


def test_a_noisy_effect_of_zero_is_not_bounded():
    alignment = np.array([[0.01, 0.01, 0.01, 0.01], [0.3, -0.3, 0.3, -0.3]]).reshape(2, 1, 1, 4)
    steady, noisy = calibration.effect_bounds(alignment, np.full((3, 1, 1, 2), -0.5))[:, 0]
    assert (steady, noisy) == pytest.approx((0.02, 3.182 * 0.3 / 3**0.5 / 0.5), rel=1e-3)
