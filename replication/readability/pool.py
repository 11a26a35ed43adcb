"""The concept pool, from which concept sets and random sets are drawn."""

from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd


def concept_pool(train: Sequence[str], added: Sequence[str], added_share: float, seed: int) -> pd.DataFrame:
    """The training sentences in their order, then a share of the added corpus's distinct sentences."""
    distinct = list(dict.fromkeys(added))
    kept = np.sort(np.random.default_rng(seed).permutation(len(distinct))[: round(added_share * len(distinct))])
    return pd.DataFrame(
        {"text": [*train, *(distinct[i] for i in kept)], "added": [False] * len(train) + [True] * len(kept)}
    )


def recurring(test: Iterable[str], elsewhere: Iterable[str]) -> int:
    """How many test sentences occur elsewhere."""
    known = set(map(bare, elsewhere))
    return sum(bare(text) in known for text in test)


def bare(text: str) -> str:
    """What two copies of a sentence share. Spacing is ignored, because a corpus such as CEFR-SP is tokenised."""
    return "".join(text.casefold().split())
