"""`replication list` and `replication show`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from replication.cli import options
from replication.runtime.errors import unknown
from replication.runtime.paths import bundled

if TYPE_CHECKING:
    from replication.harness.listing import Listed


def list_claims(
    ids: options.Ids = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="As a Markdown page, with the assumptions.")] = False,
) -> None:
    """List the claims: id, kind and statement."""
    from replication.harness.claim import select
    from replication.harness.listing import read_claims

    known = read_claims(bundled("claims"))
    chosen = select(known, ids) if ids else set(known)
    claims = [claim for claim in known.values() if claim.id in chosen]
    if markdown:
        print(_catalogue(claims), end="")
        return
    width = max(map(len, chosen))
    for claim in claims:
        print(f"{claim.id:{width}}  {claim.kind:11}  {claim.statement}")


def _catalogue(claims: Sequence["Listed"]) -> str:
    from replication.harness.outline import read_outlines
    from replication.profiles.loading import load_profile
    from replication.report.rendering import render_catalogue
    from replication.studies import TITLES

    outlines = read_outlines(bundled("claims"), (claim.study for claim in claims))
    studies = {
        TITLES[study]: outline.arrange(claim for claim in claims if claim.study == study)
        for study, outline in outlines.items()
    }
    return render_catalogue(studies, load_profile("paper").settings)


def show(
    id: Annotated[str, typer.Argument(metavar="ID")],
    report: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A report or its folder. Default: the newest that has the claim."),
    ] = None,
) -> None:
    """Show one claim, and what a run found."""
    from replication.harness.listing import read_claims
    from replication.report.folder import DATA, read
    from replication.report.rendering import render_claim
    from replication.report.text import wrap

    claims = read_claims(bundled("claims"))
    if id not in claims:
        raise unknown("claim", id, claims)
    defaults = [path for folder in (options.LATEST, options.SELECTED) if (path := folder / DATA).is_file()]
    paths = [report] if report else sorted(defaults, key=lambda path: path.stat().st_mtime, reverse=True)
    reports = {path: read(path) for path in paths}

    claim = claims[id]
    whose = ", our addition" * (claim.kind == "control")
    print(f"{id}\n{wrap(claim.statement)}\nA {claim.kind} claim{whose}. In the paper: {claim.source}.")
    for path, found in reports.items():
        for record in found.claims:
            if record.id == id:
                print(f"From {path}, profile {found.run.profile}, started {found.run.started}.\n")
                print(render_claim(record, found), end="")
                return
    print(f"\nNo report has it yet. Run: replication run {id}")
