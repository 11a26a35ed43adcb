import pytest

from .paper import ENCODERS, LANGUAGES


@pytest.fixture
def readability(results):
    return results


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(params=ENCODERS)
def encoder(request, language):
    """The encoder for the language, or XLM-R."""
    return request.param
