"""The folder that holds a report's four files."""

import tempfile
from pathlib import Path

from pydantic import ValidationError

from replication.harness.records import Report
from replication.report.rendering import RENDERED, SIGNATURE, render
from replication.runtime.errors import UsageError
from replication.runtime.paths import make_writable_folder, missing_path

DATA = "report.json"


def withdraw(folder: Path) -> None:
    """Remove the last report before a run starts, so that it can't pass for that of a run that died."""
    make_writable_folder("--out", folder)
    old = [path for name in (DATA, *RENDERED) if (path := folder / name).exists()]
    for path in old:
        if not _is_ours(path):
            raise UsageError(f"{str(path)!r} is not part of a report and would be overwritten; choose another --out")
    for path in old:
        path.unlink()


def publish(report: Report, folder: Path) -> None:
    """report.json comes last: where it is, the other three are too, and were rendered from it."""
    data = report.model_dump_json(indent=1) + "\n"
    files = render(Report.model_validate_json(data)) | {DATA: data}
    with tempfile.TemporaryDirectory(dir=folder, prefix=".partial-") as staging:
        for name, text in files.items():
            Path(staging, name).write_text(text, encoding="utf-8")
        for name in files:
            Path(staging, name).replace(folder / name)


def read(path: Path) -> Report:
    """From report.json or its folder."""
    path = path / DATA if path.is_dir() else path
    if not path.is_file():
        raise missing_path("report", path)
    try:
        return Report.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise UsageError(f"{str(path)!r} is not a report of format 1: {error.errors()[0]['msg']}") from error


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    if path.name != DATA:
        return SIGNATURE.encode() in path.read_bytes()[:500]
    try:
        read(path)
    except UsageError:
        return False
    return True
