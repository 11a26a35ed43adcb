"""Every measure of the simplification study, for any English texts."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from replication.runtime.progress import say
from replication.runtime.tasks import Settings
from replication.runtime.wiring import Wiring
from replication.simplification.corpora import name_of
from replication.simplification.families import FAMILIES
from replication.simplification.study import wire_measures
from replication.userdata import builders, cells
from replication.userdata.building import Workspace, build, given, load_settings
from replication.userdata.columns import BadTable, column
from replication.userdata.omissions import Omissions
from replication.userdata.texts import folded

# A chunk ends at either. They bound the memory, and each chunk reads the word lists again.
CHUNK_TEXTS = 20_000
CHUNK_CHARACTERS = 2_500_000


def measure(
    table: pd.DataFrame, text: str, *, settings: Sequence[str] = (), workspace: Workspace | None = None
) -> pd.DataFrame:
    """The table with a column added for each measure, which is NaN where it is undefined or the row has no text."""
    chunks, _ = measure_in_chunks(table, text, settings, workspace or Workspace())
    return pd.concat(chunks)


def measure_in_chunks(
    table: pd.DataFrame, text: str, settings: Sequence[str], workspace: Workspace
) -> tuple[Iterator[pd.DataFrame], pd.DataFrame]:
    """The rows of `measure` a chunk at a time, and those that are left out. Bad input is refused at once."""
    texts = cells.texts(column(table, text))
    if not any(texts):
        raise BadTable(f"the column {text!r} has no text")
    omissions = Omissions(table)
    omissions.note(f"no text in {text!r}", (not each for each in texts))
    loaded = load_settings(settings)

    def chunks() -> Iterator[pd.DataFrame]:
        for rows, values in measured(texts, loaded, workspace):
            own = table.iloc[rows]
            yield pd.concat([own, values.set_axis(own.index).set_axis(plain_names(values, own), axis=1)], axis=1)

    return chunks(), omissions.table()


def measured(texts: Sequence[str], settings: Settings, workspace: Workspace) -> Iterator[tuple[slice, pd.DataFrame]]:
    """Each chunk's positions and its measures, as TOOL:measure, with a row for each text under its name."""
    data, store = workspace.data_folder(), workspace.store()
    chunks = list(_chunks(texts))
    for rows in chunks:
        if len(chunks) > 1:
            say(f"Texts {rows.start + 1:,} to {rows.stop:,} of {len(texts):,}")
        names = list(map(name_of, texts[rows]))
        distinct = pd.DataFrame({"text": texts[rows]}, index=names).drop_duplicates()
        wiring = Wiring("simplification", settings)
        wiring.add(builders.pairs, resources={"table": given(distinct)})
        # No made-up list may stand in here, as one does for the method claims.
        wire_measures(wiring, data.finder)
        built = build(wiring.tasks, store)
        tables = [built[name]["table"].add_prefix(f"{family.tool}:") for name, family in FAMILIES.items()]
        yield rows, pd.concat(tables, axis=1).drop(index=name_of(""), errors="ignore").reindex(names)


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
