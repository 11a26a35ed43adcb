import pytest

from replication.profiles.loading import load_profile
from replication.runtime.tasks import StandIn

from .paper import ENCODERS, LANGUAGES


@pytest.fixture
def readability(results):
    return results


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(params=ENCODERS)
def encoder(request):
    """The encoder for the language, or XLM-R."""
    return request.param


@pytest.fixture
def protocol(row):
    """The paper profile's settings, to drive a step at toy size. They are inputs, never expected values."""
    row.stand_ins.add(StandIn("size", "the paper profile's settings on a toy model and toy data"))
    return {name.removeprefix("readability."): each.value for name, each in load_profile("paper").settings.items()}
