"""One concept's TCAV job, and our CAVs against a loop of scikit-learn's."""

import warnings
from dataclasses import dataclass

import numpy as np
import torch
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression

from benchmarks.timing import Timing, describe, race, require
from replication.studies.readability.concepts import cav, concept_sets, tcav

SET_SIZE, C, HOLDOUT = 100, 1.0, 0.2
FITTED = round(SET_SIZE * (1 - HOLDOUT))
IS_CONCEPT = np.repeat([1, 0], FITTED)


@dataclass(frozen=True)
class Job:
    activations: np.ndarray  # layer, sentence, unit
    gradients: np.ndarray  # the same axes, for the test examples of one level
    sets: np.ndarray  # repeat, side, member

    @property
    def cavs(self) -> int:
        return len(self.activations) * len(self.sets)

    def probe(self, device: str) -> tcav.Probed:
        levels = np.zeros(self.gradients.shape[1], dtype=np.int64)
        return tcav.probe(self.activations, self.gradients, levels, 1, self.sets[None], C, HOLDOUT, device)


def draw_sets(values: np.ndarray, repeats: int) -> np.ndarray:
    random = np.random.default_rng(0)
    return concept_sets.draw(concept_sets.concept_set(values, SET_SIZE, random), len(values), repeats, True, random)


def regression(states: np.ndarray, converged: bool) -> LogisticRegression:
    """`states` is (side, member, unit). Peers are timed at the defaults, which stop earlier than we do."""
    fitted = np.concatenate(states[:, :FITTED])
    if converged:
        return LogisticRegression(C=C, tol=1e-10, max_iter=10_000).fit(fitted.astype(float), IS_CONCEPT)
    return LogisticRegression(C=C).fit(fitted, IS_CONCEPT)


def against_scikit_learn(job: Job, device: str, peer_repeats: int) -> Timing:
    """Our time includes scoring. The loop takes `peer_repeats` of the random sets, and its time is scaled up."""
    cosines = []
    for states in job.activations:
        cavs, _ = cav.fit_and_test(
            torch.tensor(states, device=device), torch.tensor(job.sets, device=device), C, HOLDOUT
        )
        for ours, rows in zip(cavs[:3].cpu().numpy(), job.sets, strict=False):
            (weights,) = regression(states[rows], converged=True).coef_
            cosines.append(ours @ weights / np.linalg.norm(weights))
    require(min(cosines) >= 0.9999, f"a CAV has a cosine of {min(cosines)} to scikit-learn's")

    def loop() -> None:
        for states in job.activations:
            for rows in job.sets[:peer_repeats]:
                regression(states[rows], converged=False)

    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        ours_s, peer_s = race(lambda: job.probe(device), loop)
    details = {"cavs": job.cavs, "largest_cosine_gap": 1 - min(cosines)}
    peer_s *= len(job.sets) / peer_repeats
    return Timing("cav-sklearn", ours_s, peer_s, "a loop of LogisticRegression", describe(device), details)
