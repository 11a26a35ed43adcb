"""Writes LENS's scores for exported pairs. `nox -s lens` runs it where nothing of this project is installed."""

import argparse
import csv
import json
from pathlib import Path
from typing import Any
from unittest import mock


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="nox -s lens --", description="Score exported pairs with LENS.")
    parser.add_argument("pairs", type=argparse.FileType(encoding="utf-8"), help="pairs.jsonl from `replication export`")
    parser.add_argument("scores", type=Path, help="the CSV to write")
    parser.add_argument("--model", default="davidheineman/lens", help="its name on the Hugging Face hub")
    options = parser.parse_args(arguments)
    with options.pairs as file:
        pairs = [json.loads(line) for line in file]
    if options.scores.exists() and not options.scores.read_bytes().startswith(b"pair,LENS"):
        parser.error(f"{str(options.scores)!r} holds something other than LENS's scores; choose another file")
    options.scores.parent.mkdir(parents=True, exist_ok=True)

    import lens
    import torch

    # The checkpoint was saved on a GPU, and LENS loads it with no map_location. `score` moves it where it runs.
    load: Any = torch.load
    with mock.patch("torch.load", lambda file, **options: load(file, **options | {"map_location": "cpu"})):
        scorer = lens.LENS(lens.download_model(options.model), rescale=True)
    texts = ([pair[side] for pair in pairs] for side in ("original", "simplified", "references"))
    scores = scorer.score(*texts, devices=[0] if torch.cuda.is_available() else None)
    with options.scores.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("pair", "LENS"), *zip((pair["pair"] for pair in pairs), scores, strict=True)])


if __name__ == "__main__":
    main()
