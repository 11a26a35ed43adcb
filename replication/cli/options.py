"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Ids = Annotated[list[str] | None, typer.Argument(metavar="[ID-OR-PREFIX]...", help="Default: every claim.")]
Data = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="The data folder. Default: REPLICATION_DATA, else your user folder."),
]
Cache = Annotated[
    Path | None,
    typer.Option(
        "--cache",
        metavar="DIR",
        help="The artifact cache. Default: REPLICATION_CACHE, else your user folder.",
    ),
]
NoDownload = Annotated[
    bool,
    typer.Option("--no-download", help="Download no data. The model hub has its own switch, HF_HUB_OFFLINE."),
]

LATEST = Path("reports/latest")
SELECTED = Path("reports/selected")
