"""Made-up tables of the three kinds, and the commands in this process."""

import re

import numpy as np
import pandas as pd

from replication.cli.app import invoke
from replication.engine.paths import bundled
from replication.studies.readability.data.corpus import read_small

SMALL = bundled("fixtures") / "small"


def corpus(language="en", names=("easy", "medium", "hard"), each=30):
    sentences = read_small(SMALL / "readability.toml", language).sample(frac=1, random_state=0)
    chosen = sentences.assign(level=sentences["level"].map(dict(zip((0, 2, 4), names, strict=False)))).dropna()
    return chosen.groupby("level").head(each).rename(columns={"text": "sentence"}).reset_index(drop=True)


def pairs():
    """`simplicity` falls with the simplification's length, and `meaning` is noise."""
    source, output = corpus(names=("a", "b", "c"), each=8)["sentence"], corpus(each=12)["sentence"][:-25:-1].tolist()
    random = np.random.default_rng(0)
    simplicity = [100 - 3 * len(text.split()) + round(random.normal(), 2) for text in output]
    meaning = random.uniform(0, 100, len(output)).round(1)
    table = {"source": source, "output": output, "ref": source[::-1].tolist()}
    return pd.DataFrame(table | {"simplicity": simplicity, "meaning": meaning})


def run(*arguments):
    return invoke(list(map(str, arguments)))


def documented(command, language):
    """The example under the command's heading."""
    page = (bundled("claims").parent / "docs" / "own-data.md").read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", page.partition(f"\n## {command}\n")[2], re.DOTALL)[1]
