"""SHA-256 of a value or a file."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def parts_checksum(parts: Mapping[str, Any]) -> str:
    """Of tables, and of whatever JSON holds, in their order."""
    return digest(json.dumps(parts, default=lambda table: table.to_csv()))


def file_checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
