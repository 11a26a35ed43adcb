"""How time and memory grow with ten times the pool and ten times the random sets."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.cavs import Job, draw_sets
from benchmarks.timing import Growth, peak_host_gb, seconds
from replication.studies.readability.neural import encoders, probing

LARGEST_POOL, RANDOM_SETS = 15_032, 1000  # the paper's, for Arabic
LAYERS = [5, 11]


def tenfold(job: Job, encoder: Path, sentences: Sequence[encoders.Sentence]) -> Iterator[Growth]:
    probe = partial(_probe, job.activations[LAYERS], job.gradients[LAYERS])
    base = _alone(probe, LARGEST_POOL, RANDOM_SETS)
    yield _compared("tcav-tenfold-pool", _alone(probe, 10 * LARGEST_POOL, RANDOM_SETS), base)
    yield _compared("tcav-tenfold-sets", _alone(probe, LARGEST_POOL, 10 * RANDOM_SETS), base)
    activate = partial(_activate, encoder, sentences)
    yield _compared("activations-tenfold-pool", _alone(activate, 10), _alone(activate, 1))


def _probe(activations: np.ndarray, gradients: np.ndarray, pool_size: int, repeats: int) -> tuple[float, float]:
    """The pool is the real activations, repeated."""
    pool = activations.take(np.arange(pool_size), axis=1, mode="wrap")
    return seconds(lambda: Job(pool, gradients, draw_sets(np.zeros(pool_size), repeats)).probe("cpu")), peak_host_gb()


def _activate(encoder: Path, sentences: Sequence[encoders.Sentence], copies: int) -> tuple[float, float]:
    model = encoders.load_pretrained(encoder, 6, 0, "cpu")
    return seconds(lambda: probing.activations(model, list(sentences) * copies)), peak_host_gb()


def _alone(work: Callable[..., tuple[float, float]], *sizes: int) -> tuple[float, float]:
    """A spawned process would inherit this one's peak memory, and one forked by a server does not."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as process:
        return process.submit(work, *sizes).result()


def _compared(name: str, large: tuple[float, float], base: tuple[float, float]) -> Growth:
    return Growth(name, (base[0], large[0]), (base[1], large[1]))
