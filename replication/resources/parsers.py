"""Finding and loading spaCy pipelines."""

import importlib.metadata
from typing import TYPE_CHECKING

from replication.runtime.errors import Unavailable
from replication.runtime.tasks import Resource

if TYPE_CHECKING:
    from spacy.language import Language


def find_parser(name: str) -> Resource:
    try:
        return Resource(name, {name: importlib.metadata.version(name)})
    except importlib.metadata.PackageNotFoundError:
        raise Unavailable(f"The spaCy pipeline {name} is not installed", f"python -m spacy download {name}") from None


def load_parser(name: str) -> "Language":
    import spacy

    return spacy.load(name)
