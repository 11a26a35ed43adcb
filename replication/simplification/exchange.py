"""The way out to the real tools and back: texts as files, and their CSV joined by name."""

import csv
import io
import json
import math
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

import pandas as pd

from replication.runtime.errors import UsageError
from replication.simplification.corpora import distinct_texts, pair_names

PAIRS_FILE = "pairs.jsonl"
DELIMITERS = ",;\t"


def exported_files(texts: pd.DataFrame, documents: pd.DataFrame) -> dict[str, str]:
    """By file name: each distinct text, and the pairs of documents."""
    pairs = documents.assign(pair=pair_names(documents)).drop_duplicates("pair").to_dict("records")
    files = {f"{name}.txt": text for name, text in distinct_texts(texts).items()}
    return files | {PAIRS_FILE: "".join(f"{json.dumps(pair)}\n" for pair in pairs)}


def read_scores(path: Path, key: str, names: Sequence[str]) -> pd.DataFrame:
    """The numbers of a CSV, with a row for each name in the order asked. Rows with other names are left out."""
    try:
        rows = dict(_named_rows(path.read_text(encoding="utf-8-sig"), key))
    except UnicodeDecodeError as error:
        raise UsageError(f"{str(path)!r} is not text in UTF-8; save it as CSV in UTF-8") from error
    except (OSError, ValueError, csv.Error) as error:
        raise UsageError(f"{str(path)!r} can't be used: {error}") from error
    if missing := [name for name in names if name not in rows]:
        raise UsageError(
            f"{str(path)!r} has no row for {len(missing)} of {len(names)} names, such as {missing[0]}; "
            "score all that `replication export` writes"
        )
    return pd.DataFrame([rows[name] for name in names], index=list(names))


def _named_rows(content: str, key: str) -> Iterator[tuple[str, dict[str, float]]]:
    (_, header), *lines = _from_header(content, key)
    key_at = [column.lower() for column in header].index(key)
    # A column without a digit holds remarks. One with a digit must hold numbers throughout.
    numeric = {at for _, cells in lines for at, cell in enumerate(cells) if any(map(str.isdigit, cell))} - {key_at}
    seen: dict[str, int] = {}
    for number, cells in lines:
        if any(cells[len(header) :]) or len(cells) < len(header):
            raise ValueError(f"line {number} has {len(cells)} fields and the header has {len(header)}")
        # TAASSC can leave the folder in the name.
        name = PureWindowsPath(cells[key_at]).name.lower().removesuffix(".txt")
        if seen.setdefault(name, number) != number:
            raise ValueError(f"{cells[key_at]!r} is on both line {seen[name]} and line {number}")
        values: dict[str, float] = {}
        for at, (column, cell) in enumerate(zip(header, cells, strict=False)):
            if column and at in numeric:
                value = _number(cell, f"line {number}, column {column!r}")
                if values.setdefault(column, value) != value:
                    raise ValueError(f"two columns are named {column!r}, and they differ on line {number}")
        if not values:
            raise ValueError("it has no column of numbers")
        yield name, values


def _from_header(content: str, key: str) -> list[tuple[int, list[str]]]:
    """The numbered lines that hold something, from the first with the key's column on."""
    for delimiter in DELIMITERS:
        reader = csv.reader(io.StringIO(content), delimiter=delimiter, skipinitialspace=True)
        stripped = ((reader.line_num, [cell.strip() for cell in cells]) for cells in reader)
        lines = [(number, cells) for number, cells in stripped if any(cells)]
        for at, (_, cells) in enumerate(lines):
            if key in map(str.lower, cells):
                return lines[at:]
    raise ValueError(f"it has no column {key!r} between commas, semicolons or tabs")


def _number(cell: str, place: str) -> float:
    try:
        if math.isfinite(value := float(cell)):
            return value
    except ValueError:
        pass
    raise ValueError(f"{place} has {cell!r}, where a plain number with a decimal point should be")
