"""The list of pinned files."""

import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class PinnedFile:
    address: str  # below the host: OWNER/REPO/COMMIT/PATH
    saved_as: str  # below the data folder
    sha256: str
    bytes: int
    member: str | None = None  # set when the address is a zip archive; the checksum is the member's
    mrc_blob: str | None = None  # set when the address is MRC's dictionary: its Git blob id


@dataclass(frozen=True)
class Pin:
    title: str
    licence: str
    files: tuple[PinnedFile, ...]


@functools.cache
def pins() -> dict[str, Pin]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        name: Pin(
            entry["title"],
            entry["licence"],
            tuple(
                PinnedFile(
                    address=f"{entry['repository']}/{entry['commit']}/{file['path']}",
                    saved_as=file.get("saved_as", f"{entry['repository']}/{file['path']}"),
                    sha256=file["sha256"],
                    bytes=file["bytes"],
                    member=file.get("member"),
                    mrc_blob=file.get("mrc_blob"),
                )
                for file in entry["files"]
            ),
        )
        for name, entry in listed.items()
    }
