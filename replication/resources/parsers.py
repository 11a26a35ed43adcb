"""Finding and loading spaCy pipelines."""

import importlib.metadata
from typing import TYPE_CHECKING

from replication.engine.errors import Unavailable
from replication.engine.tasks import Resource
from replication.resources.installing import with_pip

if TYPE_CHECKING:
    from spacy.language import Language


def find_parser(name: str) -> Resource:
    try:
        return Resource(name, {name: importlib.metadata.version(name)})
    except importlib.metadata.PackageNotFoundError:
        remedy = with_pip(f"spacy download {name}")
        raise Unavailable(f"The spaCy pipeline {name} is not installed", f"run `{remedy}`") from None


def load_parser(name: str) -> "Language":
    import spacy

    return spacy.load(name)
