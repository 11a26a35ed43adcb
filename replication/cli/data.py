"""`replication data status` and `replication data fetch`."""

import typer

from replication.cli import options, units
from replication.resources.pins import pins
from replication.runtime.errors import Unavailable

app = typer.Typer(help="Inspect and fill the data folder.")


@app.command()
def status(data: options.Data = None, no_download: options.NoDownload = False, cache: options.Cache = None) -> None:
    """Verify the pinned files, and give each missing one's address and destination."""
    from replication.studies import open_data

    folder = open_data(data, download=True)
    print(f"Data folder: {folder.root}")
    for pin in pins().values():
        wanting = {file: state for file in pin.files if (state := folder.state(file)) != "present"}
        total = units.size(sum(file.bytes for file in pin.files))
        print(f"{pin.title}: {len(pin.files) - len(wanting)} of {len(pin.files)} files, {total}. {pin.licence}")
        for file, state in wanting.items():
            member = f" (unpack {file.member})" if file.member else ""
            print(f"  {state}: {folder.root / file.saved_as}\n    from {folder.address(file)}{member}")


@app.command()
def fetch(data: options.Data = None, no_download: options.NoDownload = False, cache: options.Cache = None) -> int:
    """Download every pinned file that the data folder lacks. Exits 1 if one can't be had."""
    from replication.studies import open_data

    folder = open_data(data, download=not no_download)
    failures = 0
    for pin in pins().values():
        try:
            folder.obtain(pin)
            print(f"{pin.title}: ready")
        except Unavailable as missing:
            failures += 1
            print(missing)
    return 1 if failures else 0
