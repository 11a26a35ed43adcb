"""From a column of labels to ordered levels."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence

import pandas as pd

from replication.engine.errors import UsageError
from replication.tables import cells
from replication.tables.columns import BadTable, bad_cell, listed, quoted
from replication.tables.texts import cleaned, folded

NO_LABEL = -1
CEFR = re.compile(r"[abc][12](\+|\.\d)?")
NUMBERED = re.compile(r"(\D*?)[ _-]?(\d+)(?:st|nd|rd|th)?(\D*)")  # "grade 3", "L2", "3rd grade"

Key = str | float


def ordered(labels: pd.Series, order: Sequence[object] = ()) -> tuple[list[int], list[str]]:
    """Each row's level from 0, or NO_LABEL, and the names of the levels that occur, the easiest first."""
    if not order and isinstance(labels.dtype, pd.CategoricalDtype) and labels.dtype.ordered:
        order = labels.dtype.categories.tolist()
    keys = list(map(key_of, labels))
    names = {key: cleaned(label) for key, label in reversed(list(zip(keys, labels, strict=True))) if key != ""}
    if order:
        given = {key_of(label): cleaned(label) for label in order}
        if len(given) < len(order) or "" in given:
            raise UsageError(f"--levels has an empty or repeated level: {listed(order)}")
        for (row, label), key in zip(labels.items(), keys, strict=True):
            if key != "" and key not in given:
                raise bad_cell(row, labels.name, f"{quoted(label)} is not among the levels {listed(order)}")
        names = {key: name for key, name in given.items() if key in names}
    elif (evident := _evident_order(names)) is not None:
        names = evident
    else:
        raise _unordered(labels, keys, names)
    places = {key: place for place, key in enumerate(names)}
    return [places.get(key, NO_LABEL) for key in keys], list(names.values())


def _unordered(labels: pd.Series, keys: Sequence[Key], names: Mapping[Key, str]) -> BadTable:
    remedy = "list the levels with --levels, the easiest first"
    rarest = min(names, key=Counter(keys).__getitem__)
    others = _evident_order({key: name for key, name in names.items() if key != rarest})
    if others and len(others) > 1:
        problem = f"{quoted(names[rarest])} has no evident place among {listed(list(others.values()))}"
        return bad_cell(labels.index[keys.index(rarest)], labels.name, f"{problem}; correct it, or {remedy}")
    return BadTable(f"the labels in {labels.name!r} have no evident order: {listed(sorted(names.values()))}; {remedy}")


def key_of(label: object) -> Key:
    """Empty for no label. 3, "3.0" and " 3" are one label, and so are "b1" and "B1"."""
    value = cells.number(label)
    return folded(label) if value is None else "" if math.isnan(value) else value


def _evident_order(names: Mapping[Key, str]) -> dict[Key, str] | None:
    words = [key for key in names if isinstance(key, str)]
    if not words:
        return {key: f"{key:g}" for key in sorted(names)}
    if len(words) < len(names):
        return None
    if all(map(CEFR.fullmatch, words)):
        return {word: word.upper() for word in sorted(words)}
    matches = [match for word in words if (match := NUMBERED.fullmatch(word))]
    by_number = {int(match[2]): match.string for match in matches}
    if len(by_number) == len(words) and len({(match[1], match[3]) for match in matches}) == 1:
        return {word: names[word] for _, word in sorted(by_number.items())}
    return None
