"""The criteria that are particular to this paper."""

from dataclasses import dataclass

from replication.harness.records import Verdict
from replication.harness.tolerances import Correlation, Judgement, holds_if

# The paper asks whether measures and judgments share a construct. The usual bar for that is half of the variance.
SHARES_A_CONSTRUCT = 0.5**0.5


@dataclass(frozen=True)
class Below:
    bound: str
    decides_conclusion: bool = False

    def judge(self, observed, reported):
        return holds_if(observed < reported, self.decides_conclusion)

    def __str__(self):
        return f"below {self.bound}"


@dataclass(frozen=True)
class Above:
    bound: str

    def judge(self, observed, reported):
        return holds_if(observed > reported)

    def __str__(self):
        return f"above {self.bound}"


class NoLarger:
    def judge(self, observed, reported):
        if Correlation.DRIFT < observed - reported <= Correlation.CLOSE:
            return Judgement(Verdict.CLOSE)
        return holds_if(observed - reported <= Correlation.DRIFT)

    def __str__(self):
        return f"at most {Correlation.DRIFT} above the last listed size; close up to {Correlation.CLOSE}"


@dataclass(frozen=True)
class AsPaired:
    """Judges a value under the best pairing. Only the file's own pairing can make the claim hold."""

    is_the_files: bool
    flips: bool

    def judge(self, observed, reported):
        return holds_if(self.is_the_files and abs(observed - reported) <= Correlation.DRIFT, self.flips)

    def __str__(self):
        return f"within {Correlation.DRIFT}, with rows paired as in the file"
