"""The output folder: a command's files arrive together, and replace only what that command wrote."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from replication.runtime.checksums import digest, file_checksum
from replication.runtime.errors import UsageError
from replication.runtime.paths import make_writable_folder

# The checksums of the files that we wrote. A file that was edited since is the user's.
WRITTEN = ".replication-checksums"


@contextlib.contextmanager
def publishing(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Gives a folder in which to write the named files. If the block fails, `folder` stays as it was."""
    is_new = not folder.exists()
    make_writable_folder("--out", folder)
    try:
        _check_replaceable(folder, names)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".partial-") as staging:
            yield Path(staging)
            _check_replaceable(folder, names)  # again, since the block may have taken an hour
            with _record(folder, names).open("a", encoding="utf-8") as written:
                written.writelines(f"{file_checksum(Path(staging, name))}\n" for name in names)
            for name in names:
                Path(staging, name).replace(folder / name)
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _record(folder: Path, names: Sequence[str]) -> Path:
    """One for each command's set of files, so that `probe` does not replace the page that `correlate` wrote."""
    return folder / f"{WRITTEN}-{digest(sorted(names))[:8]}"


def _check_replaceable(folder: Path, names: Sequence[str]) -> None:
    record = _record(folder, names)
    ours = record.read_text(encoding="utf-8").split() if record.is_file() else []
    for path in (folder / name for name in names):
        if path.exists() and not (path.is_file() and file_checksum(path) in ours):
            raise UsageError(
                f"{str(path)!r} was not written by this command, or was changed since; move it or choose another --out"
            )
