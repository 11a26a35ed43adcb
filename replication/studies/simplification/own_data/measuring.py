"""Every measure of the simplification study, for any English texts."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from replication.engine.forecast import Forecast
from replication.engine.graph import Graph
from replication.engine.profiles import load_profile
from replication.engine.tasks import Task
from replication.language.identification import is_foreign
from replication.resources.workspace import Workspace
from replication.studies.simplification.data.corpora import name_of
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.own_data import steps
from replication.studies.simplification.study import STUDY
from replication.tables import cells
from replication.tables.columns import BadTable, column
from replication.tables.omissions import Omissions
from replication.tables.texts import as_text, folded

# A chunk ends at either. They bound the memory, and chunks are measured side by side.
CHUNK_TEXTS = 5_000
CHUNK_CHARACTERS = 1_000_000


def measure(
    table: pd.DataFrame,
    text: str,
    *,
    like_tools: bool = False,
    settings: Sequence[str] = (),
    workspace: Workspace | None = None,
) -> pd.DataFrame:
    """The table with a column added for each measure. It is NaN where undefined, or the row has no English text."""
    texts, _ = texts_of(table, text, like_tools)
    return pd.concat(Measurer(settings, workspace or Workspace(), like_tools).beside(table, texts))


def texts_of(table: pd.DataFrame, text: str, like_tools: bool) -> tuple[list[str], pd.DataFrame]:
    """A text for each row, and the rows that are left out."""
    omissions = Omissions(table)
    texts = english_texts(table, text, like_tools, omissions)
    if not any(texts):
        raise BadTable(f"the column {text!r} has no English text")
    return texts, omissions.table()


def english_texts(table: pd.DataFrame, name: str, like_tools: bool, omissions: Omissions) -> list[str]:
    """Empty for a row that is left out. The tools read a text as it was typed, curly quotes and all."""
    texts = cells.texts(own := column(table, name))
    foreign = set(filter(is_foreign, set(texts)))
    omissions.note(f"no text in {name!r}", (not text for text in texts))
    omissions.note(f"a text in {name!r} that is not English", (text in foreign for text in texts))
    read = map(as_text, own) if like_tools else texts
    return [each if text and text not in foreign else "" for text, each in zip(texts, read, strict=True)]


class Measurer:
    """The study's steps, with a user's texts in place of a dataset's, a chunk at a time."""

    def __init__(self, assignments: Sequence[str], workspace: Workspace, like_tools: bool) -> None:
        self.settings = load_profile("paper" if like_tools else "own", assignments).settings
        self._instead = [] if like_tools else [steps.parses, steps.words, steps.syntax, steps.formulas]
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
        graph = Graph(STUDY, self.settings, self._data, given, self._instead)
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
