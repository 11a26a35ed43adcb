"""Our TCAV scores against Captum's, from the same stored vectors, so that neither side runs the encoder."""

import tempfile
import warnings
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from captum.concept import TCAV, Classifier, Concept
from torch import Tensor

from benchmarks.cavs import SET_SIZE, Job, regression
from benchmarks.timing import Timing, describe, race, require


class _Stored(torch.nn.Module):
    """Its layer's activation is the input, and so is the gradient there."""

    def __init__(self) -> None:
        super().__init__()
        self.layer = torch.nn.Identity()

    def forward(self, vectors: Tensor) -> Tensor:
        products: Tensor = self.layer(vectors.clone()) * vectors.detach()
        return products.sum(1)


class _Regression(Classifier):  # type: ignore[misc]
    def __init__(self, converged: bool) -> None:
        self.converged = converged

    def train_and_eval(self, dataloader: Iterable[tuple[Tensor, Tensor]], **_: Any) -> None:
        states, labels = (torch.cat(parts) for parts in zip(*dataloader, strict=True))
        self.labels = labels[::SET_SIZE].tolist()
        (self.vector,) = regression(states.unflatten(0, (2, SET_SIZE)).numpy(), self.converged).coef_

    def weights(self) -> Tensor:
        return torch.tensor(np.stack([self.vector, -self.vector]))

    def classes(self) -> list[int]:
        return list(self.labels)


def captum_scores(job: Job, converged: bool) -> np.ndarray:
    """By layer and repeat."""
    scores = []
    for states, gradients in zip(job.activations, job.gradients, strict=True):
        concept, *others = (
            Concept(number, f"set{number}", [torch.tensor(states[rows])])
            for number, rows in enumerate([job.sets[0, 0], *job.sets[:, 1]])
        )
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            peer = TCAV(_Stored(), "layer", classifier=_Regression(converged), save_path=folder)
            found = peer.interpret(torch.tensor(gradients), [[concept, other] for other in others])
        scores.append([found[f"0-{other.id}"]["layer"]["sign_count"][0].item() for other in others])
    return np.array(scores)


def against_captum(job: Job) -> Timing:
    sets = job.sets.copy()
    sets[:, 0] = sets[0, 0]  # Captum stores a concept once, in one order
    job = replace(job, sets=sets)
    few = replace(job, sets=sets[:3])
    gap = np.abs(few.probe("cpu").scores[0, 0] - captum_scores(few, converged=True)).max()
    require(gap <= 0.01, f"a score is {gap} from Captum's")
    times = race(lambda: job.probe("cpu"), lambda: captum_scores(job, converged=False))
    return Timing("cav-captum", *times, "Captum's TCAV", describe("cpu"), {"cavs": job.cavs, "largest_score_gap": gap})
