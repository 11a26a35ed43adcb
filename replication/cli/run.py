"""The arguments of `replication run`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from replication.cli import options
from replication.engine.errors import UsageError


def run(
    ids: options.Ids = None,
    profile: Annotated[str, typer.Option(help="quick, paper or a TOML file.")] = "quick",
    assignments: options.Assignments = None,
    study: options.Studies = None,
    printed: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Other printed values, as TOML, to check in place of the paper's."),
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
    assumptions: Annotated[
        bool, typer.Option("--assumptions", help="Repeat the results under each assumption's alternatives.")
    ] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Recompute what the cache already has.")] = False,
    jobs: options.Jobs = None,
    dry_run: options.DryRun = False,
    executor: Annotated[Literal["local", "slurm"], typer.Option(help="Where the steps are computed.")] = "local",
    slurm: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=VALUE",
            help="What each job asks for: partition, cpu_partition, time (minutes), gpus, memory, cpus, account, "
            "qos, constraint. max_jobs limits how many are queued at once.",
        ),
    ] = None,
) -> int:
    """Compute what the claims need, check them, and write the report."""
    from replication.cli.dry_run import print_preview
    from replication.cli.running import Request, Run
    from replication.cli.terminal import print_summary
    from replication.resources.printed import laid_over
    from replication.resources.workspace import Workspace

    if slurm and executor != "slurm":
        raise UsageError(f"--slurm {slurm[0]} has no effect without --executor slurm")
    if jobs and executor == "slurm":
        raise UsageError("--jobs has no effect with --executor slurm; use --slurm max_jobs=N")
    if printed and deviations:
        raise UsageError("--deviations tests our checks on the papers' own values; run it without --printed")
    out = out or (options.SELECTED if ids or study else options.LATEST)
    workspace = Workspace(data, not no_download, cache, (slurm or []) if executor == "slurm" else None, jobs)
    request = Request(
        ids or [],
        profile,
        assignments or [],
        workspace,
        out,
        baseline,
        require or [],
        deviations,
        seeds,
        fresh,
        study or [],
        assumptions,
        printed,
    )
    with laid_over(printed):
        if dry_run:
            print_preview(*Run(request).preview())
            return 0
        report = Run(request).replicate()
    print_summary(report, out)
    return 0 if report.is_sound else 1
