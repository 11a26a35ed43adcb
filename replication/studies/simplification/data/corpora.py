"""Reading Simplicity-DA, its references and D-Wikipedia. Rows keep the order and the pairing of the public files."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

SIDES = ["original", "simplified"]
KEY = ["sent_id", "sys_name"]
CRITERIA = ["simplicity", "fluency", "meaning"]
METRICS = ["bertscore_F1", "bleu", "samsa", "sari"]
# How each reference set's files begin, and the file with its originals.
REFERENCE_SETS = {
    "asset": ("asset.", "asset.test.orig"),
    "turk": ("test.truecase.", "test.truecase.detok.orig"),
    "hsplit": ("hsplit.", "hsplit.tok.src"),
}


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

    texts = rows[[*KEY, "sys_type"]].assign(original=rows["orig_sent"], simplified=rows["simp_sent"])
    suffix = "_zscore" if ratings == "zscore" else ""
    judged = pd.DataFrame({criterion: rows[criterion + suffix] for criterion in CRITERIA})
    return texts, judged.join(rows[METRICS]).astype(float)


def read_references(files: Mapping[str, Path], wanted: str) -> tuple[list[str], dict[str, list[list[str]]]]:
    """The originals, and each wanted set's files as lines. Line k belongs to `sent_id` k + 1."""
    lines = {name: path.read_text(encoding="utf-8").splitlines() for name, path in files.items()}
    sets = {
        name: [lines[file] for file in lines if file.startswith(prefix) and file != originals]
        for name, (prefix, originals) in REFERENCE_SETS.items()
        if wanted in ("all", name)
    }
    return lines[REFERENCE_SETS[next(iter(sets))][1]], sets


def read_d_wikipedia(path: Path, simplicity: str) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """The texts, on the same rows their mean ratings, and each single rating."""
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    texts = pd.DataFrame(rows)[["original", "simplification", "references"]]
    means = pd.DataFrame([{rating["name"]: rating["agg_value"] for rating in row["ratings"]} for row in rows])
    single = [
        (number, rating["name"], value)
        for number, row in enumerate(rows)
        for rating in row["ratings"]
        for value in rating["value"]
    ]
    return (
        texts.rename(columns={"simplification": "simplified"}),
        means.rename(columns={simplicity: "simplicity"}).astype(float),
        pd.DataFrame(single, columns=["row", "criterion", "rating"]),
    )


def name_of(text: str) -> str:
    """A name that depends on the text alone, so that nothing computed elsewhere can be matched to the wrong one."""
    # The letter keeps a spreadsheet from reading the name as a number.
    return "t" + hashlib.sha256(text.encode()).hexdigest()[:12]


def pair_names(texts: pd.DataFrame) -> list[str]:
    return ["-".join(map(name_of, pair)) for pair in texts[SIDES].to_numpy()]


def distinct_texts(texts: pd.DataFrame) -> dict[str, str]:
    return {name_of(text): text for side in SIDES for text in texts[side]}
