"""A table of labelled sentences as a corpus for the readability study, or why it can't be one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from replication.engine.tasks import Settings
from replication.studies.readability.data import splitting
from replication.studies.readability.data.given_split import PARTS, named_parts
from replication.studies.readability.data.repeats import bare
from replication.studies.readability.own_data import splits
from replication.studies.readability.own_data.levels import NO_LABEL, ordered
from replication.tables import cells
from replication.tables.columns import BadTable, bad_cell, check_roles_differ, check_size, column, listed, quoted
from replication.tables.omissions import Omissions

MOST_SENTENCES = 100_000


@dataclass(frozen=True)
class Columns:
    text: str
    label: str
    split: str | None = None
    group: str | None = None
    concepts: Sequence[str] = ()

    @property
    def of_texts(self) -> list[str]:
        return [name for name in (self.text, self.label, self.split, self.group) if name]


@dataclass(frozen=True)
class Corpus:
    sentences: pd.DataFrame  # text, level
    levels: list[str]
    left_out: pd.DataFrame
    rows: pd.Index  # each sentence's, in the user's table
    parts: np.ndarray  # each sentence's part of the split
    concepts: pd.DataFrame  # the user's own, for the training sentences

    @property
    def split(self) -> dict[str, pd.DataFrame]:
        return {part: self.sentences[self.parts == part] for part in PARTS}


def as_corpus(table: pd.DataFrame, columns: Columns, order: Sequence[object], settings: Settings) -> Corpus:
    check_size(table, MOST_SENTENCES)
    check_roles_differ(table, [*columns.of_texts, *columns.concepts])
    text, label, omissions = columns.text, columns.label, Omissions(table)
    # LFTK would count a line break as a word.
    rows = pd.DataFrame({"text": [each.replace("\n", " ") for each in cells.texts(column(table, text))]})
    has_text = rows["text"] != ""
    omissions.note(f"no text in {text!r}", ~has_text)
    places, levels = ordered(column(table, label)[has_text.to_numpy()], order)
    rows["level"] = pd.Series(places, rows.index[has_text], dtype=int).reindex(rows.index, fill_value=NO_LABEL)
    omissions.note(f"no label in {label!r}", has_text & (rows["level"] == NO_LABEL))

    # A sentence in both the training and the test split would flatter every score.
    labelled = rows[rows["level"] != NO_LABEL]
    same_text = labelled["level"].groupby(labelled["text"].map(bare))
    disputed = same_text.transform("nunique") > 1
    repeated = (same_text.cumcount() > 0) & ~disputed
    omissions.note("a text that also has another label", disputed.reindex(rows.index, fill_value=False))
    omissions.note("the text and label of an earlier row", repeated.reindex(rows.index, fill_value=False))
    kept = labelled[~disputed & ~repeated]

    if len(levels) < 2:
        raise BadTable(f"at least two levels are needed, and the texts have {listed(levels) or 'none'} in {label!r}")
    own, sentences = table.iloc[kept.index], kept.reset_index(drop=True)
    if not columns.split:
        _check_enough(sentences["level"].set_axis(own.index), levels, label, settings)
    parts = _parts(own, sentences["level"].to_numpy(), columns, settings)
    _check_parts(sentences["level"], parts, levels, settings)
    concepts = pd.DataFrame({name: _concept(column(own[parts == "train"], name)) for name in columns.concepts})
    return Corpus(sentences, levels, omissions.table(), own.index, parts, concepts)


def _parts(table: pd.DataFrame, levels: np.ndarray, columns: Columns, settings: Settings) -> np.ndarray:
    shares = {part: settings[f"readability.split.{part}"].value for part in ("validation", "test")}
    seed, parts = settings["seed"].value, np.full(len(table), "train", dtype=object)
    if not (columns.split or columns.group):
        for part, rows in splitting.split(levels, shares["validation"], shares["test"], seed).items():
            parts[rows] = part
        return parts
    groups = splits.group_numbers(column(table, columns.group)) if columns.group else np.arange(len(table))
    if columns.split:
        named = named_parts(column(table, columns.split))
        if columns.group:
            splits.check_groups_are_whole(named, column(table, columns.group))
        parts = named.to_numpy(object, copy=True)
        shares = {} if "validation" in parts else {"validation": shares["validation"] / (1 - shares["test"])}
    if shares:
        free = parts == "train"
        parts[free] = splits.drawn_parts(levels[free], groups[free], shares, seed)
    return parts


def _concept(values: pd.Series) -> list[float]:
    numbers = cells.numbers(values)
    for row in values.index[np.isnan(numbers)]:
        raise bad_cell(row, values.name, "a concept needs a number for each training sentence")
    return numbers


def _check_enough(places: pd.Series, levels: Sequence[str], label: str, settings: Settings) -> None:
    validation, test, folds = (
        settings[f"readability.{key}"].value for key in ("split.validation", "split.test", "classifiers.folds")
    )
    # One more than the folds, since the split rounds.
    needed = math.ceil(max((folds + 1) / (1 - validation - test), 1 / validation, 1 / test))
    for place, level in enumerate(levels):
        if len(rows := places.index[places == place]) < needed:
            first = f", the first in row {rows[0]}" if len(rows) else ""
            raise BadTable(
                f"column {label!r}: the level {quoted(level)} has too few distinct sentences ({len(rows)}{first}); "
                f"the split with {folds} folds needs {needed}. Merge it with a neighbour, or lower "
                "readability.classifiers.folds with --set"
            )


def _check_parts(places: pd.Series, parts: np.ndarray, levels: Sequence[str], settings: Settings) -> None:
    folds, set_size = (settings[f"readability.{key}"].value for key in ("classifiers.folds", "tcav.set_size"))
    for part, needed in {"train": folds, "test": 1}.items():
        for place, level in enumerate(levels):
            if (count := ((places == place) & (parts == part)).sum()) < needed:
                raise BadTable(
                    f"the split's {part} part has {count} distinct sentences of the level {quoted(level)}, and needs "
                    f"{needed}; merge it with a neighbour, or split otherwise"
                )
    if places[parts == "validation"].nunique() < 2:
        raise BadTable("the split's validation part needs two levels, to choose an epoch on; split otherwise")
    if (pool := (parts == "train").sum()) <= 2 * set_size:
        raise BadTable(
            f"{len(parts)} distinct sentences leave a pool of {pool} after the split, and concept and random "
            f"sets of {set_size} need {2 * set_size + 1}; add sentences, or lower readability.tcav.set_size with --set"
        )
