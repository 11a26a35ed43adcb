"""A split that someone else made: a part's name for each sentence."""

from pathlib import Path

import numpy as np
import pandas as pd

from replication.studies.readability.data.repeats import bare
from replication.tables.columns import BadTable, bad_cell, column, naming, quoted
from replication.tables.reading import read_table
from replication.tables.texts import cleaned, folded

PARTS = ("train", "validation", "test")
SPELLINGS = {"training": "train", "testing": "test"} | dict.fromkeys(["dev", "val", "valid"], "validation")


def named_parts(cells: pd.Series) -> pd.Series:
    parts = cells.map(folded).replace(SPELLINGS)
    for row, cell in cells[~parts.isin(PARTS).to_numpy()].items():
        raise bad_cell(row, cells.name, f"{quoted(cell)} is not train, validation (or dev) or test")
    return parts


def read_split(path: Path, texts: pd.Series) -> dict[str, np.ndarray]:
    """The positions of each part's texts. The file has each row of the corpus once, in any order."""
    with naming(path, has_options=False):
        table = read_table(path, ["sentence", "split"])
        listed, wanted = _keys(sentences := column(table, "sentence")), _keys(texts)
        for row in table.index[~listed.isin(wanted)]:
            raise bad_cell(row, sentences.name, "the corpus does not have this sentence, or not so often")
        if len(listed) < len(wanted):
            raise BadTable(f"it lacks {len(wanted) - len(listed):,} of the corpus's {len(wanted):,} sentences")
        parts = named_parts(column(table, "split")).set_axis(listed).loc[wanted].to_numpy()
        for part in (part for part in PARTS if part not in parts):
            raise BadTable(f"no sentence is in the part {part!r}")
    return {part: np.flatnonzero(parts == part) for part in PARTS}


def _keys(texts: pd.Series) -> pd.MultiIndex:
    """Copies of a sentence are numbered in their order."""
    plain = texts.map(cleaned).map(bare)
    return pd.MultiIndex.from_arrays([plain, plain.groupby(plain).cumcount()])
