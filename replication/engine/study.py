"""A paper as a plug-in, and how plug-ins are found."""

import importlib
import importlib.metadata
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from replication.engine.errors import UsageError
from replication.engine.paths import missing_path
from replication.engine.sections import Section
from replication.engine.tasks import Settings

if TYPE_CHECKING:
    import typer

ENTRY_POINTS = "replication.studies"


@dataclass(frozen=True, kw_only=True, eq=False)
class Study:
    """Every command imports the module that makes this, so that module should import no numerical library."""

    name: str  # begins the ids of its claims, steps and settings
    title: str
    claims: Path  # the folder of its test_*.py files
    steps: Sequence[str] = ()  # the modules in which they are declared
    settings: type[Section] = Section
    profiles: Path | None = None  # a folder with paper.toml, which gives each setting its value, and any others
    pins: Path | None = None  # a TOML file
    small_data: Path | None = None  # the folder of the made-up files that the pins name as their stand-ins
    printed: Path | None = None  # a TOML file of the paper's own values, which `--printed` can replace
    check_printed: Callable[[dict[str, Any]], None] = lambda _: None  # raises ValueError for values that it can't take
    sentences: Path | None = None  # a TOML ledger of the paper's sentences, each with its claims
    # What a row with this scope is about, from the widest to the narrowest, such as a language and a model.
    scope_in_words: Callable[[Mapping[str, Any], Settings], list[str]] = lambda _scope, _settings: []
    # Given a scratch folder, the KEY=VALUE changes to its toy profile, such as the path of a model made there.
    toy_settings: Callable[[Path], Iterable[str]] = lambda _: ()
    commands: "typer.Typer | None" = None
    slow_imports: Sequence[str] = ()  # modules that a worker may load while a run of all claims is being planned


def installed_studies() -> list[Study]:
    points = importlib.metadata.entry_points(group=ENTRY_POINTS)
    return [points[name].load() for name in sorted(points.names)]


def load_study(path: Path) -> Study:
    """From a package's folder, whose study.py defines STUDY."""
    if not (file := path / "study.py").is_file():
        raise missing_path("the study's file", file)
    folder = path.resolve()
    if not (folder.name.isidentifier() and (folder / "__init__.py").is_file()):
        raise UsageError(f"the study {str(path)!r} must be a Python package: a name without - or ., and an __init__.py")
    if str(folder.parent) not in sys.path:
        sys.path.append(str(folder.parent))  # last, so that the study's neighbours hide no library
    if Path(importlib.import_module(folder.name).__file__ or "").resolve().parent != folder:
        raise UsageError(f"another module is named {folder.name!r}; rename the folder {str(path)!r}")
    study = getattr(importlib.import_module(f"{folder.name}.study"), "STUDY", None)
    if not isinstance(study, Study):
        raise UsageError(f"{str(file)!r} must define STUDY = Study(...)")
    return study


def known_studies(paths: Iterable[Path] = ()) -> list[Study]:
    """A study from a folder replaces an installed one of the same name."""
    return list({study.name: study for study in [*installed_studies(), *map(load_study, paths)]}.values())
