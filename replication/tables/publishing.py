"""An output folder: a command's files arrive together, and replace only what that command wrote and nobody edited."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from replication.engine.checksums import digest, file_checksum
from replication.engine.errors import UsageError
from replication.engine.paths import make_writable_folder

# The checksums of what we wrote. A file that was edited since is the user's.
WRITTEN = ".replication-checksums"


@contextlib.contextmanager
def publishing(folder: Path, names: Sequence[str]) -> Iterator[Path]:
    """Gives a folder in which to write the named files and folders. If the block fails, `folder` stays as it was."""
    is_new = not folder.exists()
    make_writable_folder("--out", folder)
    try:
        check_replaceable(folder, names)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".partial-") as staging:
            yield Path(staging)
            check_replaceable(folder, names)  # again, since the block may have taken an hour
            checksums = "".join(f"{_checksum(Path(staging, name))}\n" for name in names)
            # Both the old and the new files count as ours while they are mixed.
            with (record := record_of(folder, names)).open("a", encoding="utf-8") as file:
                file.write(checksums)
            for name in reversed(names):  # where the first is, the others are too
                if (folder / name).is_dir():
                    shutil.move(folder / name, Path(staging, f".old-{name}"))
                Path(staging, name).replace(folder / name)
            record.write_text(checksums, encoding="utf-8")
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def record_of(folder: Path, names: Sequence[str]) -> Path:
    """One for each command, so that one does not replace another's page. A command is known by its first file."""
    if (first := folder / names[0]).is_file():
        checksum = file_checksum(first)
        for record in folder.glob(f"{WRITTEN}-*"):
            if checksum in record.read_text(encoding="utf-8"):
                return record
    return folder / f"{WRITTEN}-{digest(names[0])[:8]}"


def check_replaceable(folder: Path, names: Sequence[str]) -> None:
    record = record_of(folder, names)
    ours = set(record.read_text(encoding="utf-8").split()) if record.is_file() else set()
    for path in (folder / name for name in names):
        if path.exists() and _checksum(path) not in ours:
            raise UsageError(
                f"{str(path)!r} was not written by this command, or was changed since; move it or choose another --out"
            )


def _checksum(path: Path) -> str:
    if path.is_dir():
        return digest({each.name: _checksum(each) for each in path.iterdir() if each.name != ".DS_Store"})
    return file_checksum(path)
