"""`replication cache` and `replication cache prune`."""

from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options
from replication.cli.units import size
from replication.engine.errors import UsageError
from replication.engine.paths import missing_path
from replication.harness.wording import counted

UNUSED_DAYS = 30

app = typer.Typer()


@app.callback(invoke_without_command=True)
def show(context: typer.Context, cache: options.Cache = None) -> None:
    """Show the cache's size by step, or prune it."""
    context.obj = cache
    if context.invoked_subcommand:
        return
    from replication.engine.store.pruning import usage_by_step
    from replication.report.text import aligned

    root = _folder(cache)
    steps = usage_by_step(root)
    print(f"Cache: {root}")
    if steps:
        rows = []
        for step, usage in sorted(steps.items(), key=lambda item: -item[1].bytes):
            used = f"{counted(days, 'day')} ago" if (days := int(usage.days_unused)) else "today"
            unfinished = f"; {size(usage.bytes_in_progress)} is work in progress" if usage.bytes_in_progress else ""
            rows.append([step, usage.artifacts, size(usage.bytes), used + unfinished])
        print(aligned(["step", "artifacts", "size", "last used"], rows))
    artifacts = counted(sum(usage.artifacts for usage in steps.values()), "artifact")
    print(f"Total: {artifacts}, {size(sum(usage.bytes for usage in steps.values()))}")


@app.command()
def prune(
    context: typer.Context,
    cache: options.Cache = None,
    older_than: Annotated[
        int | None,
        typer.Option(metavar="DAYS", min=0, help=f"Remove what is unused for this long. Default: {UNUSED_DAYS}."),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Remove everything, work in progress too.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say how much would go.")] = False,
) -> None:
    """Remove leftovers and what no run has used lately. What a run is using stays."""
    from replication.engine.store import pruning

    if everything and older_than is not None:
        raise UsageError("give --all or --older-than, not both")
    days = 0 if everything else UNUSED_DAYS if older_than is None else older_than
    root = _folder(cache or context.obj)
    try:
        pruned = pruning.prune(root, days, dry_run)
    except PermissionError as error:
        raise UsageError(f"the cache can't be pruned: no permission for {error.filename!r}") from error
    print(f"{'Would remove' if dry_run else 'Removed'} {counted(pruned.artifacts, 'artifact')}, {size(pruned.bytes)}.")
    if pruned.in_use:
        print(f"Left {pruned.in_use:,} that a run is using.")
    if days:
        print(f"What was used in the last {counted(days, 'day')} stays; --older-than DAYS or --all removes more.")


def _folder(named: Path | None) -> Path:
    from replication.resources.workspace import Workspace

    root = Workspace(cache=named).cache_folder()
    if named and not root.exists():
        raise missing_path("cache", root)
    if root.is_file():
        raise UsageError(f"cache {str(root)!r} is a file")
    return root
