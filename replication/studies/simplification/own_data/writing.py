"""The files that `measure` and `correlate` write."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd

from replication.studies.simplification.measures.glossary import meaning_of
from replication.studies.simplification.own_data.correlating import SIGNIFICANCE, Correlations
from replication.tables.writing import LEFT_OUT_COLUMNS, write_columns, write_csv, write_page

MEASURE_FILES = ("measures.csv", "left-out.csv", "columns.csv")
CORRELATE_FILES = ("correlations.csv", "top-ten.csv", "targets.csv", "left-out.csv", "columns.csv", "index.html")

COEFFICIENT_COLUMNS = {
    "measure": "The measure. The rows of this table without a file say what each one means.",
    "mode": "simp is the measure of the simplification, and delta is {delta}.",
    "target": "The rating or metric",
    "r": "{coefficient}. Empty if either side is constant or n is under 3.",
    "p": "Two-sided, allowing for shared originals. Empty unless the measure is defined for ten originals and on half "
    "of the rows that have the target.",
    "n": "The rows on which both the measure and the target are defined",
    "corrected_p": "p after Benjamini and Hochberg's correction, over the tested measures of this mode and target",
    "low": "The lower end of a 95% interval that allows for shared originals",
    "high": "Its upper end",
    "tool": "The tool whose name the measure has",
    "plain_p": "The textbook p, which takes the rows as independent",
}
METRICS = {
    "BLEU": "BLEU against the references, from 0 to 100, with case kept and no smoothing",
    "SARI": "SARI from 0 to 100, as Simplicity-DA has it. Adding, keeping or deleting scores 0 at an n-gram length "
    "where there is nothing to add, keep or delete, so a short output can equal its reference and score under 100.",
}


def write_measures(chunks: Iterable[pd.DataFrame], own_columns: int, left_out: pd.DataFrame, folder: Path) -> None:
    """Each chunk has the user's own columns first."""
    header: list[str] = []

    def noting_the_header() -> Iterator[pd.DataFrame]:
        for chunk in chunks:
            header[:] = chunk.columns
            yield chunk

    write_csv(folder / "measures.csv", noting_the_header())
    write_csv(folder / "left-out.csv", [left_out])
    meanings = {name: "Yours" if at < own_columns else meaning_of(name) for at, name in enumerate(header)}
    write_columns(folder, {"measures.csv": meanings, "left-out.csv": LEFT_OUT_COLUMNS})


def write_correlations(result: Correlations, source: str, folder: Path) -> None:
    from replication.studies.simplification.own_data import plots

    targets = result.targets.reset_index(allow_duplicates=True)
    tables = result.coefficients, result.top_ten, targets, result.left_out
    for name, table in zip(CORRELATE_FILES, tables, strict=False):
        write_csv(folder / name, [table])
    words = {"coefficient": plots.COEFFICIENTS[result.method], "delta": result.delta.replace("-", " minus ")}
    coefficients = {name: meaning.format_map(words) for name, meaning in COEFFICIENT_COLUMNS.items()}
    of_targets = {name: METRICS.get(name.removesuffix(" (computed)"), "Yours") for name in result.targets.columns}
    meanings = {
        "correlations.csv": coefficients,
        "top-ten.csv": coefficients,
        "targets.csv": {"row": LEFT_OUT_COLUMNS["row"]} | of_targets,
        "left-out.csv": LEFT_OUT_COLUMNS,
        "": {name: meaning_of(name) for name in result.values["simp"].columns},
    }
    write_columns(folder, meanings)
    panels = []
    for target in result.targets.columns:
        for mode in result.values:
            top = result.top_ten[(result.top_ten["target"] == target) & (result.top_ten["mode"] == mode)]
            panels.append((target, mode, top, plots.panel(result, top) if len(top) else None))
    context = {"result": result, "source": source, "panels": panels, "significance": SIGNIFICANCE, **words}
    write_page(folder / "index.html", Path(__file__).with_name("correlate.html.jinja"), result.left_out, context)
