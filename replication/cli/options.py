"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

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

Assignments = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")]
Studies = Annotated[
    list[Path] | None, typer.Option("--study", metavar="PATH", help="The folder of a study that is not installed.")
]
Jobs = Annotated[
    int | None, typer.Option("--jobs", metavar="N", min=1, help="Worker processes. Default: what the machine holds.")
]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Only list what would be computed, reused and blocked, with a rough time.")
]

# For a command that turns a user's table into a folder.
File = Annotated[Path, typer.Argument(metavar="FILE", help="A table as CSV, TSV, XLSX or JSON Lines.")]
Text = Annotated[str, typer.Option(metavar="COL", help="The column of texts.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")]
Decimal = Annotated[Literal[".", ","] | None, typer.Option(help="The decimal mark, if it is ambiguous.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="Default: the one sheet that has the columns.")]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="For a file that is not UTF-8 or UTF-16, such as cp1252.")
]

LATEST = Path("reports/latest")
SELECTED = Path("reports/selected")
