"""`replication export`."""

from pathlib import Path
from typing import Annotated

import typer

from replication.cli import options


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")],
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
) -> None:
    """Write the simplification study's texts as .txt files for TAALES and TAASSC, and its pairs for LENS."""
    import pandas as pd

    from replication.runtime.errors import Unavailable, UsageError
    from replication.runtime.paths import make_writable_folder
    from replication.simplification import exchange, study
    from replication.studies import open_data

    try:
        sentences, documents = study.texts(open_data(data, download=not no_download))
    except Unavailable as missing:
        raise UsageError(str(missing)) from missing
    count = exchange.write_texts(pd.concat([sentences, documents]), make_writable_folder("output folder", out))
    exchange.write_pairs(documents, out)
    print(f"Wrote {count:,} texts and {exchange.PAIRS_FILE} to {out}")
    print("Give TAALES's CSV back with --set simplification.outputs.taales=FILE, and TAASSC's with .taassc=FILE")
