"""Values, counts and lists as a report words them."""

from collections.abc import Iterable


def show(value: object) -> str:
    """A recorded value as the report prints it."""
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.2e}" if 0 < abs(value) < 0.001 else f"{value:.3f}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list):
        return "[" + ", ".join(map(show, value)) + "]"
    if isinstance(value, dict):
        return "; ".join(f"{name}: {show(item)}" for name, item in value.items())
    return str(value)


def mismatch(observed: object, reported: object) -> str:
    return f"observed {show(observed)}, reported {show(reported)}"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def series(items: Iterable[object]) -> str:
    """As in "a, b and c", without repeats."""
    *others, last = list(dict.fromkeys(map(str, items))) or ["none"]
    return f"{', '.join(others)} and {last}" if others else last
