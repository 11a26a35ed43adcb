"""Dotted ids, and the prefixes that select them."""

from collections.abc import Collection, Iterable

from replication.engine.errors import unknown


def longest_prefix(name: str, prefixes: Iterable[str]) -> str:
    """Empty if the name lies under none."""
    return max((prefix for prefix in prefixes if under(name, prefix)), key=len, default="")


def under(name: str, prefix: str) -> bool:
    """Whether a dotted name is the prefix or lies below it."""
    return f"{name}.".startswith(f"{prefix}.")


def matches(id: str, pattern: str) -> bool:
    """A prefix ends at a dot, and may be written with `.*`."""
    return under(id, pattern.removesuffix("*").removesuffix("."))


def select(ids: Collection[str], patterns: Iterable[str]) -> set[str]:
    """The ids that the patterns name."""
    chosen: set[str] = set()
    for pattern in patterns:
        named = {id for id in ids if matches(id, pattern)}
        if not named:
            prefixes = {id.rsplit(".", cuts)[0] for id in ids for cuts in range(id.count(".") + 1)}
            raise unknown("claim", pattern, prefixes)
        chosen |= named
    return chosen
