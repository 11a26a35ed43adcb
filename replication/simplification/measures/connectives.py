"""The closed word classes that TAACO counts."""

from typing import NamedTuple


class Kind(NamedTuple):
    anywhere: frozenset[str]
    opening_a_clause: frozenset[str] = frozenset()


def _of(listed: str) -> frozenset[str]:
    return frozenset(listed.split(", "))


DEMONSTRATIVES = _of("this, that, these, those")

KINDS = {
    "basic_connectives": Kind(_of("and, but, nor, or, so, yet")),
    "conjunctions": Kind(_of("and, but")),
    "disjunctions": Kind(_of("or")),
    "determiners": Kind(DEMONSTRATIVES | _of("a, an, the")),
    "all_demonstratives": Kind(DEMONSTRATIVES),
}
