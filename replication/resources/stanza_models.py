"""Finding one language's models in Stanza's folder, and downloading those that it lacks."""

import importlib.metadata
import importlib.util
import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replication.engine.checksums import digest, file_checksum
from replication.engine.downloads import WouldDownload, downloads_are_postponed
from replication.engine.errors import Unavailable, UsageError, is_disk_full, root_cause
from replication.engine.paths import missing_path
from replication.engine.progress import say
from replication.engine.tasks import Resource, StandIn
from replication.resources.installing import python, with_pip

# Without depparse a document has no sentences, and without lemma every type-token ratio is silently wrong.
REQUIRED = ("tokenize", "pos", "lemma", "depparse")
WHERE_OFFERED = ("mwt", "ner")
INDEX = "resources.json"


@dataclass(frozen=True)
class StanzaModels:
    folder: Path
    language: str
    processors: tuple[str, ...]


def find_stanza(language: str, folder: str, download: bool = False) -> Resource:
    """An empty `folder` is Stanza's own."""
    if folder and not (path := Path(folder).expanduser()).exists():
        raise UsageError(
            f"{missing_path('the stanza_folder path', path)} (`nox -s parsers -- {language} --out {folder}` trains "
            "small models into it; if you create it empty, the published ones are downloaded there)"
        )
    if not (importlib.util.find_spec("stanza") and importlib.util.find_spec("spacy_stanza")):
        remedy = with_pip("pip install stanza", "pip install --no-deps spacy-stanza")
        raise Unavailable("spacy-stanza is not installed", f"run `{remedy}`")
    from stanza.resources.common import DEFAULT_MODEL_DIR

    root, what = Path(folder or DEFAULT_MODEL_DIR).expanduser(), f"Stanza's models for {language!r}"
    arguments = ", ".join(map(repr, [language, folder] if folder else [language]))
    by_hand = f'run `{python()} -c "import stanza; stanza.download({arguments})"`'
    # A download would replace an index of the user's own models.
    if download and not _is_complete(root, language) and (has_published_index(root) or not _index(root)):
        if downloads_are_postponed():
            raise WouldDownload(what, None)
        try:
            _download(root, language)
        except Exception as error:  # Stanza passes on the errors of two HTTP libraries, and has its own
            if is_disk_full(error):
                raise
            cause = f"{what} could not be downloaded ({type(root_cause(error)).__name__})"
            raise Unavailable(cause, f"{by_hand}, which gives the whole error") from error
    if not _is_complete(root, language):
        raise Unavailable(f"{what} are missing", by_hand)

    package = _package(root, language)
    files = {path.relative_to(root).as_posix(): file_checksum(path) for path in (root / language).glob("*/*.pt")}
    unlike = [] if has_published_index(root) else [_described(_index(root)[language])]
    if "ner" not in package:
        unlike.append("no entity model, so no entities")
    stand_ins = (StandIn(f"stanza.{language}", "; ".join(unlike)),) if unlike else ()
    checksums = {f"stanza/{language}": digest([package, files]), "stanza": importlib.metadata.version("stanza")}
    return Resource(StanzaModels(root, language, _processors(package)), checksums, stand_ins)


def has_published_index(root: Path) -> bool:
    return "url" in _index(root)


def _described(entry: dict[str, Any]) -> str:
    """`nox -s parsers` records what it trained on, and the scores."""
    if "scores" not in entry:
        return "models of your own in place of the published ones"
    scores = ", ".join(f"{name} {score:.2f}" for name, score in entry["scores"].items())
    return f"small models in place of the published ones, from {', '.join(entry['trained_on'])} (held out: {scores})"


def _index(root: Path) -> dict[str, Any]:
    return dict(json.loads((root / INDEX).read_bytes())) if (root / INDEX).is_file() else {}


def _package(root: Path, language: str) -> dict[str, str]:
    return dict(_index(root).get(language, {}).get("packages", {}).get("default", {}))


def _processors(package: dict[str, str]) -> tuple[str, ...]:
    return (*REQUIRED, *(name for name in WHERE_OFFERED if name in package))


def _is_complete(root: Path, language: str) -> bool:
    """With the word vectors and character models that the processors load."""
    package, listed = _package(root, language), _index(root).get(language, {})
    models = [(name, package.get(name)) for name in _processors(package)]
    needed = [each for name, model in models for each in listed.get(name, {}).get(model, {}).get("dependencies", [])]
    models += [(each["model"], each["package"]) for each in needed]
    return all((root / language / name / f"{model}.pt").is_file() for name, model in models)


def _download(root: Path, language: str) -> None:
    """Into a folder of its own first, since Stanza leaves an error page in place of a model that it can't get."""
    import stanza
    from stanza.resources.common import download_resources_json

    say(f"    downloading Stanza's models for {language!r}")
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root) as name:
        download_resources_json(name)
        processors = ",".join(_processors(_package(staging := Path(name), language)))
        stanza.download(language, name, processors=processors, download_json=False, verbose=False)
        for model in staging.glob("*/*/*.pt"):
            if not (destination := root / model.relative_to(staging)).exists():
                destination.parent.mkdir(parents=True, exist_ok=True)
                model.replace(destination)
        (staging / INDEX).replace(root / INDEX)
