"""Reading Simplicity-DA."""

from pathlib import Path

import pandas as pd

KEY = ["sent_id", "sys_name"]
CRITERIA = ["simplicity", "fluency", "meaning"]
METRICS = ["bertscore_F1", "bleu", "samsa", "sari"]


def read_simplicity_da(
    ratings_path: Path, metrics_path: Path, ratings: str, references: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The texts, and on the same rows their ratings and published metrics."""
    rated = pd.read_csv(ratings_path, keep_default_na=False)
    published = pd.read_csv(metrics_path)
    published = published.loc[published["test_set"] == references, KEY + METRICS]
    rows = rated.merge(published, on=KEY, how="left", validate="one_to_one")
    if rows[METRICS].isna().any(axis=None):
        raise ValueError(f"{metrics_path.name} lacks scores for the reference set {references!r}")

    texts = rows[KEY].assign(original=rows["orig_sent"], simplified=rows["simp_sent"])
    suffix = "_zscore" if ratings == "zscore" else ""
    judged = pd.DataFrame({criterion: rows[criterion + suffix] for criterion in CRITERIA})
    return texts, judged.join(rows[METRICS]).astype(float)
