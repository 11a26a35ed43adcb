"""Many logistic regressions at once, by Newton's method with conjugate gradients.

Each problem is scikit-learn's: |w|^2 / 2 + C * log loss, with a free intercept. A CAV has fewer sentences than
the layer has units, so every vector v of the solver is kept as its coefficients a in v = X'a. Inner products and
margins then need only the Gram matrix K = XX'.
"""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, softplus

MOST_STEPS = 100
MOST_HALVINGS = 30
# The penalty makes the gradient's length a bound on the distance to the solution. This is a share of |w|.
TOLERANCE = 1e-5
# On a CPU, few enough for their sentences, and then their Gram matrices, to stay in its cache.
GATHERED_AT_A_TIME = {"cpu": 4, "cuda": 512}
SOLVED_AT_A_TIME = {"cpu": 24, "cuda": 12_000}


def fit_and_test(pool: Tensor, sets: Tensor, c: float, holdout: float) -> tuple[Tensor, Tensor]:
    """Unit CAVs, and their accuracy on the last sentences of each side, or on all when none is held out.

    `sets` holds rows of the pool by problem, side and member. Side 0 is the positive class.
    """
    used, sets = sets.unique(return_inverse=True)
    # The intercept takes up any shift. An early layer's states differ so little that their mean would drown them.
    pool = pool.index_select(0, used)
    pool -= pool.mean(0)
    held = round(holdout * sets.shape[2])
    fitted, tested = sets[:, :, : sets.shape[2] - held], sets[:, :, -held:].flatten(1)
    coefficients, intercepts = map(torch.cat, zip(*(solve(gram, c) for gram in _grams(pool, fitted)), strict=True))
    weights = embedding_bag(fitted.flatten(1), pool, per_sample_weights=coefficients.to(pool.dtype), mode="sum")
    margins = torch.cat([weights[group, None] @ x.mT for group, x in _states(pool, tested)])[:, 0] + intercepts
    positive, negative = margins.chunk(2, dim=1)
    correct = torch.cat([positive > 0, negative <= 0], dim=1)
    return torch.nn.functional.normalize(weights.double(), dim=1), correct.double().mean(1)


def _grams(pool: Tensor, fitted: Tensor) -> Iterator[Tensor]:
    """The problems' Gram matrices, in batches. Many problems on a small pool look theirs up in the pool's own."""
    rows = fitted.flatten(1)
    if len(pool) ** 2 > len(rows) * rows.shape[1] ** 2 / 2:
        yield from _multiplied(pool, fitted)
        return
    whole = (pool.double() @ pool.double().T).flatten()
    for batch in rows.int().split(SOLVED_AT_A_TIME[pool.device.type]):
        places = len(pool) * batch[:, :, None] + batch[:, None]
        yield whole.index_select(0, places.flatten()).view(places.shape)  # three times as fast as indexing


def _multiplied(pool: Tensor, fitted: Tensor) -> Iterator[Tensor]:
    """Each batch overwrites the last.

    Repeats share their concept's sentences. When there are many, the products of those with all others are taken
    once, and only the random sets' own quarter of each matrix is left to compute.
    """
    half = fitted.shape[2]
    members, member_at = fitted[:, 0].unique(return_inverse=True)
    is_shared = len(members) * len(pool) < len(fitted) * 2 * half**2
    if is_shared:
        across = pool[members].double().T
        products = torch.cat([some.double() @ across for some in pool.split(512)])
    start = half if is_shared else 0
    batches = torch.arange(len(fitted), device=pool.device).split(SOLVED_AT_A_TIME[pool.device.type])
    buffer = pool.new_empty((len(batches[0]), 2 * half, 2 * half), dtype=torch.float64)
    for batch in batches:
        gram = buffer[: len(batch)]
        for group, x in _states(pool, fitted[batch].flatten(1)[:, start:]):
            exact = x.double()
            gram[group, start:, start:] = exact @ exact.mT
        if is_shared:
            for group, x in _states(products, fitted[batch].flatten(1)):
                gram[group, :, :half] = x.gather(2, member_at[batch[group], None].expand(-1, 2 * half, -1))
            gram[:, :half, half:] = gram[:, half:, :half].mT
        yield gram


def _states(pool: Tensor, rows: Tensor) -> Iterator[tuple[slice, Tensor]]:
    """A few problems' sentences at a time."""
    size = GATHERED_AT_A_TIME[pool.device.type]
    for start in range(0, len(rows), size):
        own = rows[start : start + size]
        yield slice(start, start + size), pool.index_select(0, own.flatten()).view(*own.shape, -1)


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
