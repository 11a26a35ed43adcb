"""The data folder: verifies pinned files, downloads missing ones, and falls back on the small corpus."""

import tempfile
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from replication.resources import mrc
from replication.resources.fetching import Fetcher, FetchFailed
from replication.resources.pins import Pin, PinnedFile, pins
from replication.runtime.checksums import file_checksum
from replication.runtime.downloads import WouldDownload, downloads_are_postponed
from replication.runtime.errors import Unavailable, is_disk_full
from replication.runtime.paths import bundled
from replication.runtime.progress import say
from replication.runtime.tasks import Resource, StandIn

HOST = "https://raw.githubusercontent.com"

State = Literal["present", "missing", "wrong checksum"]


@dataclass(frozen=True)
class Files:
    """A pin's files by file name, or the project's small stand-ins for them."""

    paths: dict[str, Path]
    small: bool = False


class DataFolder:
    def __init__(self, root: Path, download: bool, host: str = HOST) -> None:
        self.root = root
        self.download = download
        self.host = host.rstrip("/")
        self._fetcher = Fetcher()

    def address(self, file: PinnedFile) -> str:
        return f"{self.host}/{file.address}"

    def state(self, file: PinnedFile) -> State:
        path = self.root / file.saved_as
        if not path.is_file():
            return "missing"
        if file_checksum(path) == file.sha256 or (file.mrc_blob and mrc.is_converted(path, file.mrc_blob)):
            return "present"
        return "wrong checksum"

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

    def finder(self, name: str, *small_files: str) -> Callable[[], Resource]:
        """Finds a pin for a task. With `small_files`, those fixtures stand in when it can't be had."""
        pin = pins()[name]

        def find() -> Resource:
            try:
                return Resource(self.obtain(pin), {file.saved_as: self._checksum(file) for file in pin.files})
            except Unavailable as missing:
                if not small_files:
                    raise
                say(f"{missing.cause}; the small made-up data stands in.")
                paths = {file: bundled("fixtures") / "small" / file for file in small_files}
                return Resource(
                    Files(paths, small=True),
                    {f"fixtures/small/{file}": file_checksum(path) for file, path in paths.items()},
                    (StandIn(f"data.{name}", f"small model-written data in place of {pin.title}", missing),),
                )

        return find

    def _checksum(self, file: PinnedFile) -> str:
        return file_checksum(self.root / file.saved_as) if file.mrc_blob else file.sha256

    def _fetch(self, pin: Pin, file: PinnedFile) -> None:
        def failure(problem: str) -> Unavailable:
            return Unavailable(
                f"{pin.title} could not be downloaded: {problem}",
                "try again, or put the files that `replication data status` lists in the data folder",
            )

        together = [each for each in pin.files if each.address == file.address]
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
        if file.mrc_blob:
            mrc.install(arrived, file.mrc_blob, root / file.saved_as)
            continue
        wanted = arrived
        if file.member:
            with zipfile.ZipFile(arrived) as archive:
                wanted = Path(archive.extract(file.member, arrived.parent))
        if file_checksum(wanted) != file.sha256:
            raise ValueError(f"{file.address} does not have the pinned checksum")
        wanted.replace(root / file.saved_as)
