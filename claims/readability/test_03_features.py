from replication.harness.claim import claim
from replication.harness.tolerances import Exactly

from .paper import PAPER

SOURCE = "Linguistic features"
ANY_PARSER = {"readability.features.parsers": "LFTK offers the same features on any parser's analysis."}


@claim("readability.features.count", kind="result", source=SOURCE, needs=["features"], unaffected_by=ANY_PARSER)
def test_count(readability, language, row):
    """English has 211 features and the other languages 141."""
    row.compare(readability["features"]["table"].shape[1], PAPER["features"]["count"][language], Exactly())
