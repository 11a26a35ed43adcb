"""A CSV, TSV, XLSX or JSON Lines file as a table whose index is the row numbers that its author sees."""

import contextlib
import csv
import io
import json
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, Literal, TypeVar
from xml.etree.ElementTree import ParseError

import charset_normalizer
import pandas as pd

from replication.engine.errors import UsageError
from replication.engine.paths import missing_path
from replication.tables import cells
from replication.tables.columns import BadTable, listed, position
from replication.tables.texts import as_text, folded

T = TypeVar("T")
Row = tuple[int, Sequence[object]]

LARGEST_FILE = 200_000_000
MOST_ROWS = 1_048_576  # as many as a sheet can have
HEADER_WITHIN = 50  # rows that hold something
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
DELIMITERS = ",;\t"
DELIMITED, WORKBOOKS, JSON_LINES = (".csv", ".tsv", ".txt"), (".xlsx", ".xlsm"), (".jsonl", ".ndjson")


def read_table(
    path: str | Path,
    columns: Sequence[str],
    *,
    numbers: Sequence[str] = (),
    sheet: str | None = None,
    encoding: str | None = None,
    decimal: cells.Mark | None = None,
) -> pd.DataFrame:
    """The header is the first row that has all of `columns` and `numbers`. Only `numbers` are converted."""
    path, wanted = Path(path), [*columns, *numbers]
    if not path.exists():
        raise missing_path("file", path)
    suffix, delimiter = path.suffix.lower(), None
    if suffix not in (known := DELIMITED + WORKBOOKS + JSON_LINES):
        raise BadTable(f"its name must end in one of {', '.join(known)}")
    if sheet and suffix not in WORKBOOKS:
        raise BadTable("only a workbook has sheets; leave out --sheet")
    try:
        _check_bytes(path.stat().st_size, "it has")
        if suffix in WORKBOOKS:
            table = _workbook(path, wanted, sheet)
        elif suffix in JSON_LINES:
            table = _json_lines(_decoded(path, encoding), wanted)
        else:
            table, delimiter = _delimited(_decoded(path, encoding), wanted)
    except OSError as error:
        raise BadTable(f"it can't be read: {error.strerror or error}") from error
    if table.empty:
        raise BadTable("it has no rows below the header")
    for at in {position(table.columns, name) for name in numbers}:
        table.isetitem(at, pd.array(cells.numbers(table.iloc[:, at], decimal, delimiter == ";"), "float64"))
    return table


def _check_bytes(size: int, subject: str) -> None:
    if size > LARGEST_FILE:
        raise BadTable(f"{subject} {size / 1e6:,.0f} MB, and the limit is {LARGEST_FILE / 1e6:.0f} MB")


