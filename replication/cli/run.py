"""The arguments of `replication run`."""

from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options


def run(
    ids: options.Ids = None,
    profile: Annotated[str, typer.Option(help="quick, paper or a TOML file.")] = "quick",
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")
    ] = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help=f"Default: {options.LATEST}, or {options.SELECTED} with ids.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="REPORT.json", help="Fail if a result has moved since this report.")
    ] = None,
    require: Annotated[
        list[str] | None, typer.Option(metavar="PREFIX", help="Fail if a row of these claims is blocked.")
    ] = None,
    deviations: Annotated[
        bool, typer.Option("--deviations", help="Plant wrong implementations, and fail if a claim misses one.")
    ] = False,
    seeds: Annotated[int, typer.Option(metavar="N", min=1, help="Repeat what depends on the seed.")] = 1,
    fresh: Annotated[bool, typer.Option("--fresh", help="Recompute what the cache already has.")] = False,
) -> int:
    """Compute what the claims need, check them, and write the report."""
    from replication.cli.terminal import print_summary
    from replication.running import Request, replicate

    out = out or (options.SELECTED if ids else options.LATEST)
    request = Request(
        ids=ids or [],
        profile=profile,
        assignments=assignments or [],
        data=data,
        download=not no_download,
        cache=cache,
        out=out,
        baseline=baseline,
        require=require or [],
        deviations=deviations,
        seeds=seeds,
        fresh=fresh,
    )
    result = replicate(request)
    print_summary(result, out)
    return 0 if result.is_sound else 1
