"""Results as CSV files and a page, in which a user's text stays text."""

import math
from collections.abc import Iterable
from pathlib import Path

import jinja2
import pandas as pd

from replication.userdata import cells, correlating
from replication.userdata.correlating import Correlations
from replication.userdata.omissions import described
from replication.userdata.probing import Probe
from replication.userdata.texts import as_text

PAGE, LEFT_OUT = "index.html", "left-out.csv"
MEASURE_FILES = ("measures.csv", LEFT_OUT)
CORRELATE_FILES = ("correlations.csv", "top-ten.csv", "targets.csv", LEFT_OUT, PAGE)
PROBE_FILES = ("features.csv", "ranking.csv", "scores.csv", "tcav.csv", LEFT_OUT, PAGE)
FORMULA_STARTS = ("=", "+", "-", "@")


def write_measures(chunks: Iterable[pd.DataFrame], left_out: pd.DataFrame, folder: Path) -> None:
    for name, tables in zip(MEASURE_FILES, (chunks, [left_out]), strict=True):
        _write_csv(tables, folder / name)


def write_correlations(result: Correlations, source: str, folder: Path) -> None:
    from replication.userdata import plots

    tables = result.coefficients, result.top_ten, result.targets.reset_index(allow_duplicates=True), result.left_out
    panels = []
    for target in result.targets.columns:
        for mode in result.values:
            top = result.top_ten[(result.top_ten["target"] == target) & (result.top_ten["mode"] == mode)]
            panels.append((target, mode, top, plots.panel(result, top) if len(top) else None))
    page = _page("correlate", result, source, panels=panels, significance=correlating.SIGNIFICANCE)
    _write_all(CORRELATE_FILES, tables, page, folder)


def write_probe(result: Probe, source: str, folder: Path) -> None:
    tables = result.features, result.ranking, result.scores, result.tcav, result.left_out
    concepts = result.tcav.groupby(["concept", "end"], sort=False)[["confirmed", "significant"]].sum().reset_index()
    _write_all(PROBE_FILES, tables, _page("probe", result, source, concepts=concepts), folder)


def _write_all(names: Iterable[str], tables: Iterable[pd.DataFrame], page: str, folder: Path) -> None:
    for name, table in zip((name for name in names if name != PAGE), tables, strict=True):
        _write_csv([table], folder / name)
    (folder / PAGE).write_text(page, encoding="utf-8", errors="replace")


def _page(template: str, result: Correlations | Probe, source: str, **context: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    environment.filters["cell"] = _rounded
    page = environment.get_template(f"{template}.html.jinja")
    return page.render(result=result, source=source, left_out=list(described(result.left_out)), **context)


def _rounded(cell: object) -> str:
    return f"{cell:.3g}" if isinstance(cell, float) and not math.isnan(cell) else as_text(cell)


def _write_csv(chunks: Iterable[pd.DataFrame], path: Path) -> None:
    with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        for number, chunk in enumerate(chunks):
            safe = chunk.set_axis(list(map(_inert, chunk.columns)), axis=1)
            for at, dtype in enumerate(safe.dtypes):
                if not pd.api.types.is_numeric_dtype(dtype):
                    safe.isetitem(at, pd.array(list(map(_inert, safe.iloc[:, at])), object))
            safe.to_csv(file, header=number == 0, index=False, lineterminator="\n")


def _inert(cell: object) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = as_text(cell).replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) and cells.number(text) is None else text
