"""Every table of a report as CSV, and the papers' own as LaTeX."""

import io
import re
from collections.abc import Iterator, Sequence

import pandas as pd

from replication.harness.records import ClaimRecord, Figure, Report, Table
from replication.harness.wording import show
from replication.report.cells import Panel, printed_tables
from replication.report.headlines import column_of_row
from replication.report.papers import Paper, papers
from replication.tables.writing import write_rows

LATEX_SYNTAX = {
    **{mark: f"\\{mark}" for mark in "&%$#{}"},
    **{"_": r"\_\allowbreak{}", "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{"<": "$<$", ">": "$>$", "|": "$|$", "[": "{[}", "*": "{*}"},
}
WIDEST_UNWRAPPED = 32  # characters in a LaTeX column


def as_csv(shown: Table | Figure) -> str:
    if isinstance(shown, Figure):
        return shown.csv
    write_rows(text := io.StringIO(), [pd.DataFrame(shown.rows, columns=shown.columns, dtype=object)])
    return text.getvalue()


def file_name(*words: str) -> str:
    return re.sub(r"[^a-z0-9.]+", "-", " ".join(words).lower())[:120].strip("-.")


def scorecard(paper: Paper) -> Table:
    rows = [[section.title, section.conformance, *section.score.values()] for section in paper.scored]
    outcomes = list(paper.scored[0].score) if rows else []
    return Table(title="Scorecard", columns=["part", "our code conforms", *outcomes], rows=rows)


def rows_of(claims: Sequence[ClaimRecord]) -> Table:
    columns = ["claim", "row", "about", "verdict", "stated", "observed", "reason", "stand-ins"]
    rows = [
        [claim.id, row.name, row.about, row.verdict, row.reported, row.observed, row.reason, len(row.stand_ins)]
        for claim in claims
        for row in claim.rows
    ]
    return Table(title="Rows", columns=columns, rows=rows)


def as_printed(panels: Sequence[Panel]) -> Table:
    others = list(dict.fromkeys(how for panel in panels for how in panel.revisited_by))
    rows = [
        [
            *(panel.printed.title, cell.row.name, cell.row.reported, cell.row.observed),
            f"{cell.row.verdict} (fitted)" if cell.row.not_at_risk else column_of_row(cell.row),
            *map(cell.revisited.get, others),
        ]
        for panel in panels
        for cell in panel.cells
    ]
    columns = ["panel", "variable", "printed", "ours", "verdict", *others]
    return Table(title=panels[0].printed.table, columns=columns, rows=rows)


def ledger(paper: Paper) -> Table:
    rows = [
        [each.place, each.find, " ".join(each.claims), each.uncheckable or each.unchecked]
        for each in paper.outline.sentences
    ]
    return Table(title="Sentences", columns=["place", "words", "claims", "why it has none"], rows=rows)


def files(report: Report) -> dict[str, str]:
    """The contents of tables/, by name."""
    found: dict[str, str] = {}
    for owner, shown, is_the_papers in _tables(report):
        name = stem = file_name(owner, shown.title)
        while f"{name}.csv" in found:
            name = f"{stem}-{len(found)}"
        found[f"{name}.csv"] = as_csv(shown)
        if is_the_papers and isinstance(shown, Table):
            found[f"{name}.tex"] = as_latex(shown)
    return found


def _tables(report: Report) -> Iterator[tuple[str, Table | Figure, bool]]:
    for paper in papers(report):
        own = (scorecard(paper), rows_of(paper.claims), ledger(paper))
        yield from ((paper.study, table, False) for table in own if table.rows)
        yield from ((paper.study, as_printed(panels), True) for panels in printed_tables(paper.claims).values())
        yield from ((paper.study, shown, True) for part in paper.results for shown in part.shown)
        yield from ((claim.id, shown, False) for claim in paper.claims for shown in claim.attachments)


def as_latex(table: Table) -> str:
    """A whole document, which needs only LaTeX's standard packages."""

    def escaped(value: object) -> str:
        text = "".join(LATEX_SYNTAX.get(letter, letter) for letter in " ".join(show(value).split()))
        return f"${text}$" if isinstance(value, int | float) and text.startswith("-") else text

    def line(values: Sequence[object]) -> str:
        return " & ".join(map(escaped, values)) + r" \\"

    def alignment(values: Sequence[object]) -> str:
        if all(value is None or isinstance(value, int | float) for value in values):
            return "r"
        return "l" if max(len(show(value)) for value in values) <= WIDEST_UNWRAPPED else "p{7cm}"

    columns = "".join(alignment([row[at] for row in table.rows]) for at in range(len(table.columns)))
    return "\n".join(
        [
            r"\documentclass{article}",
            r"\usepackage{longtable}",
            r"\usepackage[landscape,margin=15mm]{geometry}",
            r"\begin{document}",
            r"\small",
            rf"\begin{{longtable}}{{{columns}}}",
            rf"\caption{{{escaped(table.title)}}} \\ \hline",
            rf"{line(table.columns)} \hline \endhead",
            *map(line, table.rows),
            r"\hline",
            r"\end{longtable}",
            "\\end{document}\n",
        ]
    )
