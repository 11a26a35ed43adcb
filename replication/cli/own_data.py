"""`replication measure`, `correlate` and `probe`."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from replication.cli import options
from replication.runtime.errors import UsageError

if TYPE_CHECKING:
    import pandas as pd

File = Annotated[Path, typer.Argument(metavar="FILE", help="A table as CSV, TSV, XLSX or JSON Lines.")]
Text = Annotated[str, typer.Option(metavar="COL", help="The column of texts.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write.")]
Sheet = Annotated[str | None, typer.Option(metavar="NAME", help="Default: the one sheet that has the columns.")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="Default: UTF-8, UTF-16 or Windows-1252.")]
Assignments = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change a setting.")]


class SeveralValues(TyperCommand):
    """Reads `--target a b` as `--target a --target b`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        for argument in args:
            if not argument.startswith("-") and spelled_out[-2:-1] in (["--target"], ["--reference"]):
                spelled_out.append(spelled_out[-2])
            spelled_out.append(argument)
        return super().parse_args(ctx, spelled_out)


def measure(
    file: File,
    text: Text,
    out: Out,
    sheet: Sheet = None,
    encoding: Encoding = None,
    assignments: Assignments = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
) -> None:
    """Add every readability measure to your own table of English texts."""
    from replication import userdata
    from replication.userdata import measuring, writing

    with _from_file_to_folder(file, out, writing.MEASURE_FILES) as staging:
        table = userdata.read_table(file, [text], sheet=sheet, encoding=encoding)
        workspace = userdata.Workspace(data, not no_download, cache)
        chunks, left_out = measuring.measure_in_chunks(table, text, assignments or [], workspace)
        writing.write_measures(chunks, left_out, staging)
    print(f"Measured {len(table) - len(left_out):,} of {len(table):,} rows.")
    _finish(left_out, out, writing.MEASURE_FILES)


def correlate(
    file: File,
    original: Annotated[str, typer.Option(metavar="COL", help="The column of originals.")],
    simplified: Annotated[str, typer.Option(metavar="COL", help="The column of simplifications.")],
    out: Out,
    target: Annotated[list[str] | None, typer.Option(metavar="COL...", help="Columns of ratings or scores.")] = None,
    reference: Annotated[
        list[str] | None, typer.Option(metavar="COL...", help="Columns of references, for BLEU and SARI as targets.")
    ] = None,
    decimal: Annotated[Literal[".", ","] | None, typer.Option(help="The decimal mark, if it is ambiguous.")] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    assignments: Assignments = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
) -> None:
    """Correlate every measure with the ratings or scores of your own simplifications."""
    from replication import userdata
    from replication.userdata import writing

    targets, references = target or [], reference or []
    with _from_file_to_folder(file, out, writing.CORRELATE_FILES) as staging:
        texts = [original, simplified, *references]
        table = userdata.read_table(file, texts, numbers=targets, sheet=sheet, encoding=encoding, decimal=decimal)
        result = userdata.correlate(
            table,
            original,
            simplified,
            targets,
            references=references,
            settings=assignments or [],
            workspace=userdata.Workspace(data, not no_download, cache),
        )
        writing.write_correlations(result, file.name, staging)
    print(f"Correlated {len(result.targets):,} of {len(table):,} rows.")
    strongest = result.top_ten.groupby(["target", "mode"], sort=False).head(1)[["target", "mode", "measure", "r", "n"]]
    print(_shown(strongest) if len(strongest) else "No measure is significant after correction.")
    _finish(result.left_out, out, writing.CORRELATE_FILES)


def probe(
    file: File,
    text: Text,
    label: Annotated[str, typer.Option(metavar="COL", help="The column of levels.")],
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as en, fr or de.")],
    out: Out,
    levels: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="The easiest first. Not needed for numbers, grades or CEFR.")
    ] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME", help="A hub name or a folder. Default: a MiniLM for the language.")
    ] = None,
    parser: Annotated[
        str | None, typer.Option(metavar="NAME", help="A spaCy pipeline, or stanza. Default: one that is installed.")
    ] = None,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="quick, paper or a TOML file, in place of the defaults.")
    ] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    assignments: Assignments = None,
    data: options.Data = None,
    no_download: options.NoDownload = False,
    cache: options.Cache = None,
) -> None:
    """Find the features that predict your own readability levels, and test them in an encoder."""
    from replication import userdata
    from replication.userdata import writing

    with _from_file_to_folder(file, out, writing.PROBE_FILES) as staging:
        result = userdata.probe(
            userdata.read_table(file, [text, label], sheet=sheet, encoding=encoding),
            text,
            label,
            language,
            levels=levels.split(",") if levels else (),
            encoder=encoder,
            parser=parser,
            profile=profile,
            settings=assignments or [],
            workspace=userdata.Workspace(data, not no_download, cache),
        )
        writing.write_probe(result, file.name, staging)
    print(_shown(result.scores))
    confirmed, significant = result.tcav[["confirmed", "significant"]].sum()
    print(f"Of {len(result.tcav):,} TCAV results the calibrated test confirms {confirmed:,}.")
    print(f"The paper's test, which also passes placebos, calls {significant:,} significant.")
    _finish(result.left_out, out, writing.PROBE_FILES)


@contextlib.contextmanager
def _from_file_to_folder(file: Path, out: Path, names: Sequence[str]) -> Iterator[Path]:
    from replication.tables.publishing import publishing
    from replication.userdata.columns import BadTable

    try:
        with publishing(out, names) as staging:
            yield staging
    except BadTable as error:
        raise UsageError(f"{str(file)!r}: {error}") from error


def _shown(table: "pd.DataFrame") -> str:
    return table.to_string(index=False, float_format="{:.3f}".format)


def _finish(left_out: "pd.DataFrame", out: Path, names: Sequence[str]) -> None:
    from replication.userdata.omissions import described

    for line in described(left_out):
        print(line)
    print(f"Wrote {', '.join(names)} to {out}")
