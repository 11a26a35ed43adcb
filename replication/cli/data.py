"""`replication data status` and `replication data fetch`."""

from pathlib import Path

import typer

from replication.cli import options, units
from replication.engine.errors import Unavailable
from replication.engine.study import known_studies
from replication.resources.pins import Pin, pins_of

app = typer.Typer(help="Inspect and fill the data folder.")


@app.command()
def status(
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
    study: options.Studies = None,
) -> None:
    """Verify the pinned files, and give each missing one's address and destination."""
    from replication.resources.workspace import Workspace

    folder = Workspace(data).data_folder()
    print(f"Data folder: {folder.root}")
    for pin in _pins(study):
        wanting = {file: state for file in pin.files if (state := folder.state(file)) != "present"}
        total = units.size(sum(file.bytes for file in pin.files))
        print(f"{pin.title}: {len(pin.files) - len(wanting)} of {len(pin.files)} files, {total}. {pin.licence}")
        for file, state in wanting.items():
            member = f" (unpack {file.member})" if file.member else ""
            print(f"  {state}: {folder.root / file.saved_as}\n    from {folder.address(file)}{member}")


@app.command()
def fetch(
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
    study: options.Studies = None,
) -> int:
    """Download every pinned file that the data folder lacks. Exits 1 if one can't be had."""
    from replication.resources.workspace import Workspace

    folder = Workspace(data, not no_download).data_folder()
    failures = 0
    for pin in _pins(study):
        try:
            folder.obtain(pin)
            print(f"{pin.title}: ready")
        except Unavailable as missing:
            failures += 1
            print(missing)
    return 1 if failures else 0


def _pins(folders: list[Path] | None) -> list[Pin]:
    return [pin for study in known_studies(folders or []) for pin in pins_of(study).values()]
