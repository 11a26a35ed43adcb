"""Our rule for neighbours, against the English Lexicon Project's own columns."""

import numpy as np
import pytest

from replication.resources.data import DataFolder
from replication.studies.simplification.measures.elp import NEIGHBOURS, neighbourhoods, read_export

from .commands import USERS_DATA, pins


@pytest.mark.slow
def test_among_the_tested_words_the_rule_gives_the_exports_own_columns():
    data = DataFolder(USERS_DATA, download=False)
    export, lexicon = (read_export(*data.obtain(pins()[name]).paths.values()) for name in ("elp-items", "elp-words"))
    ours = neighbourhoods(lexicon.loc[export.index])
    agrees = np.isclose(ours, export[NEIGHBOURS], atol=1e-3, equal_nan=True)
    assert agrees.mean(axis=0).min() > 0.998
