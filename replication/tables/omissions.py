"""The rows that a result leaves out, each with its reason."""

from collections.abc import Iterable, Iterator

import pandas as pd

ROWS_NAMED = 10


class Omissions:
    def __init__(self, table: pd.DataFrame) -> None:
        self._rows = table.index
        self._noted: list[tuple[object, str]] = []

    def note(self, reason: str, left_out: Iterable[bool]) -> None:
        self._noted += [(row, reason) for row, is_out in zip(self._rows, left_out, strict=True) if is_out]

    def table(self) -> pd.DataFrame:
        return pd.DataFrame(self._noted, columns=["row", "reason"])


def described(left_out: pd.DataFrame) -> Iterator[str]:
    for reason, rows in left_out.groupby("reason", sort=False)["row"]:
        named = ", ".join(map(str, rows.head(ROWS_NAMED))) + (", ..." if len(rows) > ROWS_NAMED else "")
        noun = "row" if len(rows) == 1 else "rows"
        yield f"Left out {len(rows):,} {noun} with {reason}: {noun} {named}"
