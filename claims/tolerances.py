"""Bounds that both papers' claims use."""

from dataclasses import dataclass

from replication.harness.tolerances import holds_if


@dataclass(frozen=True)
class Below:
    bound: str

    def judge(self, observed, reported):
        return holds_if(observed < reported)

    def __str__(self):
        return f"below {self.bound}"


@dataclass(frozen=True)
class Above:
    bound: str

    def judge(self, observed, reported):
        return holds_if(observed > reported)

    def __str__(self):
        return f"above {self.bound}"
