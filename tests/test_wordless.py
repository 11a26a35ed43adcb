"""ReadMe++ has the sentence "!", so a user's corpus may too."""

import numpy as np
import pytest
import spacy

from replication.studies.readability.linguistic.features import extract


@pytest.mark.parametrize("text", ["!", "— …", "🙂"])
def test_a_text_without_a_word_has_finite_features_and_no_lexical_diversity(text):
    (row,) = extract([spacy.load("en_core_web_sm")(text)], "en", "skip", keep_slips=False).to_dict("records")
    assert np.isfinite(list(row.values())).all()
    assert {value for name, value in row.items() if "ttr" in name or name == "t_word"} == {0}
