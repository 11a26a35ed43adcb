"""Results as CSV files and a page, in which a user's text stays text."""

import csv
import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TextIO

import numpy as np
import pandas as pd

from replication.tables import cells
from replication.tables.omissions import described
from replication.tables.pages import templates_in
from replication.tables.texts import as_text

FORMULA_STARTS = ("=", "+", "-", "@")
LEFT_OUT_COLUMNS = {"row": "The row of your table, or the name of the file", "reason": "Why it was left out"}


def write_page(path: Path, template: Path, left_out: pd.DataFrame, context: Mapping[str, object]) -> None:
    environment = templates_in(template.parent)
    environment.filters["cell"] = _rounded
    page = environment.get_template(template.name).render(context, left_out=list(described(left_out)))
    path.write_text(page, encoding="utf-8", errors="replace")


def _rounded(cell: object) -> str:
    return f"{cell:.3g}" if isinstance(cell, float) and not math.isnan(cell) else as_text(cell)


def write_columns(folder: Path, meanings: Mapping[str, Mapping[str, str]]) -> None:
    """What each column of each file means."""
    rows = [(file, name, meaning) for file, own in meanings.items() for name, meaning in own.items()]
    write_csv(folder / "columns.csv", [pd.DataFrame(rows, columns=["file", "column", "meaning"])])


def write_csv(path: Path, chunks: Iterable[pd.DataFrame]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        write_rows(file, chunks)


def write_rows(file: TextIO, chunks: Iterable[pd.DataFrame]) -> None:
    writer = csv.writer(file, lineterminator="\n")
    for number, chunk in enumerate(chunks):
        if number == 0:
            writer.writerow(map(_inert, chunk.columns))
        writer.writerows(zip(*(_written(column) for _, column in chunk.items()), strict=True))


def _written(column: pd.Series) -> list[str]:
    if not pd.api.types.is_numeric_dtype(column):
        return list(map(_inert, column))
    # Spelling numbers out is most of the work, and a measure has few distinct ones. A missing one has the code -1.
    codes, distinct = pd.factorize(column)
    spelled = [str(value + 0.0 if isinstance(value, float) else value) for value in distinct.tolist()]  # no -0.0
    return list(np.array([*spelled, ""], object)[codes])


def _inert(cell: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = as_text(cell).replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) and cells.number(text) is None else text
