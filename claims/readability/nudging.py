"""Derivatives by finite differences: move a layer's first-token state, and watch the class probability."""

import numpy as np


def probability_slope(model, sentence, level, layer, direction):
    """The slope of the probability along the direction, and the probability. The model must be in float64."""
    import torch

    step = 1e-4 / np.linalg.norm(direction)

    def nudge(_module, _inputs, states):
        states = states.clone()
        states[:, 0] += torch.as_tensor(np.outer([step, -step], direction))
        return states

    with model.base_model.encoder.layer[layer].register_forward_hook(nudge), torch.no_grad():
        up, down = model(input_ids=torch.tensor([sentence] * 2)).logits.softmax(-1)[:, level].tolist()
    return (up - down) / (2 * step), (up + down) / 2
