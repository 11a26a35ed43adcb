"""The names of our measures, known before any is computed."""

import tomllib
from collections import Counter
from importlib.resources import files

from replication.studies.simplification.measures.families import FAMILIES

_BY_FAMILY: dict[str, list[str]] = tomllib.loads((files(__package__) / "names.toml").read_text(encoding="utf-8"))
_USES = Counter(name.lower() for names in _BY_FAMILY.values() for name in names)

# By TOOL:measure, its family.
MEASURES = {f"{FAMILIES[family].tool}:{name}": family for family, names in _BY_FAMILY.items() for name in names}


def is_shared(name: str) -> bool:
    return _USES[name.lower()] > 1


def short_name(measure: str) -> str:
    """Without its tool, unless another tool has the name too."""
    name = measure.partition(":")[2]
    return measure if is_shared(name) else name
