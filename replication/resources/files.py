"""Finding a file that the user made and named in a setting."""

from pathlib import Path

from replication.runtime.checksums import file_checksum
from replication.runtime.errors import UsageError
from replication.runtime.tasks import Resource


def find_file(setting: str, name: str) -> Resource:
    path = Path(name).expanduser()
    try:
        return Resource(path, {setting: file_checksum(path)}, private=True)
    except OSError as error:
        raise UsageError(f"{setting} {name!r} can't be read: {error.strerror}") from error
