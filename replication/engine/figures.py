"""A figure as a step stores it and a claim attaches it."""

import base64
import io

import pandas as pd
from matplotlib.figure import Figure
from PIL import Image


def stored(title: str, figure: Figure, numbers: pd.DataFrame) -> dict[str, str]:
    """The picture as a PNG in base64, and the numbers that it shows as CSV."""
    drawn, buffer = io.BytesIO(), io.BytesIO()
    figure.savefig(drawn, format="png", dpi=100)
    # A palette makes the picture a quarter of the size, and reports embed dozens.
    Image.open(drawn).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE).save(buffer, "png", optimize=True)
    png = base64.b64encode(buffer.getvalue()).decode()
    return {"title": title, "png": png, "csv": numbers.to_csv(index=False, float_format="%.4g", lineterminator="\n")}
