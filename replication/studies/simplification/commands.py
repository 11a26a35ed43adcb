"""`replication measure`, `correlate` and `export`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from replication.cli import options
from replication.engine.errors import Unavailable, UsageError

commands = typer.Typer()

LikeTools = Annotated[
    bool,
    typer.Option("--like-tools", help="Give the tools' own values, slips included, to compare with published work."),
]


class SeveralValues(TyperCommand):
    """Reads `--target a b` as `--target a --target b`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        for argument in args:
            if not argument.startswith("-") and spelled_out[-2:-1] in (["--target"], ["--reference"]):
                spelled_out.append(spelled_out[-2])
            spelled_out.append(argument)
        return super().parse_args(ctx, spelled_out)


@commands.command()
def measure(
    file: Annotated[Path, typer.Argument(metavar="FILE-OR-FOLDER", help="A table, or a folder of .txt files.")],
    out: options.Out,
    text: Annotated[str | None, typer.Option(metavar="COL", help="A table's column of texts.")] = None,
    like_tools: LikeTools = False,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    assignments: options.Assignments = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
    jobs: options.Jobs = None,
    dry_run: options.DryRun = False,
) -> None:
    """Add every readability measure to your own English texts."""
    from replication.cli.dry_run import print_preview
    from replication.cli.own_data import print_written
    from replication.resources.workspace import Workspace
    from replication.studies.simplification.own_data import measuring, writing
    from replication.tables.columns import naming
    from replication.tables.publishing import publishing
    from replication.tables.reading import read_folder, read_table

    measurer = measuring.Measurer(assignments or [], Workspace(data, not no_download, cache, jobs=jobs), like_tools)
    with naming(file):
        if file.is_dir():
            table = read_folder(file, encoding=encoding)
            texts, left_out = measuring.texts_of(table, "text", like_tools)
            table = table.index.to_frame()  # a whole essay would not fit a spreadsheet's cell
        elif text:
            table = read_table(file, [text], sheet=sheet, encoding=encoding)
            texts, left_out = measuring.texts_of(table, text, like_tools)
        else:
            raise UsageError(f"{str(file)!r} is not a folder; for a table, name its column of texts with --text")
        if dry_run:
            print_preview(measurer.forecast(texts), {})
            return
        with publishing(out, writing.MEASURE_FILES) as staging:
            writing.write_measures(measurer.beside(table, texts), table.shape[1], left_out, staging)
    print(f"Measured {len(table) - len(left_out):,} of {len(table):,} rows.")
    print_written(left_out, out, writing.MEASURE_FILES)


@commands.command(cls=SeveralValues)
def correlate(
    file: options.File,
    original: Annotated[str, typer.Option(metavar="COL", help="The column of originals.")],
    simplified: Annotated[str, typer.Option(metavar="COL", help="The column of simplifications.")],
    out: options.Out,
    target: Annotated[list[str] | None, typer.Option(metavar="COL...", help="Columns of ratings or scores.")] = None,
    reference: Annotated[
        list[str] | None, typer.Option(metavar="COL...", help="Columns of references, for BLEU and SARI as targets.")
    ] = None,
    method: Annotated[Literal["pearson", "spearman", "kendall"], typer.Option(help="The coefficient.")] = "pearson",
    like_tools: LikeTools = False,
    decimal: options.Decimal = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    assignments: options.Assignments = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
    jobs: options.Jobs = None,
    dry_run: options.DryRun = False,
) -> None:
    """Correlate every measure with the ratings or scores of your own simplifications."""
    from replication.cli.dry_run import print_preview
    from replication.cli.own_data import print_table, print_written
    from replication.resources.workspace import Workspace
    from replication.studies.simplification.own_data import correlating, measuring, writing
    from replication.tables.columns import naming
    from replication.tables.publishing import publishing
    from replication.tables.reading import read_table

    measurer = measuring.Measurer(assignments or [], Workspace(data, not no_download, cache, jobs=jobs), like_tools)
    targets, references = target or [], reference or []
    with naming(file):
        texts = [original, simplified, *references]
        table = read_table(file, texts, numbers=targets, sheet=sheet, encoding=encoding, decimal=decimal)
        pairs = correlating.rated_pairs(table, original, simplified, targets, references, like_tools)
    if dry_run:
        print_preview(measurer.forecast(pairs.distinct), {})
        return
    with publishing(out, writing.CORRELATE_FILES) as staging:
        result = correlating.correlate_pairs(pairs, measurer, method)
        writing.write_correlations(result, file.name, staging)
    print(f"Correlated {len(result.targets):,} of {len(table):,} rows.")
    if len(strongest := result.top_ten.groupby(["target", "mode"], sort=False).head(1)):
        print_table(strongest[["target", "mode", "measure", "r", "n"]])
    else:
        print(result.why_none)
    print_written(result.left_out, out, writing.CORRELATE_FILES)


@commands.command()
def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")],
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
) -> None:
    """Write the simplification study's texts as .txt files for TAALES and TAASSC, and its pairs for LENS."""
    import pandas as pd

    from replication.resources.pins import pins_of
    from replication.resources.workspace import Workspace
    from replication.studies.simplification.data import exchange, steps
    from replication.studies.simplification.study import STUDY
    from replication.tables.publishing import publishing

    folder, pins = Workspace(data, not no_download).data_folder(), pins_of(STUDY)
    try:
        # These settings choose among ratings, and leave the texts alone.
        sentences = steps.sentence_pairs(folder.obtain(pins["simplicity-da"]), "raw", "all")["texts"]
        documents = steps.document_pairs(folder.obtain(pins["d-wikipedia"]), "simplicity-overall")["texts"]
    except Unavailable as missing:
        raise UsageError(str(missing)) from missing
    files = exchange.exported_files(pd.concat([sentences, documents]), documents)
    with publishing(out, list(files)) as staging:
        for name, text in files.items():
            (staging / name).write_text(text, encoding="utf-8")
    print(f"Wrote {len(files) - 1:,} texts and {exchange.PAIRS_FILE} to {out}")
    print("Give TAALES's CSV back with --set simplification.outputs.taales=FILE, and TAASSC's with .taassc=FILE")
