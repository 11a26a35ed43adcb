import numpy as np


def spread_over(rows, count=12):
    """Positions from the first to the last, for a claim that recomputes a few rows."""
    return np.linspace(0, len(rows) - 1, count, dtype=int)
