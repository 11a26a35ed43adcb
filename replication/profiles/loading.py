"""From a profile and `--set` to checked settings, each knowing whether it is an assumption or a stand-in."""

import json
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from replication.readability.settings import ReadabilitySettings
from replication.runtime.errors import UsageError, unknown
from replication.runtime.paths import missing_path
from replication.runtime.sections import Section
from replication.runtime.tasks import Assumed, Setting, Settings, StandIn
from replication.simplification.settings import SimplificationSettings

BUNDLED = {path.stem: path for path in Path(__file__).parent.glob("*.toml")}
# No seed or device is the papers' own, so another is no departure.
FREE_TO_CHOOSE = ("seed", "device")


class Schema(Section):
    seed: Annotated[int, Field(ge=0, lt=2**31), Assumed("The papers give no seed.")]
    device: Literal["auto", "cpu", "cuda"]
    readability: ReadabilitySettings
    simplification: SimplificationSettings


@dataclass(frozen=True)
class Profile:
    name: str
    settings: Settings
    changed: list[str]  # by `--set`


def load_profile(name: str, assignments: Iterable[str] = ()) -> Profile:
    paper = _read(BUNDLED["paper"])
    changes = _read(_locate(name))
    base = changes.pop("base", "paper")
    if not isinstance(base, str) or base not in BUNDLED:
        raise unknown("base profile", str(base), BUNDLED)
    changes = _read(BUNDLED[base]) | changes
    as_named = paper | changes
    for assignment in assignments:
        changes |= parse_assignment(assignment)
    for key in changes.keys() - paper.keys():
        raise unknown("setting", key, paper)

    settings = {}
    for key, value, assumed in _walk(_validate(paper | changes)):
        stand_in = None
        if value != paper[key] and key not in FREE_TO_CHOOSE:
            stand_in = StandIn(key, f"{json.dumps(value)} in place of {json.dumps(paper[key])}")
        settings[key] = Setting(key, value, assumed, stand_in)
    changed = [key for key in settings if settings[key].value != as_named[key] and key not in FREE_TO_CHOOSE]
    return Profile(name, settings, changed)


def _locate(name: str) -> Path:
    if name in BUNDLED:
        return BUNDLED[name]
    if (path := Path(name)).is_file():
        return path
    if path.suffix or len(path.parts) > 1:
        raise missing_path("profile", path)
    raise unknown("profile", name, BUNDLED)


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


def _validate(flat: Mapping[str, Any]) -> Schema:
    nested: dict[str, Any] = {}
    for key, value in flat.items():
        *sections, last = key.split(".")
        table = nested
        for section in sections:
            table = table.setdefault(section, {})
        table[last] = value
    try:
        return Schema.model_validate(nested)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(part for part in first["loc"] if isinstance(part, str))
        raise UsageError(f"setting {key} can't be {first['input']!r}: {first['msg']}") from error


def _walk(section: Section, prefix: str = "") -> Iterator[tuple[str, Any, Assumed | None]]:
    for name, field in type(section).model_fields.items():
        value = getattr(section, name)
        if isinstance(value, Section):
            yield from _walk(value, f"{prefix}{name}.")
        else:
            assumed = next((note for note in field.metadata if isinstance(note, Assumed)), None)
            yield from ((key, item, assumed) for key, item in _flatten({name: value}, prefix).items())
