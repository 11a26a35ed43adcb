"""JSON Lines, in which a nested field is named by a dotted path."""

import contextlib
import io
import json
from collections.abc import Sequence

import pandas as pd

from replication.tables.columns import BadTable, bad_cell
from replication.tables.rows import as_table, check_header, limited
from replication.tables.texts import folded


def read_json_lines(content: str, wanted: Sequence[str]) -> pd.DataFrame:
    lines = limited(enumerate(io.StringIO(content, newline=None), start=1))
    records = {number: _json_object(line, number) for number, line in lines if line.strip()}
    spellings: dict[str, list[str]] = {}
    for key in dict.fromkeys(key for record in records.values() for key in record):
        spellings.setdefault(folded(key), []).append(key)
    for path in (name for name in wanted if "." in name and folded(name) not in spellings):
        for number, record in records.items():
            if len(found := _follow(record, path.split("."))) > 1:
                raise bad_cell(number, path, f"the path leads to {len(found)} values; name a position in the list")
            if found:
                record[path], spellings[folded(path)] = found[0], [path]
    # Files that were joined may spell a key differently. Spellings that meet in one line are columns of their own.
    columns: list[list[str]] = []
    for keys in spellings.values():
        meet = len(keys) > 1 and any(len(record.keys() & keys) > 1 for record in records.values())
        columns += [[key] for key in keys] if meet else [keys]
    header = [keys[0] for keys in columns]
    check_header(header, wanted)
    rows = (
        (number, [next((record[key] for key in keys if key in record), None) for keys in columns])
        for number, record in records.items()
    )
    return as_table((0, header), rows)


def _json_object(line: str, number: int) -> dict[str, object]:
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(line), dict):
            return record
    raise BadTable(f"row {number} is not a JSON object; each line must be one whole object")


def _follow(value: object, path: Sequence[str]) -> list[object]:
    """In a list, a step is a position from 0, or the value of a field of the object that is meant."""
    if not path:
        return [value]
    step, inside = folded(path[0]), []
    if isinstance(value, dict):
        inside = [item for key, item in value.items() if folded(key) == step]
    elif isinstance(value, list):
        inside = [item for at, item in enumerate(value) if step == str(at) or step in _names(item)]
    return [found for item in inside for found in _follow(item, path[1:])]


def _names(item: object) -> list[str]:
    return [folded(field) for field in item.values() if isinstance(field, str)] if isinstance(item, dict) else []
