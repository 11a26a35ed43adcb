"""What each measure means, put together from the parts of its name."""

import functools
import re
import tomllib
from pathlib import Path
from typing import Any


def meaning_of(measure: str) -> str:
    """A name may have its tool's prefix."""
    name, glossary = measure.rpartition(":")[2], _glossary()
    for pattern, meaning in glossary["measures"].items():
        if match := re.fullmatch(pattern, name):
            # A group is named after its table of parts.
            parts = {group: glossary.get(group, {}).get(part or "", part) for group, part in match.groupdict().items()}
            return str(meaning.format_map(parts))
    return ""  # one of a tool's own output


@functools.cache
def _glossary() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("glossary.toml").read_text(encoding="utf-8"))
