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
    from replication.simplification import exchange, study
    from replication.studies import open_data
    from replication.tables.publishing import publishing

    try:
        sentences, documents = study.texts(open_data(data, download=not no_download))
    except Unavailable as missing:
        raise UsageError(str(missing)) from missing
    files = exchange.exported_files(pd.concat([sentences, documents]), documents)
    with publishing(out, list(files)) as staging:
        for name, text in files.items():
            (staging / name).write_text(text, encoding="utf-8")
    print(f"Wrote {len(files) - 1:,} texts and {exchange.PAIRS_FILE} to {out}")
    print("Give TAALES's CSV back with --set simplification.outputs.taales=FILE, and TAASSC's with .taassc=FILE")
