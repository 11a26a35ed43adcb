"""Our controls of the fine-tuned encoders."""

import numpy as np

from replication import claim
from replication.engine.tasks import StandIn
from replication.harness.tolerances import AtLeast, holds_if
from replication.studies.readability.concepts.calibration import LEAST_QWK

from ..tolerances import Above
from .examples import kappa_by_definition
from .paper import LEVELS, PAPER
from .scopes import each_encoder

SOURCE = "Transformer models"
LEAST_KNOWN = 0.99


class Reaches:
    MARGIN = 0.04

    def judge(self, observed, reported):
        return holds_if(observed >= reported - self.MARGIN)

    def __str__(self):
        return f"at most {self.MARGIN} under their value, which was read from a figure and is of another split"


@claim("readability.encoders.learned", kind="control", as_a_whole=True, source=SOURCE, needs=["split", "predictions"])
@each_encoder
def test_learned(readability, row):
    """The encoder that is probed has learned the task: its test QWK is 0.6 or more, a floor that we set."""
    truth, predicted = readability["split"]["test"]["level"], readability["predictions"]["test"]
    row.show(**readability["predictions"]["scores"])
    row.compare(kappa_by_definition(truth, predicted), LEAST_QWK, AtLeast())


@claim(
    "readability.encoders.against-features",
    kind="control",
    as_a_whole=True,
    source=SOURCE,
    needs=["classifiers", "predictions"],
)
@each_encoder
def test_against_features(readability, row):
    """The encoder's test QWK is above that of the best feature model."""
    best = readability["classifiers"]["scores"]["qwk"].max()
    row.stand_ins.add(
        StandIn("reading", "our copy of the paper says this of earlier work, and only that it is often so")
    )
    row.show(best_feature_model=best)
    row.compare(readability["predictions"]["scores"]["qwk"] - best, 0, Above("0, for the difference"))


@claim(
    "readability.encoders.yardstick",
    kind="control",
    as_a_whole=True,
    source="Naous et al. 2024",
    needs=["split", "predictions"],
)
@each_encoder
def test_yardstick(readability, row):
    """Our fine-tuning reaches the Pearson's r that the corpus's authors published for this encoder."""
    r = np.corrcoef(readability["split"]["test"]["level"], readability["predictions"]["test"])[0, 1]
    row.compare(r, PAPER["yardstick"][row.scope["encoder"]][row.scope["language"]], Reaches())


@claim("readability.encoders.unknown-tokens", kind="control", source=SOURCE, needs=["lengths"])
@each_encoder
def test_unknown_tokens(readability, row):
    """Unknown tokens can't give a level away: the tokenizer knows 99% of each level's, a floor that we set."""
    counts = readability["lengths"]["unknown"]
    shares = counts["unknown"] / counts["tokens"]
    row.show(share_unknown=dict(zip(np.take(LEVELS, counts["level"]).tolist(), shares, strict=True)))
    row.compare(1 - shares.max(), LEAST_KNOWN, AtLeast())
