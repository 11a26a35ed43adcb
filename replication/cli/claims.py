"""`replication list` and `replication show`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from replication.cli import options
from replication.engine.errors import unknown
from replication.engine.study import known_studies, load_study

if TYPE_CHECKING:
    from replication.harness.claim import Claim
    from replication.harness.records import ClaimRecord


def list_claims(
    ids: options.Ids = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="As a Markdown page, with the assumptions.")] = False,
    study: options.Studies = None,
) -> None:
    """List the claims: id, kind and statement."""
    from replication.engine.profiles import load_profile
    from replication.harness.catalogue import catalogue_for
    from replication.harness.ids import select
    from replication.report.rendering import render_catalogue
    from replication.report.text import aligned

    ids = ids or [load_study(path).name for path in study or []]
    catalogue = catalogue_for(ids, known_studies(study or []))
    chosen = select(catalogue.claims, ids) if ids else set(catalogue.claims)
    claims = [claim for claim in catalogue.claims.values() if claim.id in chosen]
    if markdown:
        sections = {
            each.title: catalogue.outlines[each.name].arrange(claim for claim in claims if claim.study == each.name)
            for each in catalogue.studies
        }
        print(render_catalogue(sections, load_profile("paper", studies=catalogue.studies).settings), end="")
    else:
        print(aligned([], ([claim.id, claim.kind, claim.statement] for claim in claims)))


def show(
    id: Annotated[str, typer.Argument(metavar="ID")],
    report: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A report or its folder. Default: the newest that has the claim."),
    ] = None,
    study: options.Studies = None,
) -> None:
    """Show one claim, and what a run found."""
    from replication.report.folder import DATA, read
    from replication.report.rendering import render_claim

    defaults = [path for folder in (options.LATEST, options.SELECTED) if (path := folder / DATA).is_file()]
    for path in [report] if report else sorted(defaults, key=lambda path: path.stat().st_mtime, reverse=True):
        found = read(path)
        for record in found.claims:
            if record.id == id:
                _print_statement(record)
                print(f"From {path}, profile {found.run.profile}, started {found.run.started}.\n")
                print(render_claim(record, found), end="")
                return

    from replication.harness.catalogue import catalogue_for

    if id not in (claims := catalogue_for([id], known_studies(study or [])).claims):
        raise unknown("claim", id, claims)
    _print_statement(claims[id])
    print(f"\nNo report has it yet. Run: replication run {id}")


def _print_statement(claim: "Claim | ClaimRecord") -> None:
    from replication.report.text import wrap

    kind = "A control claim, our addition" if claim.kind == "control" else f"A {claim.kind} claim"
    print(f"{claim.id}\n{wrap(claim.statement)}\n{kind}. In the paper: {claim.source}.")
