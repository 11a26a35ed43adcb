"""An output folder: a command's files arrive together, and replace only what that command wrote and nobody edited."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from replication.engine.checksums import digest, file_checksum
from replication.engine.errors import UsageError
from replication.engine.paths import make_writable_folder

# The checksums of the files that we wrote. A file that was edited since is the user's.
WRITTEN = ".replication-checksums"


@contextlib.contextmanager
def publishing(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Gives a folder in which to write the named files. If the block fails, `folder` stays as it was."""
    is_new = not folder.exists()
    make_writable_folder("--out", folder)
    try:
        check_replaceable(folder, names)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".partial-") as staging:
            yield Path(staging)
            check_replaceable(folder, names)  # again, since the block may have taken an hour
            checksums = "".join(f"{file_checksum(Path(staging, name))}\n" for name in names)
            # Both the old and the new files count as ours while they are mixed.
            with record_of(folder, names).open("a", encoding="utf-8") as record:
                record.write(checksums)
            for name in names:
                Path(staging, name).replace(folder / name)
            record_of(folder, names).write_text(checksums, encoding="utf-8")
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def record_of(folder: Path, names: Sequence[str]) -> Path:
    """One for each command's set of files, so that one command does not replace another's page."""
    return folder / f"{WRITTEN}-{digest(sorted(names))[:8]}"


def check_replaceable(folder: Path, names: Sequence[str]) -> None:
    record = record_of(folder, names)
    ours = set(record.read_text(encoding="utf-8").split()) if record.is_file() else set()
    for path in (folder / name for name in names):
        if path.exists() and not (path.is_file() and file_checksum(path) in ours):
            raise UsageError(
                f"{str(path)!r} was not written by this command, or was changed since; move it or choose another --out"
            )
