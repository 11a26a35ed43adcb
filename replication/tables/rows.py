"""From a file's numbered rows to its header and a table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

import pandas as pd

from replication.tables.columns import BadTable, position
from replication.tables.texts import as_text, folded

T = TypeVar("T")
Row = tuple[int, Sequence[object]]
Fit = tuple[int, bool, int]

LARGEST_FILE = 200_000_000
MOST_ROWS = 1_048_576  # as many as a sheet can have
HEADER_WITHIN = 50  # rows that hold something
TITLE_WITHIN = 3  # rows above the header
LONGEST_NAME = 1000


def check_bytes(size: int, subject: str) -> None:
    if size > LARGEST_FILE:
        raise BadTable(f"{subject} {size / 1e6:,.0f} MB, and the limit is {LARGEST_FILE / 1e6:.0f} MB")


def likeliest_header(rows: Iterable[Row], wanted: Sequence[str]) -> tuple[Fit, Row]:
    """With how well it fits: its wanted columns, whether the rows below are as wide, and its number of names."""
    head = list(islice(((number, row) for number, row in rows if holds_something(row)), HEADER_WITHIN))

    def fit(at: int) -> Fit:
        row = head[at][1]
        names = {folded(text[:LONGEST_NAME]) for text in map(as_text, row)} - {""}
        is_regular = all(len(below) == len(row) for _, below in head[at:])
        return sum(folded(name) in names for name in wanted), is_regular, len(names)

    if not head:
        return (0, False, 0), (0, [])
    fits = list(map(fit, range(len(head))))
    complete = [at for at, (found, *_) in enumerate(fits) if found == len(wanted)]
    best = complete[0] if complete else fits.index(max(fits))
    if fits[best][2] == 1:  # a title may be the name of the one column that is wanted
        wider = (at for at in complete if fits[at][2] > 1 and at + 1 < len(head) and fits[at + 1][2] > 1)
        best = next((at for at in wider if at <= best + TITLE_WITHIN), best)
    return fits[best], head[best]


def check_header(header: Sequence[object], wanted: Sequence[str]) -> None:
    if not header:
        raise BadTable("it is empty")
    for name in wanted:
        position(header, name)


def as_table(header: Row, rows: Iterable[Row]) -> pd.DataFrame:
    """Without the columns that hold nothing, since one stray cell can make thousands of those."""
    body = dict(below(header, rows))
    names = {at: name for at, cell in enumerate(header[1]) if (name := " ".join(as_text(cell).split()))}
    used = {at for row in body.values() for at, cell in enumerate(row) if at not in names and holds_something([cell])}
    kept = sorted({*names, *used})
    return pd.DataFrame(
        [[row[at] if at < len(row) else None for at in kept] for row in body.values()],
        index=pd.Index(list(body), name="row"),
        columns=[names.get(at, f"column {at + 1}") for at in kept],
        dtype=object,
    )


def below(header: Row, rows: Iterable[Row]) -> Iterator[Row]:
    return ((number, row) for number, row in limited(rows) if number > header[0] and holds_something(row))


def limited(rows: Iterable[T]) -> Iterator[T]:
    for count, row in enumerate(rows):
        if count > MOST_ROWS:
            raise BadTable(f"it has more rows than the limit of {MOST_ROWS:,}")
        yield row


def holds_something(row: Iterable[object]) -> bool:
    return any(cell is not None and as_text(cell).strip() for cell in row)
