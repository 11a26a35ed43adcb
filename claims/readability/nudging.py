"""Derivatives by finite differences: move a layer's first-token state, and watch the class probability."""

import numpy as np


def probability_slope(model, sentence, level, layer, direction):
    """The slope of the probability along the direction, and the probability. The model must be in float64."""
    import torch

    def probability(step):
        def nudge(_module, _inputs, states):
            states = states.clone()
            states[0, 0] += step * torch.as_tensor(direction, dtype=states.dtype)
            return states

        with model.base_model.encoder.layer[layer].register_forward_hook(nudge), torch.no_grad():
            return model(input_ids=torch.tensor([sentence])).logits.softmax(-1)[0, level].item()

    step = 1e-4 / np.linalg.norm(direction)
    up, down = probability(step), probability(-step)
    return (up - down) / (2 * step), (up + down) / 2
