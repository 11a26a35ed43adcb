"""The GPU tests, then the paper profile's neural steps at full size, from random weights and random tokens.

It needs neither a download nor spaCy: `python -m benchmarks.gpu`.
"""

import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import pandas as pd
import torch
import transformers
import typer

from benchmarks import cavs, timing, training
from replication.engine.devices import find_device, find_training_device
from replication.engine.paths import PACKAGE
from replication.engine.store.pruning import usage_by_step
from replication.engine.store.store import Store
from replication.engine.tasks import Parts
from replication.studies.readability.concepts.concept_sets import draw_all, placebo_values
from replication.studies.readability.concepts.steps import tcav
from replication.studies.readability.neural import encoders, probing, steps

PAPER = tomllib.loads((PACKAGE / "studies/readability/profiles/paper.toml").read_text(encoding="utf-8"))
SECONDS_ALLOWED = 480
FIRST_JOBS = ["en-specific", "peers", "ar-multilingual"]  # the last is the largest
DISTINCT_TOKENS = 9000
MULTILINGUAL = ("xlm-roberta", 250_002)


@dataclass(frozen=True)
class Sentences:
    """As many as the real corpus has, with the mean and deviation of its lengths in XLM-R's tokens."""

    count: int
    mean: float
    deviation: float

    def draw(self, random: np.random.Generator) -> list[list[int]]:
        lengths = random.gamma((self.mean / self.deviation) ** 2, self.deviation**2 / self.mean, self.count)
        return [[2, *random.integers(4, DISTINCT_TOKENS, round(n) - 1).tolist()] for n in lengths.clip(3, 512)]


# ReadMe++, what the concept pool adds to its training split, and the language's own architecture and vocabulary.
LANGUAGES = {
    "en": (Sentences(2822, 30, 18), Sentences(10_003, 22, 8), ("bert", 30_522)),
    "ar": (Sentences(1945, 46, 33), Sentences(13_865, 126, 64), ("bert", 64_000)),
    "fr": (Sentences(1669, 37, 24), None, ("camembert", 32_005)),
    "hi": (Sentences(1491, 31, 20), None, ("bert", 197_285)),
    "ru": (Sentences(1758, 36, 21), None, ("bert", 119_547)),
}


def save_random_encoder(architecture: str, vocabulary: int, folder: Path, device: str) -> Path:
    config = transformers.AutoConfig.for_model(architecture, vocab_size=vocabulary, max_position_embeddings=514)
    with torch.device(device):
        transformers.AutoModel.from_config(config).save_pretrained(folder)
    return folder


def against_peers(folder: Path, device: str) -> Iterator[timing.Timing]:
    readme, _, specific = LANGUAGES["en"]
    sentences = readme.draw(np.random.default_rng(0))
    levels = np.arange(len(sentences)) % 6
    model = encoders.load_pretrained(save_random_encoder(*specific, folder, device), 6, 0, device)
    job = cavs.Job(
        probing.activations(model, sentences),
        probing.gradients(model, sentences[:140], levels[:140]),
        cavs.draw_sets(np.array([len(each) for each in sentences]), PAPER["tcav"]["random_sets"]["en"]),
    )
    yield cavs.against_scikit_learn(job, device, peer_repeats=5)
    yield training.against_trainer(model, (sentences, levels), steps=50, mixed=True)


