"""The output folder: a command's files arrive together, and replace only what a command wrote."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from replication.runtime.checksums import file_checksum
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
            with (folder / WRITTEN).open("a", encoding="utf-8") as written:
                written.writelines(f"{file_checksum(Path(staging, name))}\n" for name in names)
            for name in names:
                Path(staging, name).replace(folder / name)
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _check_replaceable(folder: Path, names: Sequence[str]) -> None:
    ours = (folder / WRITTEN).read_text(encoding="utf-8").split() if (folder / WRITTEN).is_file() else []
    for path in (folder / name for name in names):
        if path.exists() and not (path.is_file() and file_checksum(path) in ours):
            raise UsageError(
                f"{str(path)!r} was not written by this command, or was changed since; move it or choose another --out"
            )
