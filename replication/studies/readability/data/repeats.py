"""Sentences that occur more than once."""

from collections.abc import Iterable


def recurring(test: Iterable[str], elsewhere: Iterable[str]) -> int:
    """How many test sentences occur elsewhere."""
    known = set(map(bare, elsewhere))
    return sum(bare(text) in known for text in test)


def bare(text: str) -> str:
    """What two copies of a sentence share. Spacing is ignored, because a corpus such as CEFR-SP is tokenised."""
    return "".join(text.casefold().split())
