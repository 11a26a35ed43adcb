"""A paper's parts in its own order, from the outline.toml beside its claims."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from pydantic import BaseModel

from replication.harness.ids import longest_prefix


class Placed(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def source(self) -> str: ...


AnyClaim = TypeVar("AnyClaim", bound=Placed)


class Outline(BaseModel, extra="forbid"):
    conclusion: str | None = None  # the claim that states the paper's main conclusion
    limits: str = ""  # what no run can check
    sections: dict[str, list[str]] = {}  # by title, the ids or prefixes of its claims, without the study
    coverage: dict[str, list[str]] = {}  # by a plural noun, the claims that have a row for each such thing
    problems: dict[str, list[str]] = {}  # by title, the claims whose findings are one fact

    def arrange(self, claims: Iterable[AnyClaim]) -> dict[str, list[AnyClaim]]:
        """The longest prefix places a claim. One that none places comes last, under its source."""
        titles = {prefix: title for title, prefixes in self.sections.items() for prefix in prefixes}
        sections: dict[str, list[AnyClaim]] = {title: [] for title in self.sections}
        for claim in claims:
            prefix = longest_prefix(claim.id.partition(".")[2], titles)
            sections.setdefault(titles.get(prefix, claim.source), []).append(claim)
        return {title: own for title, own in sections.items() if own}
