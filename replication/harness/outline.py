"""A paper's parts in its own order, from the outline.toml beside its claims."""

from collections.abc import Iterable
from typing import Protocol, Self, TypeVar

from pydantic import BaseModel, model_validator

from replication.harness.ids import longest_prefix, matches


class Placed(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def source(self) -> str: ...


AnyClaim = TypeVar("AnyClaim", bound=Placed)


class Sentence(BaseModel, extra="forbid"):
    """One of the paper's, which has claims or a reason."""

    paragraph: str
    number: int
    find: str  # up to three of its words
    claims: list[str] = []  # ids or prefixes, without the study
    uncheckable: str = ""  # what it is instead, such as a reason for a choice
    unchecked: str = ""  # why it has no check, although it could

    @model_validator(mode="after")
    def _has_one_of_the_three(self) -> Self:
        if sum(map(bool, (self.claims, self.uncheckable, self.unchecked))) != 1:
            raise ValueError(f"the sentence with {self.find!r} needs one of claims, uncheckable and unchecked")
        return self

    @property
    def place(self) -> str:
        return f"{self.paragraph}, sentence {self.number}"

    def is_checked_by(self, id: str) -> bool:
        return any(matches(id.partition(".")[2], name) for name in self.claims)


class Outline(BaseModel, extra="forbid"):
    conclusion: str | None = None  # the claim that states the paper's main conclusion
    limits: str = ""  # what no run can check
    sections: dict[str, list[str]] = {}  # by title, the ids or prefixes of its claims, without the study
    coverage: dict[str, list[str]] = {}  # by a plural noun, the claims that have a row for each such thing
    problems: dict[str, list[str]] = {}  # by title, the claims whose findings are one fact
    about_us: list[str] = []  # the controls of our own work, whose findings are no problem of the paper
    questions: dict[str, str] = {}  # by claim, what to ask the authors while it is not settled in their favour
    sentences: list[Sentence] = []  # from the study's ledger

    def arrange(self, claims: Iterable[AnyClaim]) -> dict[str, list[AnyClaim]]:
        """The longest prefix places a claim. One that none places comes last, under its source."""
        titles = {prefix: title for title, prefixes in self.sections.items() for prefix in prefixes}
        sections: dict[str, list[AnyClaim]] = {title: [] for title in self.sections}
        for claim in claims:
            prefix = longest_prefix(claim.id.partition(".")[2], titles)
            sections.setdefault(titles.get(prefix, claim.source), []).append(claim)
        return {title: own for title, own in sections.items() if own}
