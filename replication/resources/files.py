"""Files on this machine as a step's resources. Each reaches the step as its path."""

from pathlib import Path

from replication.engine.checksums import file_checksum
from replication.engine.errors import UsageError
from replication.engine.steps import Need
from replication.engine.tasks import Finder, Resource


def local_file(path: Path) -> Need:
    """One that comes with the study."""
    return lambda _: Finder(find_file, (path.name, path, False))


def users_file(key: str) -> Need:
    """One that a setting names. What is made from it is private, and the setting is no stand-in."""
    return lambda context: Finder(find_file, (context.setting(key).name, Path(context[key]).expanduser(), True))


def find_file(name: str, path: Path, private: bool) -> Resource:
    try:
        return Resource(path, {name: file_checksum(path)}, private=private)
    except OSError as error:
        raise UsageError(f"{name} {str(path)!r} can't be read: {error.strerror}") from error
