"""`replication list` and `replication show`."""

from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options
from replication.runtime.errors import unknown
from replication.runtime.paths import bundled


def list_claims(ids: options.Ids = None) -> None:
    """List the claims: id, kind and statement."""
    from replication.harness.claim import select
    from replication.harness.session import collect_claims

    claims = collect_claims(bundled("claims"))
    chosen = select(claims, ids) if ids else set(claims)
    width = max(map(len, chosen))
    for claim in claims.values():
        if claim.id in chosen:
            print(f"{claim.id:{width}}  {claim.kind:11}  {claim.statement}")


def show(
    id: Annotated[str, typer.Argument(metavar="ID")],
    report: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A report or its folder. Default: the newest that has the claim."),
    ] = None,
) -> None:
    """Show one claim, and what a run found."""
    from replication.cli.terminal import print_claim
    from replication.harness.session import collect_claims
    from replication.report.folder import DATA, read

    claims = collect_claims(bundled("claims"))
    if id not in claims:
        raise unknown("claim", id, claims)
    defaults = [path for folder in (options.LATEST, options.SELECTED) if (path := folder / DATA).is_file()]
    paths = [report] if report else sorted(defaults, key=lambda path: path.stat().st_mtime, reverse=True)
    reports = {path: read(path) for path in paths}

    claim = claims[id]
    print(f"{id}\n{claim.statement}\nA {claim.kind} claim. In the paper: {claim.source}.")
    for path, found in reports.items():
        for record in found.claims:
            if record.id == id:
                print(f"From {path}, profile {found.run.profile}, started {found.run.started}.")
                print_claim(record)
                return
    print(f"\nNo report has it yet. Run: replication run {id}")
