"""Finding one language's models in a folder that Stanza's downloader has filled."""

import importlib.util
import json
from dataclasses import dataclass
from pathlib import Path

from replication.resources.installing import python, with_pip
from replication.runtime.checksums import digest, file_checksum
from replication.runtime.errors import Unavailable
from replication.runtime.tasks import Resource, StandIn

# Without depparse a document has no sentences, and without lemma every type-token ratio is silently wrong.
REQUIRED = ("tokenize", "pos", "lemma", "depparse")
WHERE_OFFERED = ("mwt", "ner")


@dataclass(frozen=True)
class StanzaModels:
    folder: Path
    language: str
    processors: tuple[str, ...]


def find_stanza(language: str, folder: str) -> Resource:
    """An empty `folder` is Stanza's own."""
    if not (importlib.util.find_spec("stanza") and importlib.util.find_spec("spacy_stanza")):
        remedy = with_pip("pip install stanza", "pip install --no-deps spacy-stanza")
        raise Unavailable("spacy-stanza is not installed", f"run `{remedy}`")
    from stanza.resources.common import DEFAULT_MODEL_DIR

    root = Path(folder or DEFAULT_MODEL_DIR).expanduser()
    index = root / "resources.json"
    listed = json.loads(index.read_bytes()).get(language, {}) if index.is_file() else {}
    package = listed.get("packages", {}).get("default", {})
    processors = (*REQUIRED, *(name for name in WHERE_OFFERED if name in package))
    if not all((root / language / name / f"{package.get(name)}.pt").is_file() for name in processors):
        arguments = ", ".join(map(repr, [language, folder] if folder else [language]))
        remedy = f'{python()} -c "import stanza; stanza.download({arguments})"'
        raise Unavailable(f"Stanza's models for {language!r} are missing", f"run `{remedy}`")

    files = {path.relative_to(root).as_posix(): file_checksum(path) for path in (root / language).glob("*/*.pt")}
    stand_ins = () if "ner" in package else (StandIn(f"stanza.{language}", "no entity model, so no entities"),)
    checksums = {f"stanza/{language}": digest([package, files])}
    return Resource(StanzaModels(root, language, processors), checksums, stand_ins)
