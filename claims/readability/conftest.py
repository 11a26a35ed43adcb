import pytest

from replication.engine.profiles import load_profile
from replication.engine.tasks import StandIn


@pytest.fixture
def readability(results):
    return results


@pytest.fixture
def protocol(row):
    """The paper profile's settings, to drive a step at toy size. They are inputs, never expected values."""
    row.stand_ins.add(StandIn("size", "the paper profile's settings on a toy model and toy data"))
    return {name.removeprefix("readability."): each.value for name, each in load_profile("paper").settings.items()}
