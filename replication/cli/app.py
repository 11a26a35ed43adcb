"""The `replication` command, and the one place where failures become exit statuses."""

import gc
import io
import signal
import sys

import typer

from replication.cli import cache, claims, data, diff, run
from replication.engine.errors import UsageError, is_disk_full
from replication.engine.study import installed_studies

WRONG_CALL = 2
CUT_SHORT = 3
TYPER_INTERRUPTED = 130


def make_app() -> typer.Typer:
    app = typer.Typer(help="Rerun papers and check each of their claims.", add_completion=False, rich_markup_mode=None)
    app.command("run")(run.run)
    app.command("list")(claims.list_claims)
    app.command("show")(claims.show)
    app.command("diff")(diff.diff)
    app.add_typer(data.app, name="data")
    app.add_typer(cache.app, name="cache")
    for study in installed_studies():
        if study.commands:
            app.add_typer(study.commands)
    return app


def main() -> None:
    # A cancelled CI job gets SIGTERM, and should end as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a user's column may have letters that the terminal lacks
        sys.stdout.reconfigure(errors="backslashreplace")
    gc.set_threshold(100_000)  # imports and word lists make millions of objects that stay
    status = invoke(sys.argv[1:])
    gc.freeze()  # or leaving would search all those objects for cycles, for seconds
    sys.exit(status)


def invoke(arguments: list[str]) -> int:
    try:
        status: int | None = make_app()(arguments or ["--help"], prog_name="replication", standalone_mode=False)
    except UsageError as error:
        return _fail(str(error), WRONG_CALL)
    except typer.TyperException as error:
        return _fail(error.format_message(), WRONG_CALL)
    except OSError as error:
        if not is_disk_full(error):
            raise
        return _fail("the disk is full; free some space and run the same command again", CUT_SHORT)
    if status == TYPER_INTERRUPTED:
        return _fail("interrupted; the same command carries on from the work that is saved", CUT_SHORT)
    return status or 0


def _fail(message: str, status: int) -> int:
    print(f"replication: {' '.join(message.split())}", file=sys.stderr)
    return status
