"""Every measure of the simplification study, for any English texts."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from replication.engine.forecast import Forecast
from replication.engine.graph import Graph
from replication.engine.profiles import load_profile
from replication.engine.tasks import Task
from replication.resources.workspace import Workspace
from replication.studies.simplification.data.corpora import name_of
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.study import STUDY
from replication.tables import cells
from replication.tables.columns import BadTable, column
from replication.tables.omissions import Omissions
from replication.tables.texts import folded

# A chunk ends at either. They bound the memory, and chunks are measured side by side.
CHUNK_TEXTS = 5_000
CHUNK_CHARACTERS = 1_000_000


def measure(
    table: pd.DataFrame, text: str, *, settings: Sequence[str] = (), workspace: Workspace | None = None
) -> pd.DataFrame:
    """The table with a column added for each measure, which is NaN where it is undefined or the row has no text."""
    texts, _ = texts_of(table, text)
    return pd.concat(Measurer(settings, workspace or Workspace()).beside(table, texts))


def texts_of(table: pd.DataFrame, text: str) -> tuple[list[str], pd.DataFrame]:
    """A text for each row, and the rows that are left out."""
    texts = cells.texts(column(table, text))
    if not any(texts):
        raise BadTable(f"the column {text!r} has no text")
    omissions = Omissions(table)
    omissions.note(f"no text in {text!r}", (not each for each in texts))
    return texts, omissions.table()


class Measurer:
    """The study's steps, with a user's texts in place of a dataset's, a chunk at a time."""

    def __init__(self, assignments: Sequence[str], workspace: Workspace) -> None:
        self.settings = load_profile("own", assignments).settings
        self._workspace, self._data = workspace, workspace.data_folder(allow_small=False)

    def forecast(self, texts: Sequence[str]) -> dict[Task, Forecast]:
        tasks = [task for rows in _chunks(texts) for task in self._tasks(texts[rows])]
        return self._workspace.forecast(tasks, self.settings)

    def measured(self, texts: Sequence[str]) -> Iterator[tuple[slice, pd.DataFrame]]:
        """Each chunk's positions and its measures, as TOOL:measure, with a row for each text under its name."""
        chunks = [(rows, self._tasks(texts[rows])) for rows in _chunks(texts)]
        built = self._workspace.build([task for _, tasks in chunks for task in tasks], self.settings)
        for rows, tasks in chunks:
            tools = (family.tool for family in FAMILIES.values())
            tables = [built[task]["table"].add_prefix(f"{tool}:") for task, tool in zip(tasks, tools, strict=True)]
            values = pd.concat(tables, axis=1).drop(index=name_of(""), errors="ignore")
            yield rows, values.reindex(list(map(name_of, texts[rows])))

    def beside(self, table: pd.DataFrame, texts: Sequence[str]) -> Iterator[pd.DataFrame]:
        """The table's rows with their measures, a chunk at a time."""
        for rows, values in self.measured(texts):
            own = table.iloc[rows]
            yield pd.concat([own, values.set_axis(own.index).set_axis(plain_names(values, own), axis=1)], axis=1)

    def _tasks(self, texts: Sequence[str]) -> list[Task]:
        given = {"pairs": {"distinct": {name_of(text): text for text in texts}}}
        graph = Graph(STUDY, self.settings, self._data, given)
        return [graph.task(family, {"dataset": "yours"}) for family in FAMILIES]


def plain_names(values: pd.DataFrame, beside: pd.DataFrame | None = None) -> list[str]:
    """A measure keeps its tool's prefix only if another measure, or a column of the user's, has its name."""
    own = [] if beside is None else list(map(folded, beside.columns))
    bare = {name: name.partition(":")[2] for name in values.columns}
    uses = Counter([*own, *map(folded, bare.values())])
    if taken := [name for name in bare if folded(name) in own]:
        raise BadTable(f"the column {taken[0]!r} has the name of a measure; remove the measures of an earlier run")
    return [short if uses[folded(short)] == 1 else name for name, short in bare.items()]


def _chunks(texts: Sequence[str]) -> Iterator[slice]:
    start = characters = 0
    for stop, text in enumerate(texts, start=1):
        characters += len(text)
        if stop - start == CHUNK_TEXTS or characters >= CHUNK_CHARACTERS or stop == len(texts):
            yield slice(start, stop)
            start, characters = stop, 0
