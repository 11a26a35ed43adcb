"""Our LFTK features against stock LFTK's, on sentences that are already parsed."""

from collections.abc import Sequence

import lftk
import pandas as pd
from spacy.tokens import Doc

from benchmarks.timing import Timing, describe, race, require, seconds
from replication.studies.readability.linguistic import features


def against_stock_lftk(docs: Sequence[Doc]) -> Timing:
    def ours() -> pd.DataFrame:
        return features.extract(docs, "en", "zero")

    def stock() -> pd.DataFrame:
        return pd.DataFrame(lftk.Extractor(list(docs)).extract(list(features.families("en"))), dtype=float)

    first_call = seconds(ours)  # it indexes the lexicons, once in a run
    require(ours().equals(stock().fillna(0.0)), "a feature differs from stock LFTK's")
    details = {"sentences": len(docs), "first_call_s": first_call}
    return Timing("lftk", *race(ours, stock), "stock LFTK", describe("cpu"), details)