def neural_steps(language: str, role: str, folder: Path, device: str) -> timing.Timing:
    """One of the ten jobs, through the study's own steps and a store on disk."""
    readme, added, specific = LANGUAGES[language]
    random = np.random.default_rng(0)
    model = save_random_encoder(*(specific if role == "specific" else MULTILINGUAL), folder / "model", device)
    sentences = readme.draw(random)
    held = [round(len(sentences) * PAPER["split"][part]) for part in ("validation", "test")]
    tokens = {
        "validation": sentences[: held[0]],
        "test": sentences[held[0] : sum(held)],
        "train": sentences[sum(held) :],
    }
    split = {part: pd.DataFrame({"level": np.arange(len(own)) % 6}) for part, own in tokens.items()}
    pool = {"sentences": tokens["train"] + (added.draw(random) if added else [])}

    store, times, made = Store(folder / "cache"), {}, {}

    def step(name: str, build: Callable[..., Parts], *arguments: Any) -> Parts:
        saved = [store.saved(name, "key")] if build in (steps.tuning, tcav) else []

        def obtain() -> None:
            made[name], _ = store.obtain(name, "key", lambda: build(*arguments, *saved), fresh=True)

        times[f"{name}_s"] = timing.seconds(obtain)
        return made[name]

    epochs, batch_size, precision = (PAPER["encoders"][name] for name in ("epochs", "batch_size", "precision"))
    trainer = find_training_device(device, precision).value
    tuned = {
        str(rate): step(f"tuning@{rate}", steps.tuning, split, tokens, model, rate, epochs, batch_size, 0, trainer)
        for rate in PAPER["encoders"]["rates"]
    }
    encoder = step("encoder", steps.encoder, steps.rate_search(tuned), tuned)
    step("predictions", steps.predictions, encoder, tokens, split, model, device)
    activations = step("activations", steps.activations, encoder, pool, model, device)
    gradients = step("gradients", steps.gradients, encoder, tokens, split, model, device)
    repeats, probing_settings = PAPER["tcav"]["random_sets"][language], PAPER["tcav"]
    trials = 2 * PAPER["calibration"]["trials"] + PAPER["calibration"]["fresh_placebos"]
    for name, (count, random_sets) in {
        "tcav": (2 * PAPER["borda"]["concepts_per_end"], repeats),
        "placebo-tcav": (PAPER["placebos"]["concepts"], repeats),
        "null-tcav": (PAPER["calibration"]["placebos"], PAPER["calibration"]["random_sets"]),
        "trial-tcav": (trials, PAPER["calibration"]["random_sets"]),
    }.items():
        values = placebo_values(name, count, len(pool["sentences"]))
        sets = {"sets": draw_all(values, probing_settings["set_size"], random_sets, exclude_concept=True, seed=0)}
        step(name, tcav, activations, gradients, split, sets, cavs.C, cavs.HOLDOUT, device)

    sizes = {
        "stored_gb": sum(each.bytes for each in usage_by_step(store.root).values()) / 1e9,
        "peak_host_gb_so_far": timing.peak_host_gb(),
        "peak_device_gb": torch.cuda.max_memory_reserved() / 1e9,
    }
    return timing.Timing(
        f"paper-{language}-{role}", sum(times.values()), None, None, timing.describe(device), times | sizes
    )


def within_time(jobs: Sequence[str], deadline: float) -> Iterator[str]:
    """A job starts only if twice the longest so far would still fit."""
    longest = 0.0
    for job in jobs:
        if (started := time.monotonic()) + 2 * longest > deadline:
            print(f"{job}: left out for lack of time; name it to run it")
            continue
        yield job
        longest = max(longest, time.monotonic() - started)


def main(
    jobs: Annotated[
        list[str] | None,
        typer.Argument(
            help="peers, or a job such as ar-multilingual. Default: the tests, then what fits in 8 minutes."
        ),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE")] = Path("reports/benchmark-gpu.json"),
) -> None:
    """Test and time the neural steps on a GPU."""
    deadline = time.monotonic() + SECONDS_ALLOWED
    every = (f"{language}-{role}" for language in LANGUAGES for role in PAPER["encoders"]["roles"])
    known = list(dict.fromkeys([*FIRST_JOBS, *every]))
    if unknown := set(jobs or []) - set(known):
        raise typer.BadParameter(f"{min(unknown)!r} is not one of {', '.join(known)}")
    if find_device("auto").value != "cuda":
        raise typer.BadParameter("PyTorch sees no GPU")
    tests = [sys.executable, "-m", "pytest", "-q", str(PACKAGE.parent / "tests" / "test_gpu.py")]
    if not jobs and subprocess.run(tests, check=False).returncode:
        raise SystemExit("The GPU tests fail, so no time is given.")
    transformers.logging.disable_progress_bar()
    timings = []
    for job in jobs or within_time(known, deadline):
        torch.cuda.empty_cache()
        torch.cuda.reset_peak_memory_stats()
        language, _, role = job.partition("-")
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for each in [neural_steps(language, role, folder, "cuda")] if role else against_peers(folder, "cuda"):
                print(each, flush=True)
                timings.append(each)
                jobs_alone = [each for each in timings if each.peer is None]
                timing.write({"peers": [each for each in timings if each.peer], "jobs": jobs_alone}, out)


if __name__ == "__main__":
    typer.run(main)
