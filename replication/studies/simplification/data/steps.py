"""The steps that read the datasets, and what the real tools made of them."""

from pathlib import Path

import pandas as pd

from replication.engine.steps import step
from replication.engine.tasks import Parts
from replication.resources.files import users_file
from replication.resources.pins import Files, pinned
from replication.studies.simplification.data.corpora import (
    SIDES,
    distinct_texts,
    name_of,
    read_d_wikipedia,
    read_simplicity_da,
)
from replication.studies.simplification.data.exchange import read_scores
from replication.studies.simplification.scopes import DOCUMENTS, EXTERNAL_TOOLS, PER_DATASET, SENTENCES, no_output


def _pairs(texts: pd.DataFrame, targets: pd.DataFrame) -> dict[str, object]:
    return {"texts": texts, "names": texts[SIDES].map(name_of), "distinct": distinct_texts(texts), "targets": targets}


@step("pairs", per=SENTENCES, settings=["ratings", "references"], resources={"files": pinned("simplicity-da")})
def sentence_pairs(files: Files, ratings: str, references: str) -> Parts:
    paths = files.paths["simplicity_DA.csv"], files.paths["metrics_simplicity_DA.csv"]
    return _pairs(*read_simplicity_da(*paths, ratings, references))


@step("pairs", per=DOCUMENTS, settings=["simplicity"], resources={"files": pinned("d-wikipedia")})
def document_pairs(files: Files, simplicity: str) -> Parts:
    texts, targets, ratings = read_d_wikipedia(files.paths["dwiki_final.jsonl"], simplicity)
    return _pairs(texts, targets) | {"ratings": ratings}


@step(per=SENTENCES, resources={"files": pinned("simplicity-da-raters")})
def raters(files: Files) -> Parts:
    ratings = pd.read_csv(files.paths["simplicity_DA_ratings.csv"])
    return {"ratings": ratings[["sent_id", "sys_name", "simplicity"]]}


@step(per={**PER_DATASET, "tool": EXTERNAL_TOOLS}, resources={"file": users_file("outputs.{tool}")}, left_out=no_output)
def tool_output(pairs: Parts, file: Path) -> Parts:
    return {"table": read_scores(file, "filename", list(pairs["distinct"]))}
