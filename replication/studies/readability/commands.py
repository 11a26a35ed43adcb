"""`replication probe`."""

from typing import Annotated

import typer

from replication.cli import options

commands = typer.Typer()


@commands.command()
def probe(
    file: options.File,
    text: options.Text,
    label: Annotated[str, typer.Option(metavar="COL", help="The column of levels.")],
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as en, fr or de.")],
    out: options.Out,
    levels: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="The easiest first. Not needed for numbers, grades or CEFR.")
    ] = None,
    split: Annotated[
        str | None, typer.Option(metavar="COL", help="Your own split: a column of train, validation and test.")
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="COL", help="Sentences with the same value stay on one side of the split.")
    ] = None,
    concept: Annotated[
        list[str] | None, typer.Option(metavar="COL", help="A column of numbers to test as a concept. Repeatable.")
    ] = None,
    no_training: Annotated[
        bool, typer.Option("--no-training", help="Probe the --encoder as it is, with its own head.")
    ] = False,
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME", help="A hub name or a folder. Default: a MiniLM for the language.")
    ] = None,
    parser: Annotated[
        str | None, typer.Option(metavar="NAME", help="A spaCy pipeline, or stanza. Default: one that is installed.")
    ] = None,
    profile: Annotated[
        str | None, typer.Option(metavar="NAME", help="quick, paper or a TOML file, in place of the defaults.")
    ] = None,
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
    """Find the features that predict your own readability levels, and test them in an encoder."""
    from replication.cli.dry_run import print_preview
    from replication.cli.own_data import print_table, print_written
    from replication.engine.downloads import postponing_downloads
    from replication.resources.workspace import Workspace
    from replication.studies.readability.own_data import probing, writing
    from replication.studies.readability.own_data.labelled import Columns
    from replication.tables.columns import naming
    from replication.tables.publishing import publishing
    from replication.tables.reading import read_table

    workspace = Workspace(data, not no_download, cache, jobs=jobs)

    def prepare() -> probing.Prepared:
        with naming(file):
            columns = Columns(text, label, split, group, concept or [])
            table = read_table(
                file, columns.of_texts, numbers=columns.concepts, sheet=sheet, encoding=encoding, decimal=decimal
            )
            order = levels.split(",") if levels else ()
            return probing.prepare(
                table, columns, language, order, encoder, not no_training, parser, profile, assignments or [], workspace
            )

    if dry_run:
        with postponing_downloads():
            prepared = prepare()
        print_preview(workspace.forecast(prepared.tasks, prepared.settings), {})
        return
    with publishing(out, writing.FILES) as staging:
        result = probing.carry_out(prepare(), workspace)
        writing.write(result, file.name, staging)
    print_table(result.scores)
    if result.skipped:
        print(f"Skipped as concepts, because too few sentences have a high value: {', '.join(result.skipped)}.")
    confirmed, significant = result.tcav[["confirmed", "significant"]].sum()
    print(f"Of {len(result.tcav):,} TCAV results the calibrated test confirms {confirmed:,}.")
    if result.not_testable:
        print(f"The others are not testable: {result.not_testable}.")
    print(f"The paper's test, which also passes placebos, calls {significant:,} significant.")
    print_written(result.left_out, out, writing.FILES)
