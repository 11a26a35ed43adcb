"""The files that `measure` and `correlate` write."""

from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from replication.studies.simplification.own_data.correlating import SIGNIFICANCE, Correlations
from replication.tables.writing import write_csv, write_page

MEASURE_FILES = ("measures.csv", "left-out.csv")
CORRELATE_FILES = ("correlations.csv", "top-ten.csv", "targets.csv", "left-out.csv", "index.html")


def write_measures(chunks: Iterable[pd.DataFrame], left_out: pd.DataFrame, folder: Path) -> None:
    for name, tables in zip(MEASURE_FILES, (chunks, [left_out]), strict=True):
        write_csv(folder / name, tables)


def write_correlations(result: Correlations, source: str, folder: Path) -> None:
    from replication.studies.simplification.own_data import plots

    *names, page = CORRELATE_FILES
    tables = result.coefficients, result.top_ten, result.targets.reset_index(allow_duplicates=True), result.left_out
    for name, table in zip(names, tables, strict=True):
        write_csv(folder / name, [table])
    panels = []
    for target in result.targets.columns:
        for mode in result.values:
            top = result.top_ten[(result.top_ten["target"] == target) & (result.top_ten["mode"] == mode)]
            panels.append((target, mode, top, plots.panel(result, top) if len(top) else None))
    context = {"result": result, "source": source, "panels": panels, "significance": SIGNIFICANCE}
    write_page(folder / page, Path(__file__).with_name("correlate.html.jinja"), result.left_out, context)
