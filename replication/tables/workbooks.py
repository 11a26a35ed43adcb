"""XLSX workbooks."""

import warnings
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import iterparse

import openpyxl
import pandas as pd
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHEET_MAIN_NS

from replication.tables.columns import BadTable, bad_cell, listed, position
from replication.tables.rows import Row, as_table, below, check_bytes, check_header, likeliest_header
from replication.tables.texts import folded

CELL, FORMULA, VALUE, ROW, MERGED = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("c", "f", "v", "row", "mergeCell"))


def read_workbook(path: Path, wanted: Sequence[str], sheet: str | None) -> pd.DataFrame:
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which we don't read
        try:
            check_bytes(sum(member.file_size for member in zipfile.ZipFile(file).infolist()), "unpacked it has")
            return _table(openpyxl.load_workbook(file, read_only=True, data_only=True), wanted, sheet)
        except BadTable:
            raise
        except Exception as error:  # damage shows as an error of zipfile, zlib, the XML parser or openpyxl itself
            cause = str(error) or type(error).__name__
            raise BadTable(
                f"it is not a readable XLSX workbook ({cause}); save it again, without a password"
            ) from error


def _table(book: Any, wanted: Sequence[str], sheet: str | None) -> pd.DataFrame:
    sheets = {each.title: each for each in book}
    names = [name for name in sheets if not sheet or folded(name) == folded(sheet)]
    if not names:
        raise BadTable(f"there is no sheet {sheet!r}; the sheets are {listed(list(sheets))}")
    headers = {name: likeliest_header(_rows(sheets[name]), wanted) for name in names}
    complete = [name for name, (fit, _) in headers.items() if fit[0] == len(wanted)]
    if len(complete) > 1:
        raise BadTable(f"the sheets {listed(complete)} all have these columns; keep one", "choose one with --sheet")
    name = max(headers, key=lambda each: headers[each][0])
    _, header = headers[name]
    check_header(header[1], wanted)
    body = {number: list(row) for number, row in below(header, _rows(sheets[name]))}
    _mend_empty_cells(sheets[name], body, {position(header[1], column): column for column in wanted})
    return as_table(header, body.items())


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some writers declare too small a range
    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
        yield number, [unescape(cell) if isinstance(cell, str) else cell for cell in row]


def _mend_empty_cells(sheet: Any, body: dict[int, list[object]], wanted: dict[int, str]) -> None:
    """openpyxl reads as empty the lower cells of a merged one, and a formula that was saved without its value."""
    with sheet._get_source() as source:  # its read-only mode has no other way to either
        for _, element in iterparse(source):
            if element.tag == CELL and element.find(FORMULA) is not None and element.get("t") != "str":
                row, column = coordinate_to_tuple(element.get("r", "A1"))
                if column - 1 in wanted and not element.findtext(VALUE):
                    problem = "its formula was never calculated; open the workbook in a spreadsheet and save it"
                    raise bad_cell(row, wanted[column - 1], problem)
            elif element.tag == MERGED:
                column, first, _, last = range_boundaries(element.attrib["ref"])
                if len(body.get(first, ())) >= column:
                    for cells in (body[row] for row in range(first + 1, last + 1) if row in body):
                        cells += [None] * (column - len(cells))
                        cells[column - 1] = body[first][column - 1]
            elif element.tag == ROW:
                element.clear()
