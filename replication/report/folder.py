"""The folder that holds a report's four files and its tables."""

import contextlib
import gzip
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

import pandas as pd
from pydantic import ValidationError

from replication.engine.errors import UsageError
from replication.engine.paths import make_writable_folder, missing_path
from replication.engine.progress import say
from replication.harness.records import Report
from replication.report import downloads
from replication.report.rendering import RENDERED, render
from replication.tables.publishing import check_replaceable, publishing, record_of
from replication.tables.writing import write_rows

DATA = "report.json"
TABLES = "tables"
FILES = (DATA, *RENDERED, TABLES)
ASIDE = ".previous"


@contextlib.contextmanager
def setting_aside(folder: Path) -> Iterator[None]:
    """Hides the last report during a run, so that it can't pass for that of a run that died.

    A run that is refused puts it back.
    """
    make_writable_folder("--out", folder)
    _keep_unrecorded_report(folder)
    check_replaceable(folder, FILES)
    moved = _move(folder, folder / ASIDE)
    try:
        yield
    except UsageError:
        if moved:
            _move(folder / ASIDE, folder, replace=False)
        raise
    else:
        for name in FILES:
            _remove(folder / ASIDE / name)
    finally:
        with contextlib.suppress(OSError):
            (folder / ASIDE).rmdir()


def publish(report: Report, folder: Path, large_tables: Mapping[str, pd.DataFrame] | None = None) -> None:
    data = report.model_dump_json(indent=1) + "\n"
    with publishing(folder, FILES) as staging:
        as_read = Report.model_validate_json(data)
        tables = {f"{TABLES}/{name}": text for name, text in downloads.files(as_read).items()}
        (staging / TABLES).mkdir()
        for name, text in (render(as_read) | tables | {DATA: data}).items():
            (staging / name).write_text(text, encoding="utf-8")
        for title, table in (large_tables or {}).items():
            path = staging / TABLES / f"{downloads.file_name(title)}.csv.gz"
            with gzip.open(path, "wt", encoding="utf-8", newline="") as file:
                write_rows(file, [table])


def read(path: Path) -> Report:
    """From report.json or its folder."""
    path = path / DATA if path.is_dir() else path
    if not path.is_file():
        raise missing_path("report", path)
    try:
        return Report.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise UsageError(f"{str(path)!r} is not a report of format 1: {error.errors()[0]['msg']}") from error


def _keep_unrecorded_report(folder: Path) -> None:
    """Without its checksums we can't tell whether someone added notes to a report, so it is kept."""
    if record_of(folder, FILES).exists():
        return
    with contextlib.suppress(UsageError):
        day = read(folder).run.started[:10]
        _move(folder, kept := Path(tempfile.mkdtemp(prefix=f"earlier-{day}-", dir=folder)))
        kept.chmod(folder.stat().st_mode)
        say(f"The report that was in {folder} is kept in {kept}")


def _move(source: Path, destination: Path, replace: bool = True) -> list[str]:
    names = [name for name in FILES if (source / name).exists()]
    for name in names:
        destination.mkdir(exist_ok=True)
        if replace or not (destination / name).exists():
            _remove(destination / name)
            (source / name).replace(destination / name)
    return names


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
