"""What the commands on a user's own table print."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from replication.report.text import aligned
from replication.tables.omissions import described


def print_table(table: pd.DataFrame) -> None:
    print(aligned(list(table.columns), table.astype(object).to_numpy().tolist()))


def print_written(left_out: pd.DataFrame, out: Path, names: Sequence[str]) -> None:
    for line in described(left_out):
        print(line)
    print(f"Wrote {', '.join(names)} to {out}")
