"""A figure as a step stores it and a claim attaches it."""

import base64
import io

import pandas as pd
from matplotlib.figure import Figure


def stored(title: str, figure: Figure, numbers: pd.DataFrame) -> dict[str, str]:
    """The picture as a PNG in base64, and the numbers that it shows as CSV."""
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=100, metadata={"Software": None})
    png = base64.b64encode(buffer.getvalue()).decode()
    return {"title": title, "png": png, "csv": numbers.to_csv(index=False, float_format="%.4g", lineterminator="\n")}
