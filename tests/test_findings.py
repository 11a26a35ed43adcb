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
        if any(row.verdict is Verdict.INCONCLUSIVE for row in claim.rows) and (phrasing := declared[claim.id].finding):
            for row in claim.rows:
                row.verdict = Verdict.DIFFERS if row.verdict is Verdict.INCONCLUSIVE else row.verdict
            sentences.append(phrasing(claim.rows))
    assert sentences
    assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences)


def placebo_row(own=True, **extra):
    extra |= {"placebos": 10, "placebo_concepts": [84, 100], "the_papers_encoder": own}
    return RowRecord.model_construct(verdict=Verdict.DIFFERS, observed=1.0, extra=extra)


@pytest.mark.parametrize(("own", "called"), [(True, "On 1 encoder"), (False, "On 1 stand-in encoder")])
def test_only_another_model_is_called_a_stand_in_encoder(catalogue, own, called):
    assert called in catalogue.claims["readability.significance.placebo"].finding([placebo_row(own)])


def test_placebos_are_set_beside_real_concepts_by_their_share_of_tests(catalogue):
    phrasing = catalogue.claims["readability.significance.placebo"].finding
    on_two_encoders = phrasing([placebo_row(real_concepts=[92, 100])] * 2)
    assert "84% are significant, against 92%" in on_two_encoders
    assert "on each, 10 of 10" in on_two_encoders  # the encoders share their placebos
    assert "against" not in phrasing([placebo_row()])
