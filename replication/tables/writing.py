"""Results as CSV files and a page, in which a user's text stays text."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from replication.tables import cells
from replication.tables.omissions import described
from replication.tables.pages import templates_in
from replication.tables.texts import as_text

FORMULA_STARTS = ("=", "+", "-", "@")


def write_page(path: Path, template: Path, left_out: pd.DataFrame, context: Mapping[str, object]) -> None:
    environment = templates_in(template.parent)
    environment.filters["cell"] = _rounded
    page = environment.get_template(template.name).render(context, left_out=list(described(left_out)))
    path.write_text(page, encoding="utf-8", errors="replace")


def _rounded(cell: object) -> str:
    return f"{cell:.3g}" if isinstance(cell, float) and not math.isnan(cell) else as_text(cell)


def write_csv(path: Path, chunks: Iterable[pd.DataFrame]) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        for number, chunk in enumerate(chunks):
            safe = chunk.set_axis(list(map(_inert, chunk.columns)), axis=1)
            for at, dtype in enumerate(safe.dtypes):
                if not pd.api.types.is_numeric_dtype(dtype):
                    safe.isetitem(at, pd.array(list(map(_inert, safe.iloc[:, at])), object))
            safe.to_csv(file, header=number == 0, index=False, lineterminator="\n")


def _inert(cell: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = as_text(cell).replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) and cells.number(text) is None else text
