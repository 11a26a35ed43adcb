from replication.harness import claim as harness

from .readability.deviations import DEVIATIONS as READABILITY
from .simplification.deviations import DEVIATIONS as SIMPLIFICATION

DEVIATIONS = {"readability": READABILITY, "simplification": SIMPLIFICATION}


def claim(id, **options):
    """The harness's marker, with the claim's planted deviations looked up by its id."""
    study, _, name = id.partition(".")
    return harness.claim(id, deviations=DEVIATIONS[study].get(name, ()), **options)
