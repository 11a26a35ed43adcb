"""A table of labelled sentences as a corpus for the readability study, or why it can't be one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from replication.engine.tasks import Settings
from replication.studies.readability.data.repeats import bare
from replication.studies.readability.own_data.levels import NO_LABEL, ordered
from replication.tables import cells
from replication.tables.columns import BadTable, check_roles_differ, check_size, column, listed, quoted
from replication.tables.omissions import Omissions

MOST_SENTENCES = 100_000


@dataclass(frozen=True)
class Corpus:
    sentences: pd.DataFrame  # text, level
    levels: list[str]
    left_out: pd.DataFrame


def as_corpus(table: pd.DataFrame, text: str, label: str, order: Sequence[object], settings: Settings) -> Corpus:
    check_size(table, MOST_SENTENCES)
    check_roles_differ(table, [text, label])
    omissions = Omissions(table)
    # LFTK would count a line break as a word.
    rows = pd.DataFrame({"text": [each.replace("\n", " ") for each in cells.texts(column(table, text))]})
    has_text = rows["text"] != ""
    omissions.note(f"no text in {text!r}", ~has_text)
    places, levels = ordered(column(table, label)[has_text.to_numpy()], order)
    rows["level"] = pd.Series(places, rows.index[has_text], dtype=int).reindex(rows.index, fill_value=NO_LABEL)
    omissions.note(f"no label in {label!r}", has_text & (rows["level"] == NO_LABEL))
    rows["row"] = list(table.index)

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
    _check_enough(kept, levels, label, settings)
    return Corpus(kept[["text", "level"]].reset_index(drop=True), levels, omissions.table())


def _check_enough(sentences: pd.DataFrame, levels: Sequence[str], label: str, settings: Settings) -> None:
    validation, test, folds, set_size = (
        settings[f"readability.{key}"].value
        for key in ("split.validation", "split.test", "classifiers.folds", "tcav.set_size")
    )
    # One more than the folds, since the split rounds.
    needed = math.ceil(max((folds + 1) / (1 - validation - test), 1 / validation, 1 / test))
    for place, level in enumerate(levels):
        if len(rows := sentences.loc[sentences["level"] == place, "row"]) < needed:
            first = f", the first in row {rows.iloc[0]}" if len(rows) else ""
            raise BadTable(
                f"column {label!r}: the level {quoted(level)} has too few distinct sentences ({len(rows)}{first}); "
                f"the split with {folds} folds needs {needed}. Merge it with a neighbour, or lower "
                "readability.classifiers.folds with --set"
            )
    pool = len(sentences) - round(validation * len(sentences)) - round(test * len(sentences))
    if pool <= 2 * set_size:
        raise BadTable(
            f"{len(sentences)} distinct sentences leave a pool of {pool} after the split, and concept and random "
            f"sets of {set_size} need {2 * set_size + 1}; add sentences, or lower readability.tcav.set_size with --set"
        )
