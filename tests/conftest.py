import os
import signal

import pytest
from hypothesis import settings

settings.register_profile("tests", max_examples=40, derandomize=True, database=None, deadline=None)
settings.load_profile("tests")
# A shell's background job ignores Ctrl-C, and the processes that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Stanza reads this when it is imported.
os.environ["STANZA_RESOURCES_URL"] = "unsupported://"


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the user's data, cache or reports, and none can download a corpus."""
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("REPLICATION_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("REPLICATION_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("REPLICATION_MIRROR", "unsupported://")
    monkeypatch.delenv("REPLICATION_COMMAND", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def small_as_real(monkeypatch):
    """The small corpus passes for the pinned one, so that result claims are judged."""
    from replication.resources.data import DataFolder
    from replication.resources.pins import Files

    monkeypatch.setattr(DataFolder, "obtain", lambda _, pin: Files({path.name: path for path in pin.small}, small=True))
    monkeypatch.setattr(DataFolder, "_checksum", lambda _, file: file.sha256)


@pytest.fixture(scope="session")
def catalogue():
    from replication.engine.study import installed_studies
    from replication.harness.catalogue import Catalogue

    return Catalogue(installed_studies())


@pytest.fixture(scope="session")
def english():
    import spacy

    return spacy.load("en_core_web_sm")


@pytest.fixture(scope="session")
def stanza_folder(tmp_path_factory):
    from .stanza_training import train_toy_models

    return train_toy_models(tmp_path_factory.mktemp("stanza"))
