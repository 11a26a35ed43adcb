"""Pinned files: each is an address and a checksum."""

import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from replication.engine.errors import UsageError, unknown
from replication.engine.steps import Context, Need
from replication.engine.tasks import Find, Finder

if TYPE_CHECKING:
    from replication.engine.study import Study

GITHUB = "https://raw.githubusercontent.com"


@dataclass(frozen=True)
class PinnedFile:
    url: str
    saved_as: str  # below the data folder
    sha256: str
    bytes: int = 0
    member: str | None = None  # set when the address is a zip archive; the checksum is the member's
    # Set when the address has another format: a MODULE:FUNCTION from bytes to bytes, and the original's Git blob id.
    convert: str | None = None
    git_blob: str | None = None


@dataclass(frozen=True)
class Pin:
    title: str
    licence: str
    files: tuple[PinnedFile, ...]
    name: str = ""
    small: tuple[Path, ...] = ()  # made-up files that stand in when these can't be had


@dataclass(frozen=True)
class Files:
    """A pin's files by file name, or the small stand-ins for them."""

    paths: dict[str, Path]
    small: bool = False


def pinned(name: str) -> Need:
    """A step's resource: the Files of one of its study's pins."""

    def need(context: Context) -> Find:
        if (filled := context.fill(name)) not in (pins := pins_of(context.study)):
            raise unknown("pin", filled, pins)
        return Finder(context.data.find, (pins[filled],))

    return need


@functools.cache
def pins_of(study: "Study") -> dict[str, Pin]:
    return read_pins(study.pins, study.name, study.small_data) if study.pins else {}


def read_pins(path: Path, owner: str, small_data: Path | None = None) -> dict[str, Pin]:
    try:
        listed = tomllib.loads(path.read_text(encoding="utf-8"))
        return {name: _pin(name, entry, owner, small_data) for name, entry in listed.items()}
    except (KeyError, TypeError, tomllib.TOMLDecodeError) as error:
        raise UsageError(f"{str(path)!r} has a missing or wrong entry: {error}") from error


def _pin(name: str, entry: dict[str, Any], owner: str, small_data: Path | None) -> Pin:
    files = []
    for file in map(dict, entry["files"]):
        if path := file.pop("path", None):
            file["url"] = f"{GITHUB}/{entry['repository']}/{entry['commit']}/{path}"
            file.setdefault("saved_as", f"{entry['repository']}/{path}")
        file_name = PurePosixPath(file.get("member") or urlsplit(file["url"]).path).name
        file.setdefault("saved_as", f"{owner}/{name}/{file_name}")
        files.append(PinnedFile(**file))
    small = entry.get("small", [])
    names = [PurePosixPath(file.saved_as).name for file in files] if small is True else small
    return Pin(entry["title"], entry["licence"], tuple(files), name, tuple(Path(small_data or "", n) for n in names))
