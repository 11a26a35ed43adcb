"""Finding a table's columns by name, and saying where in a table something is wrong."""

import contextlib
from collections.abc import Hashable, Iterable, Iterator, Sequence
from pathlib import Path

import pandas as pd

from replication.engine.errors import UsageError
from replication.tables.texts import as_text, folded

NAMES_LISTED = 30
CHARACTERS_QUOTED = 40


class BadTable(UsageError):
    """The message does not name the file, which `naming` adds. `option` is another remedy, on the command line."""

    def __init__(self, problem: str, option: str = "") -> None:
        super().__init__(f"{problem}, or {option}" if option else problem)
        self.problem = problem


@contextlib.contextmanager
def naming(file: Path, has_options: bool = True) -> Iterator[None]:
    try:
        yield
    except BadTable as error:
        raise UsageError(f"{str(file)!r}: {error if has_options else error.problem}") from error


def quoted(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= CHARACTERS_QUOTED else text[:CHARACTERS_QUOTED] + "...")


def listed(values: Sequence[object]) -> str:
    more = f" and {len(values) - NAMES_LISTED:,} more" if len(values) > NAMES_LISTED else ""
    return ", ".join(map(quoted, values[:NAMES_LISTED])) + more


def bad_cell(row: Hashable, column: Hashable, problem: str, option: str = "") -> BadTable:
    return BadTable(f"row {row}, column {column!r}: {problem}", option)


def position(header: Iterable[object], name: str) -> int:
    """Case and spacing count only where they tell two columns apart."""
    names = list(map(as_text, header))
    alike = [at for at, each in enumerate(names) if folded(each) == folded(name)]
    found = [at for at in alike if names[at] == name] or alike
    if not found:
        raise BadTable(f"there is no column {name!r}; the columns are {listed(list(filter(None, names))) or 'none'}")
    if len(found) > 1:
        raise BadTable(f"columns {found[0] + 1} and {found[1] + 1} are both named {name!r}; rename one")
    return found[0]


def column(table: pd.DataFrame, name: str) -> pd.Series:
    return table.iloc[:, position(table.columns, name)]


def check_roles_differ(table: pd.DataFrame, names: Sequence[str]) -> None:
    positions = [position(table.columns, name) for name in names]
    for at, name in zip(positions, names, strict=True):
        if positions.count(at) > 1:
            raise BadTable(f"the column {name!r} is asked for twice")


def check_size(table: pd.DataFrame, most_rows: int) -> None:
    if len(table) > most_rows:
        raise BadTable(f"the table has {len(table):,} rows, and the limit is {most_rows:,}")