def _decoded(path: Path, encoding: str | None) -> str:
    try:
        if encoding:
            return path.read_bytes().decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise UsageError(f"unknown encoding {encoding!r}") from error
    except UnicodeError as error:
        raise BadTable(f"it is not text in {encoding}: {error}") from error
    match = charset_normalizer.from_path(path, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise BadTable("it does not read as UTF-8, UTF-16 or Windows-1252; name its encoding with --encoding")
    return str(match)


def _delimited(content: str, wanted: Sequence[str]) -> tuple[pd.DataFrame, str]:
    """The delimiter is the one under which the header has the wanted columns."""
    heads = {delimiter: _head(_records(content, delimiter)) for delimiter in DELIMITERS}
    delimiter = max(heads, key=lambda each: _likeliest_header(heads[each], wanted)[0])
    _, header = _likeliest_header(heads[delimiter], wanted)
    _check_header(header[1], wanted)
    if len(header[1]) == 1 and "\t" not in content:
        delimiter = "\t"  # no delimiter is in use, so a comma is part of its text
    if delimiter == "\t" and _is_unquoted(content, header):
        return _table(header, _records(content, delimiter, quoted=False)), delimiter
    return _table(header, _as_wide_as(header, _records(content, delimiter, strict_after=header[0]))), delimiter


def _records(content: str, delimiter: str, strict_after: int | None = None, quoted: bool = True) -> Iterator[Row]:
    """Numbered as a spreadsheet would. A stray quote is refused after that row, or it would swallow the next ones."""
    lines = io.StringIO(content, newline=None)

    def reader(strict: bool) -> Iterator[list[str]]:
        quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        return csv.reader(lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=strict)

    number = 0
    try:
        for number, record in enumerate(chain(islice(reader(False), strict_after), reader(True)), start=1):
            yield number, record
    except csv.Error as error:
        if strict_after is not None or not quoted:
            problem = f"a quote is unmatched or a cell is over {cells.LONGEST_TEXT:,} characters"
            raise BadTable(f"row {number + 1}: {problem} ({error})") from error


def _is_unquoted(content: str, header: Row) -> bool:
    """Many programs write tabs without quoting. Then each line is a whole row, and a quote is part of its text."""
    widths = [len(row) for _, row in _below(header, _records(content, "\t", quoted=False))]
    if set(widths) != {len(header[1])}:
        return False
    try:
        quoted_rows = sum(1 for _ in _below(header, _records(content, "\t", strict_after=header[0])))
    except BadTable:
        return True
    return len(header[1]) > 1 and quoted_rows != len(widths)


def _as_wide_as(header: Row, rows: Iterable[Row]) -> Iterator[Row]:
    named = max(at for at, name in enumerate(header[1], start=1) if as_text(name).strip())
    for number, row in _below(header, rows):
        if len(row) < named or _holds_something(row[len(header[1]) :]):
            raise BadTable(
                f"the header has {len(header[1])} cells and row {number} has {len(row)}; "
                "put quotes around a cell that holds a separator or a line break, and remove any notes"
            )
        yield number, row


def _workbook(path: Path, wanted: Sequence[str], sheet: str | None) -> pd.DataFrame:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            _check_bytes(sum(member.file_size for member in archive.infolist()), "unpacked it has")
        with path.open("rb") as file, warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which we don't read
            sheets = {each.title: each for each in openpyxl.load_workbook(file, read_only=True, data_only=True)}
            names = [name for name in sheets if not sheet or folded(name) == folded(sheet)]
            if not names:
                raise BadTable(f"there is no sheet {sheet!r}; the sheets are {listed(list(sheets))}")
            headers = {name: _likeliest_header(_head(_sheet_rows(sheets[name])), wanted) for name in names}
            complete = [name for name, (fit, _) in headers.items() if fit[0] == len(wanted)]
            if len(complete) > 1:
                raise BadTable(f"the sheets {listed(complete)} all have these columns; choose one with --sheet")
            name = max(headers, key=lambda each: headers[each][0])
            _, header = headers[name]
            _check_header(header[1], wanted)
            return _table(header, _sheet_rows(sheets[name]))
    except (zipfile.BadZipFile, KeyError, ValueError, ParseError) as error:
        raise BadTable(f"it is not a readable XLSX workbook ({error}); save it again, without a password") from error


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # some writers declare too small a range
    for number, row in enumerate(sheet.iter_rows(values_only=True), start=1):
        yield number, [unescape(cell) if isinstance(cell, str) else cell for cell in row]


def _json_lines(content: str, wanted: Sequence[str]) -> pd.DataFrame:
    lines = _limited(enumerate(io.StringIO(content, newline=None), start=1))
    records = {number: _json_object(line, number) for number, line in lines if line.strip()}
    spellings: dict[str, list[str]] = {}
    for key in dict.fromkeys(key for record in records.values() for key in record):
        spellings.setdefault(folded(key), []).append(key)
    # Files that were joined may spell a key differently. Spellings that meet in one line are columns of their own.
    columns: list[list[str]] = []
    for keys in spellings.values():
        meet = len(keys) > 1 and any(len(record.keys() & keys) > 1 for record in records.values())
        columns += [[key] for key in keys] if meet else [keys]
    header = [keys[0] for keys in columns]
    _check_header(header, wanted)
    rows = (
        (number, [next((record[key] for key in keys if key in record), None) for keys in columns])
        for number, record in records.items()
    )
    return _table((0, header), rows)


def _json_object(line: str, number: int) -> dict[str, object]:
    with contextlib.suppress(ValueError):
        if isinstance(record := json.loads(line), dict):
            return record
    raise BadTable(f"row {number} is not a JSON object; each line must be one whole object")


def _head(rows: Iterable[Row]) -> list[Row]:
    return list(islice(((number, row) for number, row in rows if _holds_something(row)), HEADER_WITHIN))


def _likeliest_header(head: Sequence[Row], wanted: Sequence[str]) -> tuple[tuple[int, bool, int], Row]:
    """With how well it fits: its wanted columns, whether the rows below are as wide, and its number of names."""

    def fit(at: int) -> tuple[int, bool, int]:
        row = head[at][1]
        names = set(map(folded, row)) - {""}
        is_regular = all(len(below) == len(row) for _, below in head[at:])
        return sum(folded(name) in names for name in wanted), is_regular, len(names)

    if not head:
        return (0, False, 0), (0, [])
    fits = list(map(fit, range(len(head))))
    complete = (at for at, (found, *_) in enumerate(fits) if found == len(wanted))
    best = next(complete, fits.index(max(fits)))
    return fits[best], head[best]


def _check_header(header: Sequence[object], wanted: Sequence[str]) -> None:
    if not header:
        raise BadTable("it is empty")
    for name in wanted:
        position(header, name)


def _table(header: Row, rows: Iterable[Row]) -> pd.DataFrame:
    body = dict(_below(header, rows))
    table = pd.DataFrame(list(body.values()), index=pd.Index(list(body), name="row"), dtype=object)
    names = {at: name for at, cell in enumerate(header[1]) if (name := " ".join(as_text(cell).split()))}
    kept = sorted({*names, *(at for at in range(table.shape[1]) if at not in names and _holds_something(table[at]))})
    return table.reindex(columns=kept).set_axis([names.get(at, f"column {at + 1}") for at in kept], axis="columns")


def _below(header: Row, rows: Iterable[Row]) -> Iterator[Row]:
    return ((number, row) for number, row in _limited(rows) if number > header[0] and _holds_something(row))


def _limited(rows: Iterable[T]) -> Iterator[T]:
    for count, row in enumerate(rows):
        if count > MOST_ROWS:
            raise BadTable(f"it has more rows than the limit of {MOST_ROWS:,}")
        yield row


def _holds_something(row: Iterable[object]) -> bool:
    return any(as_text(cell).strip() for cell in row)
