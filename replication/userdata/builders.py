"""The tasks through which a user's data enters the studies, and the one that draws it under its own level names."""

import pandas as pd

from replication.runtime.tasks import Parts


def pairs(table: pd.DataFrame) -> Parts:
    return {"distinct": table["text"].to_dict()}


def corpus(table: pd.DataFrame) -> Parts:
    return {"sentences": table}


def level_figure(tests: Parts, marked: str, where: str, levels: list[str]) -> Parts:
    from replication.readability import figures

    return {"figure": figures.scores(tests["tests"], marked, where, levels)}
