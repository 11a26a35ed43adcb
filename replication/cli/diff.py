"""`replication diff`."""

from pathlib import Path
from typing import Annotated

import typer


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD.json")], new: Annotated[Path, typer.Argument(metavar="NEW.json")]
) -> int:
    """Compare two reports as --baseline does. Exits 1 on a regression."""
    from replication.cli.terminal import print_comparison
    from replication.harness.baseline import compare
    from replication.report.folder import read

    comparison = compare(read(old), read(new))
    print_comparison(comparison)
    return 1 if comparison.regressions else 0
