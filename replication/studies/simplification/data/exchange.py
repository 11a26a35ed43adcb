"""The way out to the real tools and back: texts as files, and their CSV joined by name."""

import json
import math
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

import pandas as pd

from replication.studies.simplification.data.corpora import distinct_texts, pair_names
from replication.tables import cells
from replication.tables.columns import BadTable, bad_cell, column, naming
from replication.tables.reading import read_table
from replication.tables.texts import as_text

PAIRS_FILE = "pairs.jsonl"


def exported_files(texts: pd.DataFrame, documents: pd.DataFrame) -> dict[str, str]:
    """By file name: each distinct text, and the pairs of documents."""
    pairs = documents.assign(pair=pair_names(documents)).drop_duplicates("pair").to_dict("records")
    files = {f"{name}.txt": text for name, text in distinct_texts(texts).items()}
    return files | {PAIRS_FILE: "".join(f"{json.dumps(pair)}\n" for pair in pairs)}


def read_scores(path: Path, key: str, names: Sequence[str]) -> pd.DataFrame:
    """The numbers of a table, with a row for each name in the order asked. Rows with other names are left out."""
    with naming(path, has_options=False):
        table = read_table(path, [key])
        keys = column(table, key)
        # TAASSC can leave the folder in the name.
        own = keys.map(lambda cell: PureWindowsPath(as_text(cell).strip()).name.lower().removesuffix(".txt"))
        for row, name in own[own.duplicated()].items():
            raise BadTable(f"{name!r} is in both row {(own == name).idxmax()} and row {row}")
        if missing := pd.Index(names).difference(own.tolist(), sort=False).tolist():
            raise BadTable(
                f"it has no row for {len(missing)} of {len(names)} names, such as {missing[0]}; "
                "score all that `replication export` writes"
            )
        scores: dict[str, list[float]] = {}
        # One tool wrote all columns, so "4,25" in one says that "1.200" in another is 1200.
        with_commas = (cell for cell in table.to_numpy().flat if isinstance(cell, str) and "," in cell)
        has_decimal_commas = any(cells.number(cell, ",") and cells.number(cell, ".") is None for cell in with_commas)
        for name, values in table.drop(columns=str(keys.name)).items():
            # A column without a digit holds remarks. One with a digit must hold numbers throughout.
            if not any(character.isdigit() for cell in values for character in as_text(cell)):
                continue
            if (
                scores.setdefault(str(name), numbers := _numbers(values, "," if has_decimal_commas else None))
                != numbers
            ):
                raise BadTable(f"two columns are named {name!r}, and they differ")
        if not scores:
            raise BadTable("it has no column of numbers")
    return pd.DataFrame(scores, index=own.tolist()).loc[list(names)]


def _numbers(values: pd.Series, decimal: cells.Mark | None) -> list[float]:
    numbers = cells.numbers(values, decimal)
    for row, number in zip(values.index, numbers, strict=True):
        if math.isnan(number):
            raise bad_cell(row, values.name, "it has no number")
    return numbers
