"""The folder that holds a report's four files."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from replication.engine.errors import UsageError
from replication.engine.paths import make_writable_folder, missing_path
from replication.engine.progress import say
from replication.harness.records import Report
from replication.report.rendering import RENDERED, render
from replication.tables.publishing import check_replaceable, publishing, record_of

DATA = "report.json"
FILES = (*RENDERED, DATA)  # report.json arrives last: where it is, the other three are too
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
            (folder / ASIDE / name).unlink(missing_ok=True)
    finally:
        with contextlib.suppress(OSError):
            (folder / ASIDE).rmdir()


def publish(report: Report, folder: Path) -> None:
    data = report.model_dump_json(indent=1) + "\n"
    with publishing(folder, FILES) as staging:
        for name, text in (render(Report.model_validate_json(data)) | {DATA: data}).items():
            (staging / name).write_text(text, encoding="utf-8")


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
    names = [name for name in reversed(FILES) if (source / name).is_file()]
    for name in names:
        destination.mkdir(exist_ok=True)
        if replace or not (destination / name).exists():
            (source / name).replace(destination / name)
    return names
