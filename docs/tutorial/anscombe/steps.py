from pathlib import Path

import pandas as pd

from replication import Parts, local_file, step

PER_DATASET = {"dataset": ["I", "II", "III", "IV"]}


@step(per=PER_DATASET, settings=["decimals"], resources={"file": local_file(Path(__file__).with_name("quartet.csv"))})
def points(file: Path, dataset: str, decimals: int) -> Parts:
    table = pd.read_csv(file)
    return {"table": table[table["dataset"] == dataset].round(decimals)}


@step(per=PER_DATASET)
def line(points: Parts) -> Parts:
    x, y = points["table"]["x"], points["table"]["y"]
    slope = x.cov(y) / x.var()
    return {"slope": slope, "intercept": y.mean() - slope * x.mean()}
