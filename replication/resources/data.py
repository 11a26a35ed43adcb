"""The data folder: verifies pinned files, downloads missing ones, and falls back on the small corpus."""

import hashlib
import os
import pkgutil
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from replication.engine.checksums import file_checksum
from replication.engine.downloads import WouldDownload, downloads_are_postponed
from replication.engine.errors import Unavailable, is_disk_full
from replication.engine.progress import say
from replication.engine.tasks import Resource, StandIn
from replication.resources.fetching import Fetcher, FetchFailed
from replication.resources.pins import GITHUB, Files, Pin, PinnedFile

State = Literal["present", "missing", "wrong checksum"]


class DataFolder:
    def __init__(self, root: Path, download: bool, allow_small: bool = True) -> None:
        self.root = root
        self.download = download
        self.allow_small = allow_small
        self._fetcher = Fetcher()

    def address(self, file: PinnedFile) -> str:
        mirror = os.environ.get("REPLICATION_MIRROR") or GITHUB
        return file.url.replace(f"{GITHUB}/", f"{mirror.removesuffix('/')}/", 1)

    def state(self, file: PinnedFile) -> State:
        path = self.root / file.saved_as
        if not path.is_file():
            return "missing"
        if file_checksum(path) == file.sha256:
            return "present"
        original = _original(file, self.root)
        is_converted = file.convert and original.is_file() and _converted(original, file) == path.read_bytes()
        return "present" if is_converted else "wrong checksum"

    def obtain(self, pin: Pin) -> Files:
        for file in pin.files:
            if (state := self.state(file)) == "present":
                continue
            if not self.download:
                problem = "lacks" if state == "missing" else "has a wrong checksum for"
                raise Unavailable(
                    f"The data folder {problem} {pin.title}",
                    "run without --no-download, or give --data a filled folder",
                )
            if downloads_are_postponed():
                raise WouldDownload(pin.title, sum(each.bytes for each in pin.files if self.state(each) != "present"))
            self._fetch(pin, file)
        return Files({Path(file.saved_as).name: self.root / file.saved_as for file in pin.files})

    def find(self, pin: Pin) -> Resource:
        try:
            return Resource(self.obtain(pin), {file.saved_as: self._checksum(file) for file in pin.files})
        except Unavailable as missing:
            if not (pin.small and self.allow_small):
                raise
            say(f"{missing.cause}; the small made-up data stands in.")
            return Resource(
                Files({path.name: path for path in pin.small}, small=True),
                {f"small/{path.name}": file_checksum(path) for path in pin.small},
                (StandIn(f"data.{pin.name}", f"small made-up data in place of {pin.title}", missing),),
            )

    def _checksum(self, file: PinnedFile) -> str:
        return file_checksum(self.root / file.saved_as) if file.convert else file.sha256

    def _fetch(self, pin: Pin, file: PinnedFile) -> None:
        def failure(problem: str) -> Unavailable:
            return Unavailable(
                f"{pin.title} could not be downloaded: {problem}",
                "try again, or put the files that `replication data status` lists in the data folder",
            )

        together = [each for each in pin.files if each.url == file.url]
        try:
            (folder := (self.root / file.saved_as).parent).mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder) as staging:
                self._fetcher.fetch(self.address(file), arrived := Path(staging, "arrived"))
                _install(arrived, together, self.root)
        except FetchFailed as error:
            raise failure(str(error)) from error
        except (ValueError, KeyError, zipfile.BadZipFile) as error:
            raise failure("what arrived has a wrong checksum") from error
        except OSError as error:
            if is_disk_full(error):
                raise
            raise failure(f"the data folder can't be written ({error.strerror})") from error


def _install(arrived: Path, files: Sequence[PinnedFile], root: Path) -> None:
    """The files came from one address. Nothing reaches its destination unless it has the pinned checksum."""
    for file in files:
        if file.convert:
            if (converted := _converted(arrived, file)) is None:
                raise ValueError(f"{file.url} is not the pinned blob")
            (root / file.saved_as).write_bytes(converted)
            arrived.replace(_original(file, root))
            continue
        wanted = arrived
        if file.member:
            with zipfile.ZipFile(arrived) as archive:
                wanted = Path(archive.extract(file.member, arrived.parent))
        if file_checksum(wanted) != file.sha256:
            raise ValueError(f"{file.url} does not have the pinned checksum")
        wanted.replace(root / file.saved_as)


def _original(file: PinnedFile, root: Path) -> Path:
    """It is kept beside the converted file, as what that is verified against."""
    converted, name = root / file.saved_as, file.url.rpartition("/")[2]
    return converted.with_name(f"{name}.original" if name == converted.name else name)


def _converted(original: Path, file: PinnedFile) -> bytes | None:
    """None unless the original is the pinned one."""
    content = original.read_bytes()
    is_pinned = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest() == file.git_blob
    return pkgutil.resolve_name(str(file.convert))(content) if is_pinned else None
