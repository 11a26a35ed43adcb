"""A user's table, with the row numbers that its author sees as the index. Or a folder of texts."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from replication.engine.paths import missing_path
from replication.tables import cells
from replication.tables.columns import BadTable, position
from replication.tables.decoding import decoded, line_after
from replication.tables.delimited import read_delimited, row_after
from replication.tables.json_lines import read_json_lines
from replication.tables.rows import check_bytes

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
    with _readable():
        check_bytes(path.stat().st_size, "it has")
        if suffix in WORKBOOKS:
            from replication.tables.workbooks import read_workbook

            table = read_workbook(path, wanted, sheet)
        elif suffix in JSON_LINES:
            table = read_json_lines(decoded(path, encoding, line_after), wanted)
        else:
            table, delimiter = read_delimited(decoded(path, encoding, row_after), wanted, suffix == ".txt")
    if table.empty:
        raise BadTable("it has no rows below the header")
    for at in {position(table.columns, name) for name in numbers}:
        table.isetitem(at, pd.array(cells.numbers(table.iloc[:, at], decimal, delimiter == ";"), "float64"))
    return table


def read_folder(path: str | Path, *, encoding: str | None = None) -> pd.DataFrame:
    """A row for each file or folder in it that is not hidden, by name. Only a .txt file has a `text`."""
    if not (path := Path(path)).is_dir():
        raise missing_path("folder", path)
    with _readable():
        entries = sorted(each for each in path.iterdir() if not each.name.startswith("."))
        files = [each for each in entries if each.suffix.lower() == ".txt" and each.is_file()]
        if not files:
            raise BadTable("the folder has no .txt file; those in its subfolders are not read")
        check_bytes(sum(file.stat().st_size for file in files), "its files have")
        texts = {file.name: _text_of(file, encoding) for file in files}
    names = pd.Index([each.name for each in entries], name="filename")
    return pd.DataFrame({"text": [texts.get(name) for name in names]}, names, dtype=object)


def _text_of(file: Path, encoding: str | None) -> str:
    return decoded(file, encoding, lambda start: f"{line_after(start)} of {file.name!r}")


@contextlib.contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadTable(f"it can't be read: {error.strerror or error}") from error
