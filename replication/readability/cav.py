"""Many logistic regressions at once, by Newton's method in the dual.

Each problem is scikit-learn's: |w|^2 / 2 + C * log loss, with a free intercept. A CAV has fewer sentences than
the layer has units, so w = X'a, and a step solves a system of the size of the Gram matrix.
"""

import torch
from torch import Tensor
from torch.nn.functional import softplus

MOST_STEPS = 100
MOST_HALVINGS = 30
# Newton converges quadratically, so a step that moves no margin by this much leaves an error far below it.
LAST_STEP = 1e-2


def fit(states: Tensor, c: float) -> tuple[Tensor, Tensor]:
    """Weights and intercepts. `states` is (problem, side, sentence, unit); side 0 is the positive class."""
    x = states.flatten(1, 2).double()
    centre = x.mean(1, keepdim=True)
    x = x - centre
    gram = x @ x.mT
    sign = x.new_tensor([1.0, -1.0]).repeat_interleave(states.shape[2])

    def margins(point: Tensor) -> Tensor:
        return (gram @ point[:, :-1, None])[..., 0] + point[:, -1:]

    def objective(point: Tensor, margin: Tensor) -> Tensor:
        penalty = point[:, :-1] * (margin - point[:, -1:]) / 2
        return (penalty + c * softplus(-sign * margin)).sum(1, keepdim=True)

    point = x.new_zeros(len(x), len(sign) + 1)  # a, then the intercept
    margin = margins(point)
    for _ in range(MOST_STEPS):
        step = _newton_step(gram, sign, point[:, :-1], margin, c)
        margin_step = margins(step)
        current = objective(point, margin)
        size = torch.ones_like(current)
        for _ in range(MOST_HALVINGS):
            overshot = objective(point + size * step, margin + size * margin_step) > current * (1 + 1e-9)
            if not overshot.any():
                break
            size = torch.where(overshot, size / 2, size)
        point, margin = point + size * step, margin + size * margin_step
        if margin_step.abs().max() < LAST_STEP:
            weights = (point[:, None, :-1] @ x)[:, 0]
            return weights, point[:, -1] - (weights * centre[:, 0]).sum(1)
    raise FloatingPointError(f"the CAV solver did not converge in {MOST_STEPS} steps at C = {c}")


def _newton_step(gram: Tensor, sign: Tensor, dual: Tensor, margin: Tensor, c: float) -> Tensor:
    """Solves (K + 1/W) da + db = r/W with sum(a + da) = 0, where r is what is left of a = C(y - p)."""
    wrong = torch.sigmoid(-sign * margin)
    curvature = (c * wrong * (1 - wrong)).clamp_min(1e-30)
    system = gram.clone()
    system.diagonal(dim1=1, dim2=2).add_(1 / curvature)
    sides = torch.stack([(c * sign * wrong - dual) / curvature, torch.ones_like(dual)], dim=-1)
    free, unit = torch.cholesky_solve(sides, torch.linalg.cholesky(system)).unbind(-1)
    intercept_step = (free + dual).sum(1, keepdim=True) / unit.sum(1, keepdim=True)
    return torch.cat([free - intercept_step * unit, intercept_step], dim=1)


def fit_and_test(states: Tensor, c: float, holdout: float) -> tuple[Tensor, Tensor]:
    """Unit CAVs, and their accuracy on the last sentences of each side, or on all when none is held out."""
    held = round(holdout * states.shape[2])
    weights, intercepts = fit(states[:, :, : states.shape[2] - held], c)
    margins = torch.einsum("psnu,pu->psn", states[:, :, -held:].double(), weights) + intercepts[:, None, None]
    correct = torch.cat([margins[:, 0] > 0, margins[:, 1] <= 0], dim=1)
    return torch.nn.functional.normalize(weights, dim=1), correct.double().mean(1)
