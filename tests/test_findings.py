"""The sentences in which a claim's finding is put."""

import pytest

from replication.engine.paths import PACKAGE
from replication.harness.records import RowRecord, Verdict
from replication.report import folder

from .toy import check

CLAIM = """
@claim("toy.size", kind="result", source="", finding=FINDING)
@pytest.mark.parametrize("ours", OURS)
def test_size(row, ours):
    "There are 8."
    row.compare(ours, 8, Exactly(), f"We count {ours}.")
"""


@pytest.mark.parametrize(
    ("ours", "phrasing", "finding"),
    [
        ([8, 7, 6], None, "We count 7. We count 6."),
        ([8, 7], "lambda rows: f'Of {len(rows)}.'", "Of 2."),
        ([8], "lambda rows: 1 / 0", None),
        (
            [1, 2, 3, 4],
            None,
            'The claim "There are 8" does not hold (1: We count 1; 2: We count 2; 3: We count 3; and 1 more).',
        ),
    ],
)
def test_whose_words_are_used(tmp_path, ours, phrasing, finding):
    (claim,), _ = check(tmp_path, f"OURS, FINDING = {ours}, {phrasing}" + CLAIM)
    assert claim.finding == finding


def test_what_is_inconclusive_in_the_quick_profile_can_be_worded_when_it_differs(catalogue):
    """Otherwise these sentences would first be made at the end of a run of the paper profile."""
    declared = catalogue.claims
    sentences = []
    for claim in folder.read(PACKAGE.parent / "reports" / "quick").claims:
        if claim.verdict is Verdict.INCONCLUSIVE and (phrasing := declared[claim.id].finding):
            for row in claim.rows:
                row.verdict = Verdict.DIFFERS if row.verdict is Verdict.INCONCLUSIVE else row.verdict
            sentences.append(phrasing(claim.rows))
    assert sentences
    assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences)


@pytest.mark.parametrize(("own", "called"), [(True, "on 1 encoder"), (False, "on 1 stand-in encoder")])
def test_only_another_model_is_called_a_stand_in_encoder(catalogue, own, called):
    extra = {"passed": 5, "placebos": 5, "the_papers_encoder": own}
    phrasing = catalogue.claims["readability.significance.placebo"].finding
    assert called in phrasing([RowRecord.model_construct(verdict=Verdict.DIFFERS, extra=extra)])


def test_placebos_that_two_encoders_share_are_not_counted_as_more_concepts(catalogue):
    row = RowRecord.model_construct(
        verdict=Verdict.DIFFERS, extra={"passed": 10, "placebos": 10, "the_papers_encoder": True}
    )
    phrasing = catalogue.claims["readability.significance.placebo"].finding
    assert "in 20 of 20 trials" in phrasing([row, row])


def test_the_chance_finding_says_what_it_counts_and_what_rests_on_an_inferred_pairing(catalogue):
    rows = [
        RowRecord.model_construct(name="2a x", verdict=Verdict.DIFFERS, extra={"table": 2, "pairing": "shifted"}),
        RowRecord.model_construct(name="2b x", verdict=Verdict.DIFFERS, extra={"table": 2}),
        RowRecord.model_construct(name="2c x", verdict=Verdict.HOLDS, extra={"table": 2, "pairing": "shifted"}),
        RowRecord.model_construct(name="4c x", verdict=Verdict.INCONCLUSIVE, extra={}),
    ]
    phrasing = catalogue.claims["simplification.correlation.chance"].finding
    assert "2 of the 3 printed values that we could decide" in phrasing(rows)
    assert "For 1 of them" in phrasing(rows)
    assert "shifted" not in phrasing(rows[1:])
