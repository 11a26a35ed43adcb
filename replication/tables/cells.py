"""A column as texts or as numbers. The first cell that is neither is refused by row and column."""

import ast
import contextlib
import json
import math
import re
import unicodedata
from collections.abc import Hashable, Iterable
from typing import Literal

import numpy as np
import pandas as pd

from replication.tables.columns import bad_cell, quoted
from replication.tables.texts import as_text, cleaned, folded

Mark = Literal[".", ","]

LONGEST_TEXT = 100_000
SPREADSHEET_ERRORS = {"#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!"}
NO_NUMBER = {"", "na", "nan", *map(str.lower, SPREADSHEET_ERRORS)}  # as spreadsheets, R and NumPy write it
# A list of texts in one cell, as Python or JSON writes it. NumPy leaves the commas out.
STRING = re.compile(r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\"""")
WRITTEN_LIST = re.compile(rf"\[\s*+(?:(?:{STRING.pattern})\s*+,?\s*+)*+\]")
SEVERAL = (list, tuple, np.ndarray)


def _number_pattern(mark: str, grouping: str) -> re.Pattern[str]:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{grouping} ]\d{{3}})+)"
    return re.compile(rf"[+-]?({whole}([{mark}]\d*)?|[{mark}]\d+)(e[+-]?\d+)?", re.IGNORECASE)


NUMBER: dict[Mark, re.Pattern[str]] = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}


def texts(column: pd.Series) -> list[str]:
    """Empty where a row has none."""
    return [_text(cell, row, column.name) for row, cell in column.items()]


def text_lists(column: pd.Series) -> list[list[str]]:
    """For a column whose cells may each hold several texts."""
    lists = ((row, _several(cell)) for row, cell in column.items())
    return [[text for cell in cells if (text := _text(cell, row, column.name))] for row, cells in lists]


def _several(cell: object) -> Iterable[object]:
    if isinstance(cell, str) and WRITTEN_LIST.fullmatch(cell.strip()):
        for read in (json.loads, lambda written: list(map(ast.literal_eval, STRING.findall(written)))):
            with contextlib.suppress(ValueError, SyntaxError):
                return list(read(cell))
    return cell if isinstance(cell, SEVERAL) else [cell]


def _text(cell: object, row: Hashable, column: Hashable) -> str:
    if isinstance(cell, (*SEVERAL, dict)) or WRITTEN_LIST.fullmatch(as_text(cell).strip()):
        raise bad_cell(row, column, f"{quoted(cell)} is not one text")
    if (length := len(as_text(cell))) > LONGEST_TEXT:
        raise bad_cell(row, column, f"the text has {length:,} characters, and the limit is {LONGEST_TEXT:,}")
    return "" if (text := cleaned(cell)) in SPREADSHEET_ERRORS else text


def numbers(column: pd.Series, decimal: Mark | None = None, commas_are_likely: bool = False) -> list[float]:
    """NaN where a row has none. Without `decimal`, the mark is the one under which the whole column is numbers."""
    marks = [decimal] if decimal else list(NUMBER)
    if not (decimal or commas_are_likely or any("," in as_text(cell) for cell in column)):
        marks = ["."]
    readings = [[number(cell, mark) for cell in column] for mark in marks]
    best = min(readings, key=lambda reading: reading.count(None))
    values = []
    for (row, cell), value, *rivals in zip(column.items(), best, *(r for r in readings if None not in r), strict=True):
        if value is None:
            under = f" with the decimal mark {marks[readings.index(best)]!r}" if number(cell) is not None else ""
            raise bad_cell(row, column.name, f"{quoted(cell)} is not a number{under}; correct it")
        if not math.isnan(value) and len(set(rivals)) > 1:
            either = " or ".join(f"{rival:g}" for rival in rivals)
            problem = f"{quoted(cell)} may be {either}; write the column without thousands separators"
            raise bad_cell(row, column.name, problem, "give the decimal mark with --decimal")
        values.append(value)
    return values


def number(cell: object, mark: Mark | None = None) -> float | None:
    """None for what is not a finite number, and NaN for an empty cell. Without a mark, either will do."""
    if mark is None:
        return next((value for each in NUMBER if (value := number(cell, each)) is not None), None)
    if isinstance(cell, bool | np.bool_):
        return float(cell)
    if folded(cell) in NO_NUMBER:
        return math.nan
    if not isinstance(cell, str):
        mark = "."
    text = unicodedata.normalize("NFKC", cleaned(cell)).replace("\u2212", "-")
    if not NUMBER[mark].fullmatch(text):
        return None
    value = float(re.sub("[ ,]" if mark == "." else "[ .]", "", text).replace(",", "."))
    return value if math.isfinite(value) else None
