from replication.harness import claim as harness

from .deviations import DEVIATIONS


def claim(id, **options):
    """The harness's marker, with the claim's planted deviations looked up by its id."""
    return harness.claim(id, deviations=DEVIATIONS.get(id.partition(".")[2], ()), **options)
