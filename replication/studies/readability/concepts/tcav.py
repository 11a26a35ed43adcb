"""TCAV scores for every concept, level, layer and random set."""

from collections.abc import MutableMapping
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from replication.engine.progress import say, track
from replication.engine.tasks import Parts
from replication.studies.readability.concepts import cav
from replication.studies.readability.neural.shrinking import Shrinking

CAVS_AT_A_TIME = {"cpu": 64, "cuda": 12_000}
# Concepts with few random sets are fitted and saved together, up to this many sets in all.
SETS_PER_SAVE = 1500


@dataclass(frozen=True)
class Probed:
    scores: np.ndarray  # concept, level, layer, repeat
    alignment: np.ndarray  # the same axes: the mean cosine between gradient and CAV
    accuracy: np.ndarray  # concept, layer, repeat
    first_cavs: np.ndarray  # concept, layer, unit: the first repeat's, kept so that claims can check them


def score(cavs: Tensor, gradients: Tensor, levels: Tensor, level_count: int) -> Tensor:
    """By level and CAV, the share of that level's examples whose sensitivity is positive."""
    return _mean_by_level((gradients @ cavs.T > 0).to(cavs.dtype), levels, level_count)


def alignment(cavs: Tensor, gradients: Tensor, levels: Tensor, level_count: int) -> Tensor:
    return _mean_by_level(torch.nn.functional.normalize(gradients, dim=1, eps=1e-300), levels, level_count) @ cavs.T


def _mean_by_level(values: Tensor, levels: Tensor, level_count: int) -> Tensor:
    members = torch.nn.functional.one_hot(levels, level_count).T.to(values.dtype)
    return members @ values / members.sum(1, keepdim=True)


def probe(
    activations: np.ndarray,
    gradients: np.ndarray,
    levels: np.ndarray,
    level_count: int,
    sets: np.ndarray,
    c: float,
    holdout: float,
    device: str,
    saved: MutableMapping[str, Parts] | None = None,
) -> Probed:
    """`sets` holds pool positions by concept, repeat, side and member.

    Finished concepts go into `saved`, and a call that finds some there does not fit them again.
    """
    layers, pool_size = activations.shape[:2]
    repeats = sets.shape[1]
    pool = torch.as_tensor(activations, device=device).flatten(0, 1)
    test = torch.as_tensor(gradients, device=device).double()
    test_levels = torch.tensor(levels, device=device)
    together = max(1, SETS_PER_SAVE // repeats)

    def probe_concepts(own: np.ndarray) -> Parts:
        batches = Shrinking(max(CAVS_AT_A_TIME[device], len(own) * repeats))  # the CAVs of one layer share work
        first_rows = pool_size * torch.arange(layers, device=device).view(-1, 1, 1, 1, 1)
        problems = (first_rows + torch.tensor(own, device=device)).flatten(0, 2)
        fits = batches.map(lambda batch: cav.fit_and_test(pool, problems[batch], c, holdout), len(problems))
        cavs, accuracy = (torch.cat(parts).unflatten(0, (layers, -1)) for parts in zip(*fits, strict=True))
        scores, alignments = (
            torch.stack([measure(*layer, test_levels, level_count) for layer in zip(cavs, test, strict=True)])
            .unflatten(2, (-1, repeats))
            .permute(2, 1, 0, 3)
            for measure in (score, alignment)
        )
        parts = {
            "scores": scores,
            "alignment": alignments,
            "accuracy": accuracy.unflatten(1, (-1, repeats)).transpose(0, 1),
            "first_cavs": cavs[:, ::repeats].transpose(0, 1).float(),
        }
        return {name: part.to("cpu", copy=True).numpy() for name, part in parts.items()}

    saved = {} if saved is None else saved
    if saved:
        say(f"    carrying on after {min(len(saved) * together, len(sets))} finished concepts")
    finished = []
    for first in track(range(0, len(sets), together), "concepts" if together == 1 else "groups of concepts"):
        if (parts := saved.get(f"concept-{first}")) is None:
            saved[f"concept-{first}"] = parts = probe_concepts(sets[first : first + together])
        finished.append(parts)
    return Probed(**{name: np.concatenate([parts[name] for parts in finished]) for name in finished[0]})
