"""A paper's printed values: its fixture, with those of `--printed` laid over them."""

import contextlib
import os
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest import mock

from replication.engine.checksums import digest
from replication.engine.errors import UsageError, unknown
from replication.engine.paths import missing_path
from replication.engine.steps import Context
from replication.engine.tasks import Find, Finder, Resource

if TYPE_CHECKING:
    from replication.engine.study import Study

# Claims read their values as they are imported, also in workers, and those inherit the environment.
OVERLAY = "REPLICATION_PRINTED"


def printed_values(study: "Study") -> dict[str, Any]:
    return _merged(study)[0]


def printed(context: Context) -> Find:
    """A step's resource: its study's printed values."""
    return Finder(_find, (context.study,))


def laid_over(path: Path | None) -> contextlib.AbstractContextManager[object]:
    return mock.patch.dict(os.environ, {OVERLAY: str(path.resolve())} if path else {})


def replaced_keys(studies: Sequence["Study"]) -> list[str]:
    """Refuses a key or a value that a study can't take."""
    for name in _overlay().keys() - (names := {study.name for study in studies if study.printed}):
        raise unknown("study in --printed:", name, names)
    keys = []
    for study in (study for study in studies if study.name in _overlay()):
        values, own = _merged(study)
        try:
            study.check_printed(values)
        except ValueError as error:
            raise UsageError(f"--printed: {_in_one_line(study.name, error)}") from error
        keys += own
    if os.environ.get(OVERLAY) and not keys:
        raise UsageError("the file of --printed gives no value")
    return keys


def _find(study: "Study") -> Resource:
    values = printed_values(study)
    return Resource(values, {f"{study.name}'s printed values": digest(values)}, private=study.name in _overlay())


def _merged(study: "Study") -> tuple[dict[str, Any], list[str]]:
    values = _read(study.printed) if study.printed else {}
    return values, list(_lay(_overlay().get(study.name, {}), values, study.name))


def _overlay() -> dict[str, Any]:
    return _read(Path(name)) if (name := os.environ.get(OVERLAY)) else {}


def _read(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise missing_path("the file of printed values", path)
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UsageError(f"{str(path)!r} can't be read as TOML in UTF-8: {error}") from error


def _lay(given: Any, values: dict[str, Any], place: str) -> Iterator[str]:
    """Changes `values`, and gives the keys. A table that the fixture leaves empty takes any, for its study to check."""
    if not isinstance(given, dict):
        raise UsageError(f"--printed: {place} must be a table")
    is_open = not values
    for name, value in given.items():
        key = f"{place}.{name}"
        if not is_open and name not in values:
            raise unknown("key in --printed:", key, [f"{place}.{each}" for each in values])
        if not is_open and isinstance(values[name], dict):
            yield from _lay(value, values[name], key)
            continue
        if not is_open and _kind(value) != _kind(values[name]):
            raise UsageError(f"--printed: {key} must be {_kind(values[name])}, not {value!r}")
        values[name] = value
        yield key


def _kind(value: Any) -> str:
    if isinstance(value, list):
        return f"a list, of which each item is {' or '.join(sorted(set(map(_kind, value)))) or 'given'}"
    return {int: "a number", float: "a number", str: "a text", bool: "true or false"}.get(type(value), "a table")


def _in_one_line(study: str, error: ValueError) -> str:
    from pydantic import ValidationError

    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join([study, *map(str, first['loc'])])} can't be {first['input']!r}: {first['msg']}"
