"""Reading the tools' word lists."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import pandas as pd

Norm = dict[str, float]


def entries(path: Path) -> Iterator[list[str]]:
    """The tab-separated fields of each line that is not a comment."""
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    return (line.split("\t") for line in lines if line and not line.startswith("#"))


def word_set(path: Path) -> set[str]:
    return {word for entry in entries(path) for word in entry}


def synonyms(path: Path) -> dict[str, set[str]]:
    return {word: set(others) for word, *others in entries(path) if others}


def lemmas(path: Path) -> dict[str, str]:
    return {form: entry[0] for entry in entries(path) for form in entry}


def counts(path: Path, field: int = 1) -> Norm:
    return {entry[0]: float(entry[field]) for entry in entries(path)}


def columns(path: Path) -> dict[str, Norm]:
    """Each column of a CSV whose first holds the words, over the words that have a number in it."""
    table = pd.read_csv(path, encoding="utf-8-sig", index_col=0, dtype=str, keep_default_na=False)
    norms = {}
    for name in table.columns:
        numbers = pd.to_numeric(table[name].str.replace(",", ""), errors="coerce").dropna()
        norms[name] = dict(zip(numbers.index.str.lower().tolist(), numbers.tolist(), strict=True))
    return norms


def academic_sublists(path: Path) -> Mapping[int, set[str]]:
    return {
        int(name.removeprefix("sublist_")): {
            word for head, family in families.items() for word in (head, *(family["subwords"] or ()))
        }
        for name, families in json.loads(path.read_bytes()).items()
    }
