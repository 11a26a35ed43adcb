"""From a profile and `--set` to checked settings, each knowing whether it is an assumption or a stand-in."""

import json
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, create_model

from replication.engine.errors import UsageError, unknown
from replication.engine.paths import missing_path
from replication.engine.sections import Section
from replication.engine.study import Study, installed_studies
from replication.engine.tasks import Assumed, Setting, Settings, StandIn

# No seed or device is a paper's own, so another is no departure.
SHARED = {"seed": 0, "device": "auto"}


class SharedSettings(Section):
    seed: Annotated[int, Field(ge=0, lt=2**31), Assumed("The papers give no seed.")]
    device: Literal["auto", "cpu", "cuda"]


@dataclass(frozen=True)
class Profile:
    name: str
    settings: Settings
    changed: list[str]  # by `--set`


def load_profile(
    name: str,
    assignments: Iterable[str] = (),
    studies: Sequence[Study] | None = None,
    further: Mapping[str, Any] | None = None,
) -> Profile:
    """Of the installed studies, by default. `further` has values by key, also of keys that the paper has none for."""
    studies = installed_studies() if studies is None else studies
    paper = SHARED | _named("paper", studies)
    if name in _names(studies):
        as_named = paper | _named(name, studies)
    else:
        own = _read(_locate(name, studies))
        if (base := str(own.pop("base", "paper"))) not in _names(studies):
            raise unknown("base profile", base, _names(studies))
        as_named = paper | _named(base, studies) | own
    values = dict(as_named)
    for assignment in assignments:
        values |= parse_assignment(assignment)
    for key in values.keys() - paper.keys():
        raise unknown("setting", key, paper)

    settings = {}
    for key, value, assumed in _walk(_validate(values | dict(further or {}), studies)):
        stand_in = None
        if value != paper.get(key) and key not in SHARED:
            stand_in = StandIn(key, f"{json.dumps(value)} in place of {json.dumps(paper.get(key))}")
        settings[key] = Setting(key, value, assumed, stand_in)
    changed = [key for key in settings if settings[key].value != as_named.get(key) and key not in SHARED]
    return Profile(name, settings, changed)


def _names(studies: Iterable[Study]) -> set[str]:
    folders = [study.profiles for study in studies if study.profiles]
    return {"paper", "quick", "toy", *(path.stem for folder in folders for path in folder.glob("*.toml"))}


def _named(name: str, studies: Iterable[Study]) -> dict[str, Any]:
    """What each study's file of that name changes, after what its base does. Its keys leave the study out."""
    values: dict[str, Any] = {}
    for study in studies:
        if study.profiles and (path := study.profiles / f"{name}.toml").is_file():
            own = _read(path)
            values |= _named(own.pop("base"), [study]) if "base" in own else {}
            values |= {f"{study.name}.{key}": value for key, value in own.items()}
        elif name == "toy":
            values |= _named("quick", [study])
    return values


def _locate(name: str, studies: Iterable[Study]) -> Path:
    if (path := Path(name)).is_file():
        return path
    if path.suffix or len(path.parts) > 1:
        raise missing_path("profile", path)
    raise unknown("profile", name, _names(studies))


def _read(path: Path) -> dict[str, Any]:
    try:
        return _flatten(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError, OSError) as error:
        raise UsageError(f"profile {str(path)!r} can't be read as TOML in UTF-8: {error}") from error


def parse_assignment(assignment: str) -> dict[str, Any]:
    key, equals, text = (part.strip() for part in assignment.partition("="))
    if not equals:
        raise UsageError(f"--set takes KEY=VALUE, not {assignment!r}")
    try:
        return _flatten({key: tomllib.loads(f"value = {text}")["value"]})
    except tomllib.TOMLDecodeError:
        # The shell eats quotes, so bare words are strings, in a list too.
        if text.startswith("[") and text.endswith("]"):
            return {key: [word.strip() for word in text[1:-1].split(",")]}
        return {key: text}


def _flatten(table: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def _validate(flat: Mapping[str, Any], studies: Iterable[Study]) -> Section:
    sections: dict[str, Any] = {study.name: (study.settings, ...) for study in studies}
    schema = create_model("Settings", __base__=SharedSettings, **sections)
    nested: dict[str, Any] = {name: {} for name in sections}
    for key, value in flat.items():
        *tables, last = key.split(".")
        table = nested
        for name in tables:
            table = table.setdefault(name, {})
        table[last] = value
    try:
        return schema.model_validate(nested)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(part for part in first["loc"] if isinstance(part, str))
        if first["type"] == "missing":
            raise UsageError(f"setting {key} has no value; give it one in the study's paper.toml") from error
        raise UsageError(f"setting {key} can't be {first['input']!r}: {first['msg']}") from error


def _walk(section: Section, prefix: str = "") -> Iterator[tuple[str, Any, Assumed | None]]:
    for name, field in type(section).model_fields.items():
        value = getattr(section, name)
        if isinstance(value, Section):
            yield from _walk(value, f"{prefix}{name}.")
        else:
            assumed = next((note for note in field.metadata if isinstance(note, Assumed)), None)
            for key, item in _flatten({name: value}, prefix).items():
                if assumed and isinstance(assumed.alternatives, Mapping):
                    own = assumed.alternatives.get(key.rpartition(".")[2], ())
                    yield key, item, replace(assumed, alternatives=own)
                else:
                    yield key, item, assumed
