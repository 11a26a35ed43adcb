"""Many logistic regressions at once, by Newton's method with conjugate gradients.

Each problem is scikit-learn's: |w|^2 / 2 + C * log loss, with a free intercept. A CAV has fewer sentences than
the layer has units, so every vector v of the solver is kept as its coefficients a in v = X'a. Inner products and
margins then need only the Gram matrix K = XX'.
"""

import torch
from torch import Tensor
from torch.nn.functional import softplus

MOST_STEPS = 100
MOST_HALVINGS = 30
# The penalty makes the gradient's length a bound on the distance to the solution. This is a share of |w|.
TOLERANCE = 1e-5
# On a CPU, few enough for their sentences to stay in its cache.
GATHERED_AT_A_TIME = {"cpu": 4, "cuda": 512}


def fit_and_test(pool: Tensor, sets: Tensor, c: float, holdout: float) -> tuple[Tensor, Tensor]:
    """Unit CAVs, and their accuracy on the last sentences of each side, or on all when none is held out.

    `sets` holds rows of the pool by problem, side and member. Side 0 is the positive class.
    """
    held = round(holdout * sets.shape[2])
    fitted, tested = sets[:, :, : sets.shape[2] - held].flatten(1), sets[:, :, -held:].flatten(1)
    size = GATHERED_AT_A_TIME[pool.device.type]
    groups = [slice(start, start + size) for start in range(0, len(sets), size)]

    def states(rows: Tensor) -> Tensor:
        return pool.index_select(0, rows.flatten()).view(*rows.shape, -1).double()

    gram = pool.new_empty((*fitted.shape, fitted.shape[1]), dtype=torch.float64)
    for group in groups:
        x = states(fitted[group])
        torch.matmul(x, x.mT, out=gram[group])
    coefficients, intercepts = solve(gram, c)

    weights = torch.cat([coefficients[group, None] @ states(fitted[group]) for group in groups])
    margins = torch.cat([weights[group] @ states(tested[group]).mT for group in groups])[:, 0] + intercepts
    positive, negative = margins.chunk(2, dim=1)
    correct = torch.cat([positive > 0, negative <= 0], dim=1)
    return torch.nn.functional.normalize(weights[:, 0], dim=1), correct.double().mean(1)


def solve(gram: Tensor, c: float) -> tuple[Tensor, Tensor]:
    """The coefficients of w, and the intercept. The first half of the sentences is the positive class."""
    sign = gram.new_tensor([1.0, -1.0]).repeat_interleave(gram.shape[1] // 2)
    coefficients, scores = gram.new_zeros(gram.shape[:2]), gram.new_zeros(gram.shape[:2])  # a and Ka
    intercept = gram.new_zeros(len(gram), 1)

    def objective(coefficients: Tensor, scores: Tensor, intercept: Tensor) -> Tensor:
        return _dot(coefficients, scores) / 2 + c * softplus(-sign * (scores + intercept)).sum(1, keepdim=True)

    for _ in range(MOST_STEPS):
        wrong = torch.sigmoid(-sign * (scores + intercept))
        pull, curvature = c * sign * wrong, (c * wrong * (1 - wrong)).clamp_min(1e-30)
        # The intercept's own Newton step is taken out of the system, which also centres the sentences.
        share = curvature / curvature.sum(1, keepdim=True)
        imbalance = pull.sum(1, keepdim=True)
        descent = pull - share * imbalance - coefficients
        descent_scores = _times(gram, descent)
        slope = _dot(descent, descent_scores)
        # The second term is what rounding leaves of a slope of zero.
        enough = TOLERANCE**2 * _dot(coefficients, scores) + 1e-14 * gram[:, 0, :1] * _dot(descent, descent) + 1e-24
        intercept_step = imbalance / curvature.sum(1, keepdim=True)
        if ((slope <= enough) & (intercept_step.abs() <= TOLERANCE)).all():
            return coefficients, intercept + intercept_step

        step, step_scores = _newton_step(gram, curvature, share, descent, descent_scores, enough)
        intercept_step = intercept_step - _dot(share, step_scores)
        current = objective(coefficients, scores, intercept)
        size = torch.ones_like(current)
        for _ in range(MOST_HALVINGS):
            trial = (coefficients + size * step, scores + size * step_scores, intercept + size * intercept_step)
            overshot = objective(*trial) > current * (1 + 1e-9)
            if not overshot.any():
                break
            size = torch.where(overshot, size / 2, size)
        coefficients, scores, intercept = trial
    raise FloatingPointError(f"the CAV solver did not converge in {MOST_STEPS} steps at C = {c}")


def _newton_step(
    gram: Tensor, curvature: Tensor, share: Tensor, residual: Tensor, residual_scores: Tensor, enough: Tensor
) -> tuple[Tensor, Tensor]:
    """Conjugate gradients, only until the residual is a tenth of what it was: the next step starts afresh anyway."""
    left = _dot(residual, residual_scores)
    goal = torch.maximum(left / 100, enough / 2)
    step, step_scores = torch.zeros_like(residual), torch.zeros_like(residual)
    direction, direction_scores = residual, residual_scores
    for _ in range(gram.shape[1]):
        unfinished = left > goal
        if not unfinished.any():
            break
        bent = torch.addcmul(direction, curvature, direction_scores - _dot(share, direction_scores))
        length = torch.where(unfinished, left / _dot(bent, direction_scores), 0.0)
        step.addcmul_(length, direction)
        step_scores.addcmul_(length, direction_scores)
        residual = torch.addcmul(residual, length, bent, value=-1)
        residual_scores = _times(gram, residual)
        before, left = left, _dot(residual, residual_scores)
        carried = torch.where(unfinished, left / before, 0.0)
        direction = torch.addcmul(residual, carried, direction)
        direction_scores = torch.addcmul(residual_scores, carried, direction_scores)
    return step, step_scores


def _times(gram: Tensor, vectors: Tensor) -> Tensor:
    return torch.bmm(vectors[:, None], gram)[:, 0]


def _dot(one: Tensor, other: Tensor) -> Tensor:
    return (one * other).sum(1, keepdim=True)
