"""The concept pool, from which concept sets and random sets are drawn."""

from collections.abc import Sequence

import numpy as np
import pandas as pd


def concept_pool(train: Sequence[str], added: Sequence[str], added_share: float, seed: int) -> pd.DataFrame:
    """The training sentences in their order, then a share of the added corpus's distinct sentences."""
    distinct = list(dict.fromkeys(added))
    kept = np.sort(np.random.default_rng(seed).permutation(len(distinct))[: round(added_share * len(distinct))])
    return pd.DataFrame(
        {"text": [*train, *(distinct[i] for i in kept)], "added": [False] * len(train) + [True] * len(kept)}
    )
