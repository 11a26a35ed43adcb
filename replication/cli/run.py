"""`replication run`."""

import os
import shlex
import time
from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options

FAILED = 1


def run(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID-OR-PREFIX]...", help="Default: every claim.")] = None,
    profile_name: Annotated[str, typer.Option("--profile", help="quick, paper or a TOML file.")] = "quick",
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")
    ] = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help=f"Default: {options.LATEST}, or {options.SELECTED} with ids."),
    ] = None,
    require: Annotated[
        list[str] | None, typer.Option(metavar="PREFIX", help="Fail if a row of these claims is blocked.")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Recompute what the cache already has.")] = False,
) -> int:
    """Compute what the claims need, check them, and write the report."""
    from replication import studies
    from replication.cli.terminal import print_summary
    from replication.harness.claim import select
    from replication.harness.provenance import record_run
    from replication.harness.records import Report, Verdict
    from replication.harness.session import check_claims, collect_claims
    from replication.profiles.loading import load_profile
    from replication.report.folder import publish, withdraw
    from replication.runtime.paths import bundled

    started = time.time()
    profile = load_profile(profile_name, assignments or [])
    data_folder = studies.open_data(data, download=not no_download)
    known = collect_claims(bundled("claims"))
    required = select(known, require or [])
    chosen = select(known, ids) | required if ids else set(known)
    runner = studies.prepare_runner(profile, data_folder, cache, chosen, fresh)
    out = out or (options.SELECTED if ids else options.LATEST)
    withdraw(out)

    arguments = ["--profile", profile_name, *(word for each in assignments or [] for word in ("--set", each))]
    arguments += ["--data", str(data)] * bool(data) + ["--no-download"] * no_download
    arguments += ["--cache", str(cache)] * bool(cache)
    # Under nox, `replication` is not on the user's path.
    command = os.environ.get("REPLICATION_COMMAND", "replication run")
    claims = check_claims(bundled("claims"), runner, lambda id: f"{command} {shlex.join([id, *arguments])}")

    titles = {claim.study: studies.TITLES[claim.study] for claim in claims}
    report = Report(run=record_run(profile.name, profile.settings, titles, runner.executor, started), claims=claims)
    publish(report, out)

    unchecked = [c.id for c in claims if c.id in required and any(row.verdict is Verdict.BLOCKED for row in c.rows)]
    print_summary(report, out, unchecked)
    return FAILED if unchecked or any(claim.fails_the_run for claim in claims) else 0
