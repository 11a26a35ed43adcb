"""BLEU and SARI of each output, on Moses tokens with case kept."""

from collections.abc import Iterable, Sequence

import pandas as pd

from replication.studies.simplification.metrics.bleu import sentence_bleu
from replication.studies.simplification.metrics.sari import sari
from replication.studies.simplification.metrics.tokens import moses


def bleu_and_sari(rows: Iterable[tuple[str, str, Sequence[str]]], like_tools: bool = True) -> pd.DataFrame:
    """Each row is an original, its simplification and the references."""
    tokens = moses(like_tools)
    scores = []
    for original, simplified, references in rows:
        output, wanted = tokens(simplified), list(map(tokens, references))
        scores.append((sentence_bleu(output, wanted), sari(tokens(original), output, wanted)))
    return pd.DataFrame(scores, columns=["bleu", "sari"])
