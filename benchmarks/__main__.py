"""The CPU benchmark, on ReadMe++'s English sentences and BERT base."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import spacy
import typer

from benchmarks import captum_tcav, cavs, features, scaling, timing, training
from replication.cli import options
from replication.engine.devices import find_training_device
from replication.engine.errors import Unavailable, UsageError
from replication.resources.data import DataFolder
from replication.resources.models import find_encoder
from replication.resources.pins import pins_of
from replication.resources.workspace import Workspace
from replication.studies.readability.data import corpus
from replication.studies.readability.neural import encoders, probing
from replication.studies.readability.study import STUDY

ENCODER = "google-bert/bert-base-uncased"
FLOORS = {"lftk": 50, "cav-sklearn": 14, "cav-captum": 10, "finetune": 2.4, "finetune-default": 2.4}
FLOOR_WITH_BFLOAT16 = {"finetune-default": 6}
PARSED, POOL, TESTED, STEPS = 100, 1000, 140, 8
RANDOM_SETS, PEERS_RANDOM_SETS = 1000, 32  # the paper's number, and as many as a peer has time for
LAYERS = [0, 5, 11]


def measure(data: DataFolder, mixed: bool) -> Iterator[timing.Timing | timing.Growth]:
    files = data.find(pins_of(STUDY)["readme-en"]).value
    if files.small:
        raise Unavailable("The benchmark needs ReadMe++", "run `replication data fetch`")
    rows = corpus.read_readme(files.paths.values()).sample(frac=0.6, random_state=0)
    texts, levels = rows["text"].tolist(), rows["level"].to_numpy()
    yield features.against_stock_lftk(list(spacy.load("en_core_web_sm").pipe(texts[:PARSED])))

    folder = find_encoder(ENCODER).value
    sentences, _ = encoders.tokenize(folder, texts, 512)
    model = encoders.load_pretrained(folder, 6, 0, "cpu")
    job = cavs.Job(
        probing.activations(model, sentences[:POOL]),
        probing.gradients(model, sentences[-TESTED:], levels[-TESTED:]),
        cavs.draw_sets(rows["text"].str.len().to_numpy()[:POOL], PEERS_RANDOM_SETS),
    )
    all_sets = cavs.draw_sets(rows["text"].str.len().to_numpy()[:POOL], RANDOM_SETS)
    full_size = cavs.Job(job.activations[LAYERS], job.gradients[LAYERS], all_sets)
    yield cavs.against_scikit_learn(full_size, "cpu", 3 * PEERS_RANDOM_SETS)
    yield captum_tcav.against_captum(job)
    yield training.against_trainer(model, (sentences, levels), STEPS, mixed=False)
    yield training.against_trainer(model, (sentences, levels), STEPS, mixed, peer_at_defaults=True)
    yield from scaling.tenfold(job, folder, sentences[:100])


def main(
    data: options.Data = None,
    no_download: options.NoDownload = False,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("reports/benchmark.json"),
) -> None:
    """Time our steps against their peers, and fail if one is under its floor."""
    mixed = find_training_device("cpu", "auto").value.mixed
    records = []
    try:
        for each in measure(Workspace(data, not no_download).data_folder(), mixed):
            print(each, flush=True)
            records.append(each)
    except (Unavailable, UsageError) as error:
        raise typer.BadParameter(str(error)) from error
    timings = [each for each in records if isinstance(each, timing.Timing)]
    timing.write({"peers": timings, "growth": [each for each in records if each not in timings]}, out)
    floors = FLOORS | FLOOR_WITH_BFLOAT16 if mixed else FLOORS
    if slow := [each.name for each in timings if (each.peer_s or 0) < floors[each.name] * each.ours_s]:
        raise SystemExit(f"Under the floor: {', '.join(slow)}")


if __name__ == "__main__":
    typer.run(main)
