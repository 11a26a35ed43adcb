"""The stratified split into training, validation and test rows."""

import numpy as np
from sklearn.model_selection import train_test_split


def split(levels: np.ndarray, validation: float, test: float, seed: int) -> dict[str, np.ndarray]:
    """The positions of each part's rows, in corpus order."""
    rows = np.arange(len(levels))
    rest, test_rows = train_test_split(rows, test_size=round(test * len(rows)), stratify=levels, random_state=seed)
    train_rows, validation_rows = train_test_split(
        rest, test_size=round(validation * len(rows)), stratify=levels[rest], random_state=seed
    )
    return {"train": np.sort(train_rows), "validation": np.sort(validation_rows), "test": np.sort(test_rows)}
