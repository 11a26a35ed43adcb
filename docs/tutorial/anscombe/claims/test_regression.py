import pytest

from replication import RoundsTo, claim, for_each

each_dataset = for_each(dataset=["I", "II", "III", "IV"])


@claim("anscombe.least-squares", kind="method", source="The regression", needs=["points", "line"])
@each_dataset
def test_least_squares(results):
    """Each line is fitted by least squares, so its residuals sum to zero and are orthogonal to x."""
    table, line = results["points"]["table"], results["line"]
    residuals = table["y"] - line["intercept"] - line["slope"] * table["x"]
    assert [residuals.sum(), residuals @ table["x"]] == pytest.approx([0, 0], abs=1e-9)


@claim("anscombe.slope", kind="result", source="The regression", needs=["line"])
@each_dataset
def test_slope(results, row):
    """All four data sets give a slope of 0.5."""
    row.compare(results["line"]["slope"], 0.5, RoundsTo(0.1))
