import pytest


@pytest.fixture
def simplification(results):
    return results
