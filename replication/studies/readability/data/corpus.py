"""Reading ReadMe++ and the corpora that enlarge the concept pools."""

import itertools
import tomllib
from collections.abc import Iterable
from pathlib import Path

import pandas as pd


def read_readme(paths: Iterable[Path]) -> pd.DataFrame:
    """One language's files pooled, since the paper makes a split of its own. Levels run from 0."""
    rows = pd.concat([_read_sheet(path) for path in sorted(paths)], ignore_index=True)
    return pd.DataFrame({"text": rows["Sentence"], "level": rows["Rating"].astype(int) - 1, "domain": rows["Domain"]})


def read_small(path: Path, language: str) -> pd.DataFrame:
    levels = tomllib.loads(path.read_text(encoding="utf-8"))[language]
    rows = [
        (" ".join(pieces), level, "made up")
        for level, slots in enumerate(levels)
        for pieces in itertools.product(*slots.values())
    ]
    return pd.DataFrame(rows, columns=["text", "level", "domain"])


def read_added(paths: Iterable[Path]) -> list[str]:
    """The texts of DARES's sheet or of CEFR-SP's tab-separated files. Their labels are not used."""
    texts: list[str] = []
    for path in sorted(paths):
        if path.suffix == ".xlsx":
            texts.extend(_read_sheet(path)["Text"])
        else:
            texts.extend(line.split("\t")[0] for line in path.read_text(encoding="utf-8").split("\n") if line)
    return texts


def _read_sheet(path: Path) -> pd.DataFrame:
    return pd.read_excel(path, dtype=str, keep_default_na=False)
