"""`replication diff`."""

from pathlib import Path
from typing import Annotated

import typer


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD.json")],
    new: Annotated[Path, typer.Argument(metavar="NEW.json")],
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID-OR-PREFIX]...", help="Default: what both runs selected.")
    ] = None,
) -> int:
    """Compare two reports as --baseline does. Exits 1 on a regression."""
    from replication.cli.terminal import print_comparison
    from replication.harness.baseline import compare
    from replication.harness.ids import select
    from replication.report.folder import read

    before, after = read(old), read(new)
    known = {claim.id for claim in (*before.claims, *after.claims)}
    chosen = select(known, ids) if ids else {id for id in known if before.selects(id) and after.selects(id)}
    comparison = compare(before, after, lambda id: id in chosen)
    print_comparison(comparison)
    return 1 if comparison.regressions else 0
