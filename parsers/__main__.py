"""nox -s parsers -- LANGUAGE ... --out DIR"""

import argparse
import json
import logging
import sys
import tempfile
import time
from pathlib import Path

import torch

from parsers.corpora import LANGUAGES, Corpus, read_corpus
from parsers.scoring import scores
from parsers.training import SMALL, Recipe, install, train
from replication.engine.errors import Unavailable, UsageError
from replication.engine.paths import make_writable_folder
from replication.resources.stanza_models import has_published_index
from replication.resources.workspace import Workspace

BARS = {"token F1": 0.95, "word F1": 0.90, "UPOS": 0.90, "entity F1": 0.01}


def build(corpus: Corpus, language: str, recipe: Recipe, folder: Path) -> dict[str, float]:
    """The folder gets the models only once they are scored, so an interrupted run leaves it as it was."""
    with tempfile.TemporaryDirectory() as name:
        models = train(corpus, language, recipe, work := Path(name))
        install(models, language, work, {})
        found = scores(corpus, language, work)
        install(models, language, folder, {"trained_on": corpus.sources, "scores": found})
    return found


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("nox -s parsers --", description="Train small Stanza models from treebanks.")
    parser.add_argument("languages", nargs="+", choices=LANGUAGES)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder for stanza_folder")
    parser.add_argument("--data", metavar="DIR", help="the data folder, as for `replication run`")
    parser.add_argument("--no-download", action="store_true")
    options = parser.parse_args(arguments)
    if has_published_index(options.out):
        parser.error(f"{str(options.out)!r} holds Stanza's published models; give a folder of its own")
    try:
        data = Workspace(options.data, not options.no_download).data_folder()
        corpora = {language: read_corpus(language, data) for language in options.languages}
        folder = make_writable_folder("--out", options.out)
    except (Unavailable, UsageError) as error:
        parser.error(str(error))

    logging.disable(logging.WARNING)  # the trainers log every step
    torch.set_num_threads(1)  # on models this small, threads only wait for each other
    short = []
    for language, corpus in corpora.items():
        start = time.process_time()
        found = build(corpus, language, SMALL, folder)
        print(f"{language}: {json.dumps(found)} in {(time.process_time() - start) / 60:.1f} core-minutes", flush=True)
        short += [f"{language}: {name} is under {bar}" for name, bar in BARS.items() if found[name] < bar]
    print(*short, f"Use them with --set readability.features.stanza_folder={folder}", sep="\n")
    return 1 if short else 0


if __name__ == "__main__":
    sys.exit(main())
