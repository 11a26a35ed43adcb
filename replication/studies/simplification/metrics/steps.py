"""The steps that score simplifications by an automatic metric. Each gives `targets`, with a row for each pair."""

from pathlib import Path

import pandas as pd

from replication.engine.devices import device
from replication.engine.errors import Unavailable, UsageError
from replication.engine.steps import Context, named_by, step
from replication.engine.tasks import Parts
from replication.resources.files import users_file
from replication.resources.models import find_encoder
from replication.resources.pins import Files, pinned
from replication.studies.simplification.data.corpora import pair_names, read_references
from replication.studies.simplification.data.exchange import read_scores
from replication.studies.simplification.scopes import DOCUMENTS, SENTENCES, no_output


@step("overlap", per=SENTENCES, settings=["references"], resources={"files": pinned("references")}, seconds=4)
def sentence_overlap(pairs: Parts, files: Files, references: str) -> Parts:
    from replication.studies.simplification.metrics.overlap import bleu_and_sari

    originals, sets = read_references(files.paths, references)
    scores = bleu_and_sari(
        (originals[number - 1], text, [lines[number - 1] for members in sets.values() for lines in members])
        for number, text in pairs["texts"][["sent_id", "simplified"]].to_numpy()
    )
    return {"targets": scores, "references": {name: len(members) for name, members in sets.items()}}


@step("overlap", per=DOCUMENTS, resources={"splitter": pinned("punkt")}, seconds=2)
def document_overlap(pairs: Parts, splitter: Files) -> Parts:
    from replication.studies.simplification.metrics.bleu import document_bleu
    from replication.studies.simplification.metrics.sari import d_sari
    from replication.studies.simplification.metrics.tokens import punkt

    split = punkt(splitter.paths)
    scores = [
        {
            "BLEU": document_bleu(output, references),
            "D-SARI": d_sari(original, output, references, split),
        }
        for original, output, references in pairs["texts"][["original", "simplified", "references"]].to_numpy()
    ]
    return {"targets": pd.DataFrame(scores)}


def bertscore_left_out(context: Context) -> Unavailable | None:
    if context["bertscore.run"]:
        return None
    return Unavailable("This profile does not run BERTScore", "use --set simplification.bertscore.run=true")


@step(
    per=DOCUMENTS,
    settings=["bertscore.layer"],
    resources={"encoder": named_by("bertscore.model", find_encoder), "device": device},
    libraries=["torch", "transformers"],
    left_out=bertscore_left_out,
    seconds=250,
    gigabytes=3,
)
def reference_scores(pairs: Parts, encoder: Path, layer: int, device: str) -> Parts:
    from replication.studies.simplification.metrics.bertscore import bertscore

    texts = pairs["texts"].explode("references")
    scores = bertscore(texts["simplified"].tolist(), texts["references"].tolist(), encoder, layer, device)
    return {"scores": pd.DataFrame({"row": texts.index, "BERTScore_F1": scores})}


@step(per=DOCUMENTS, settings=["bertscore.reading"])
def bertscore(reference_scores: Parts, reading: str) -> Parts:
    scores = reference_scores["scores"]
    best = scores.groupby("row").max().reset_index(drop=True)
    return {"targets": best if reading == "best-reference" else scores[["BERTScore_F1"]].head(len(best))}


@step(per=DOCUMENTS, resources={"file": users_file("outputs.lens")}, left_out=no_output)
def lens(pairs: Parts, file: Path) -> Parts:
    scores = read_scores(file, "pair", pair_names(pairs["texts"])).rename(columns=str.upper)
    if "LENS" not in scores or not scores["LENS"].between(0, 100).all() or scores["LENS"].nunique() < 2:
        raise UsageError(f"{str(file)!r} needs a column 'LENS' that varies within 0 to 100; use `nox -s lens`")
    return {"targets": scores[["LENS"]].reset_index(drop=True)}
