"""TCAV scores for every concept, level, layer and random set."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from replication.readability import cav
from replication.runtime.progress import track

CAVS_AT_A_TIME = {"cpu": 16, "cuda": 1024}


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
) -> Probed:
    """`sets` holds pool positions by concept, repeat, side and member."""
    concepts, repeats = sets.shape[:2]
    problems = torch.tensor(sets, device=device).flatten(0, 1).split(CAVS_AT_A_TIME[device])
    test_levels = torch.tensor(levels, device=device)
    layers = []
    for states, slopes in track(list(zip(activations, gradients, strict=True)), "layers"):
        pool, test = torch.tensor(states, device=device), torch.tensor(slopes, device=device).double()
        fits = [cav.fit_and_test(pool[chunk], c, holdout) for chunk in track(problems, "CAV batches of this layer")]
        cavs, accuracy = (torch.cat(parts) for parts in zip(*fits, strict=True))
        by_level = [
            measure(cavs, test, test_levels, level_count).unflatten(1, (concepts, repeats)).transpose(0, 1)
            for measure in (score, alignment)
        ]
        layers.append(
            [part.cpu().numpy() for part in (*by_level, accuracy.view(concepts, repeats), cavs[::repeats].clone())]
        )
    return Probed(*(np.stack(parts, axis=-2) for parts in zip(*layers, strict=True)))
