"""CSV and its relatives."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Literal

import pandas as pd

from replication.tables.columns import BadTable
from replication.tables.rows import LARGEST_FILE, Row, as_table, below, check_header, holds_something, likeliest_header
from replication.tables.texts import as_text

DELIMITERS = ",;\t"


def read_delimited(content: str, wanted: Sequence[str], is_plain_text: bool) -> tuple[pd.DataFrame, str]:
    """The delimiter is the one under which the header has the wanted columns."""
    headers = {delimiter: likeliest_header(_records(content, delimiter), wanted) for delimiter in DELIMITERS}
    delimiter = max(headers, key=lambda each: headers[each][0])
    _, header = headers[delimiter]
    check_header(header[1], wanted)
    if len(header[1]) == 1 and "\t" not in content:
        delimiter = "\t"  # no delimiter is in use, so a comma is part of its text
    if delimiter == "\t" and _is_unquoted(content, header):
        return as_table(header, _records(content, delimiter, quoted=False)), delimiter
    table = as_table(header, _as_wide_as(header, _records(content, delimiter, strict_after=header[0])))
    if is_plain_text and table.shape[1] == 1:
        for row in table.index[table.iloc[:, 0].str.contains("\n")]:
            raise BadTable(
                f"row {row} opens a quote that closes on a later line, so these lines may be one text or several; "
                "name the file .csv if they are one, or remove the two quotes"
            )
    return table, delimiter


def row_after(start: str) -> str:
    """Only under the file's own delimiter do quotes keep a cell's lines together."""
    return f"row {min(sum(1 for _ in _records(f'{start}.', delimiter)) for delimiter in DELIMITERS)}"


def _records(content: str, delimiter: str, strict_after: int | None = None, quoted: bool = True) -> Iterator[Row]:
    """Numbered as a spreadsheet would. A stray quote is refused after that row, or it would swallow the next ones."""
    csv.field_size_limit(LARGEST_FILE)
    lines = io.StringIO(content, newline=None)

    def reader(strict: bool) -> Iterator[list[str]]:
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        return csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=strict)

    number = 0
    try:
        for number, record in enumerate(chain(islice(reader(False), strict_after), reader(True)), start=1):
            yield number, record
    except csv.Error as error:
        raise BadTable(f"row {number + 1}: a quote is unmatched ({error})") from error


def _is_unquoted(content: str, header: Row) -> bool:
    """Many programs write tabs without quoting. Then each line is a whole row, and a quote is part of its text."""
    widths = [len(row) for _, row in below(header, _records(content, "\t", quoted=False))]
    if set(widths) != {len(header[1])}:
        return False
    try:
        quoted_rows = sum(1 for _ in below(header, _records(content, "\t", strict_after=header[0])))
    except BadTable:
        return True
    return len(header[1]) > 1 and quoted_rows != len(widths)


def _as_wide_as(header: Row, rows: Iterable[Row]) -> Iterator[Row]:
    named = max(at for at, name in enumerate(header[1], start=1) if as_text(name).strip())
    for number, row in below(header, rows):
        if len(row) < named or holds_something(row[len(header[1]) :]):
            raise BadTable(
                f"the header has {len(header[1])} cells and row {number} has {len(row)}; "
                "put quotes around a cell that holds a separator or a line break, and remove any notes"
            )
        yield number, row
