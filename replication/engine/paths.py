"""Where things are: folders that ship with the package, and folders that the user names."""

import difflib
import os
import tempfile
from pathlib import Path

from replication.engine.errors import UsageError, is_disk_full

PACKAGE = Path(__file__).resolve().parents[1]


def bundled(name: str) -> Path:
    """`claims` or `fixtures`: inside the package in a wheel, beside it in a checkout."""
    return PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name


def nearest_path(path: Path) -> Path | None:
    """An existing path that is spelled almost like this missing one."""
    found = Path()
    for part in path.parts:
        if os.path.exists(found / part):  # noqa: PTH110 (Path.exists raises on a folder that we can't enter)
            found /= part
            continue
        names = sorted(child.name for child in found.glob("*"))
        close = difflib.get_close_matches(part, names, n=1, cutoff=0.7)
        if not close:
            return None
        found /= close[0]
    return found


def missing_path(what: str, path: Path) -> UsageError:
    nearest = nearest_path(path)
    hint = f"; did you mean {str(nearest)!r}?" if nearest else ""
    return UsageError(f"{what} {str(path)!r} does not exist{hint}")


def make_writable_folder(what: str, path: Path) -> Path:
    """Fail now rather than after an hour of work."""
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        if is_disk_full(error):
            raise
        raise UsageError(f"{what} {str(path)!r} is not a writable folder: {error.strerror}") from error
    return path
