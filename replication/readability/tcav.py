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
    accuracy: np.ndarray  # concept, layer, repeat
    first_cavs: np.ndarray  # concept, layer, unit: the first repeat's, kept so that claims can check them


def score(cavs: Tensor, gradients: Tensor, levels: Tensor, level_count: int) -> Tensor:
    """By level and CAV, the share of that level's examples whose sensitivity is positive."""
    members = torch.nn.functional.one_hot(levels, level_count).T.to(cavs.dtype)
    return members @ (gradients @ cavs.T > 0).to(cavs.dtype) / members.sum(1, keepdim=True)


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
    layers, _, units = activations.shape
    probed = Probed(
        scores=np.empty((concepts, level_count, layers, repeats)),
        accuracy=np.empty((concepts, layers, repeats)),
        first_cavs=np.empty((concepts, layers, units)),
    )
    pool, slopes, test_levels = (torch.tensor(array, device=device) for array in (activations, gradients, levels))
    for concept, layer in track(list(np.ndindex(concepts, layers)), "CAVs, concepts by layers"):
        chunks = torch.tensor(sets[concept], device=device).split(CAVS_AT_A_TIME[device])
        fits = [cav.fit_and_test(pool[layer][chunk], c, holdout) for chunk in chunks]
        cavs, accuracy = (torch.cat(parts) for parts in zip(*fits, strict=True))
        probed.scores[concept, :, layer] = score(cavs, slopes[layer].double(), test_levels, level_count).cpu().numpy()
        probed.accuracy[concept, layer] = accuracy.cpu().numpy()
        probed.first_cavs[concept, layer] = cavs[0].cpu().numpy()
    return probed
