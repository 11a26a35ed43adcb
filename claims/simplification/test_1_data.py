from replication.harness.claim import claim
from replication.harness.tolerances import Exactly

from .paper import PAPER


@claim("simplification.da.size", kind="result", source="Section 3.1", needs=["pairs"])
def test_outputs(simplification, row):
    """Simplicity-DA has 600 system outputs."""
    row.compare(len(simplification["pairs"]["texts"]), PAPER["simplicity_da"]["outputs"], Exactly())
