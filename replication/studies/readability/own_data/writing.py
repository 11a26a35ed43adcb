"""The files that `probe` writes."""

from pathlib import Path

from replication.studies.readability.own_data.probing import Probe
from replication.tables.writing import write_csv, write_page

FILES = ("features.csv", "ranking.csv", "scores.csv", "tcav.csv", "left-out.csv", "index.html")


def write(result: Probe, source: str, folder: Path) -> None:
    *names, page = FILES
    tables = result.features, result.ranking, result.scores, result.tcav, result.left_out
    for name, table in zip(names, tables, strict=True):
        write_csv(folder / name, [table])
    concepts = (
        result.tcav.groupby(["concept", "end", "mostly_ties"], sort=False)[["confirmed", "significant"]]
        .sum()
        .reset_index()
    )
    context = {"result": result, "source": source, "concepts": concepts}
    write_page(folder / page, Path(__file__).with_name("probe.html.jinja"), result.left_out, context)
