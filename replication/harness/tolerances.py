"""When an observed value counts as the reported one. Each tolerance describes itself for the report."""

import math
from dataclasses import dataclass
from typing import Any, Protocol

from replication.harness.records import Verdict


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    flips_conclusion: bool = False


class Tolerance(Protocol):
    def judge(self, observed: Any, reported: Any) -> Judgement: ...


def holds_if(condition: bool, flips: bool = False) -> Judgement:
    return Judgement(Verdict.HOLDS) if condition else Judgement(Verdict.DIFFERS, flips)


class Exactly:
    def judge(self, observed: object, reported: object) -> Judgement:
        return holds_if(observed == reported)

    def __str__(self) -> str:
        return "exactly"


class AtLeast:
    def judge(self, observed: float, reported: float) -> Judgement:
        return holds_if(observed >= reported)

    def __str__(self) -> str:
        return "at least"


@dataclass(frozen=True)
class OverSeeds:
    """For a number that depends on a seed which the paper does not give. Both sides are [low, high]."""

    seeds: int

    def judge(self, observed: list[float], reported: list[float]) -> Judgement:
        return holds_if(observed[0] <= reported[1] and reported[0] <= observed[1])

    def __str__(self) -> str:
        return f"meets our range over {self.seeds} seeds"


@dataclass(frozen=True)
class Correlation:
    """For a coefficient that the paper prints as significant; `significant` says whether ours is."""

    significant: bool

    DRIFT = 0.005
    CLOSE = 0.03

    def judge(self, observed: float, reported: float) -> Judgement:
        if math.isnan(observed):
            raise ValueError("our coefficient is undefined, which says nothing about the printed one")
        gap = round(abs(observed - reported), 12)
        if gap <= self.DRIFT:
            return Judgement(Verdict.HOLDS)
        flipped = observed * reported <= 0 or not self.significant
        return Judgement(Verdict.CLOSE if gap <= self.CLOSE and not flipped else Verdict.DIFFERS, flipped)

    def __str__(self) -> str:
        return (
            f"within {self.DRIFT} (drift between tool versions); "
            f"close within {self.CLOSE} with the same sign and significance"
        )


@dataclass(frozen=True)
class RoundsTo:
    """For a number that the paper gives as a round figure."""

    unit: float

    def judge(self, observed: float, reported: float) -> Judgement:
        return holds_if(abs(observed - reported) <= self.unit / 2)

    def __str__(self) -> str:
        return f"to the nearest {self.unit:,}"


class Readings:
    """For a sentence that can be read in several ways. Ours says, for each reading, whether it is then true."""

    def judge(self, observed: dict[str, bool], reported: None) -> Judgement:
        if len(set(observed.values())) > 1:
            return Judgement(Verdict.INCONCLUSIVE)
        return holds_if(all(observed.values()))

    def __str__(self) -> str:
        return "holds if true under every reading, and differs if true under none"
