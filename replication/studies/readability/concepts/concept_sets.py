"""Which pool sentences stand for a concept, and the random sets that they are contrasted with."""

import zlib
from collections.abc import Mapping

import numpy as np
import pandas as pd

from replication.engine.errors import UsageError

# The kinds of trial that show what our test can find, and how often it errs.
GOLD_LEVEL, DILUTED_LENGTH, FRESH_PLACEBO = "sets of one gold level", "a half-diluted length concept", "fresh placebos"


def generator(seed: int, concept: str) -> np.random.Generator:
    """A stream of the concept's own, so that its sets don't depend on which other concepts were chosen."""
    return np.random.default_rng([seed, zlib.crc32(concept.encode())])


def concept_set(values: np.ndarray, size: int, random: np.random.Generator) -> np.ndarray:
    """The positions of the highest values. Ties fall by chance, since file order follows domain and corpus."""
    shuffled = random.permutation(len(values))
    return shuffled[np.argsort(-values[shuffled], kind="stable")[:size]]


def draw(
    members: np.ndarray, pool_size: int, repeats: int, exclude_concept: bool, random: np.random.Generator
) -> np.ndarray:
    """Positions by repeat, side (the concept set, then a random set) and member, each side in random order."""
    candidates = np.setdiff1d(np.arange(pool_size), members) if exclude_concept else np.arange(pool_size)
    if len(candidates) <= len(members):
        raise UsageError(f"a pool of {pool_size} sentences is too small for readability.tcav.set_size")
    return np.array(
        [[random.permutation(members), random.choice(candidates, len(members), replace=False)] for _ in range(repeats)],
        dtype=np.int32,
    )


def draw_all(
    values: Mapping[str, np.ndarray], set_size: int, repeats: int, exclude_concept: bool, seed: int
) -> np.ndarray:
    """`draw` for each concept, given its values over the pool."""
    sets = []
    for concept, over_pool in values.items():
        random = generator(seed, concept)
        sets.append(draw(concept_set(over_pool, set_size, random), len(over_pool), repeats, exclude_concept, random))
    return np.stack(sets)


def placebo_values(name: str, count: int, pool_size: int) -> dict[str, np.ndarray]:
    """A placebo is a feature on which all sentences tie, so that chance alone picks its set."""
    return dict.fromkeys((f"{name} {number}" for number in range(count)), np.zeros(pool_size))


def gold_level_values(levels: np.ndarray, count: int, set_size: int, pool_size: int) -> dict[str, np.ndarray]:
    """The levels that can fill a set take turns. `levels` is of the pool's first sentences, the training split."""
    sizes = np.bincount(levels)
    full = np.flatnonzero(sizes >= min(set_size, sizes.max()))
    unlabelled = (0, pool_size - len(levels))
    return {f"gold {n}": np.pad(levels == full[n % len(full)], unlabelled).astype(float) for n in range(count)}


def diluted_values(values: np.ndarray, count: int, set_size: int, seed: int) -> dict[str, np.ndarray]:
    """Half of the concept's own set, drawn anew each time. The rest of the pool ties for the other half."""
    random = generator(seed, "dilution")
    own = concept_set(values, set_size, random)
    halves = (random.choice(own, set_size // 2, replace=False) for _ in range(count))
    return {f"diluted {n}": np.isin(np.arange(len(values)), half).astype(float) for n, half in enumerate(halves)}


def characters(texts: "pd.Series[str]") -> np.ndarray:
    """Spaces aside, as LFTK's t_char counts them. It needs no parser."""
    return np.array([len("".join(text.split())) for text in texts])


def padding(values: np.ndarray, members: np.ndarray) -> int:
    """The members that only fill the set up, since their value is no higher than the pool's median."""
    return int((values[members] <= np.median(values)).sum())
