"""The criteria that are particular to this paper."""

from dataclasses import dataclass

from replication.harness.records import Verdict
from replication.harness.tolerances import Correlation, Judgement, holds_if


@dataclass(frozen=True)
class Low:
    """For the strongest of many coefficients. `least` is the highest of their simultaneous lower limits."""

    least: float

    def judge(self, observed, reported):
        if observed <= reported + Correlation.DRIFT:
            return Judgement(Verdict.HOLDS)
        return Judgement(Verdict.DIFFERS, True) if self.least > reported else Judgement(Verdict.INCONCLUSIVE)

    def __str__(self):
        return (
            f"at most {Correlation.DRIFT} above the largest size that the paper treats as low; "
            "differs only if a 95% interval that allows for picking the best measure is all above it"
        )


@dataclass(frozen=True)
class Positive:
    """For a difference, with its bootstrap standard error."""

    error: float

    def judge(self, observed, reported):
        return holds_if(observed > 0) if abs(observed) > 1.96 * self.error else Judgement(Verdict.INCONCLUSIVE)

    def __str__(self):
        return "above 0; inconclusive if the 95% interval includes 0"


class NoLarger:
    def judge(self, observed, reported):
        if Correlation.DRIFT < observed - reported <= Correlation.CLOSE:
            return Judgement(Verdict.CLOSE)
        return holds_if(observed - reported <= Correlation.DRIFT)

    def __str__(self):
        return f"at most {Correlation.DRIFT} above the stated size; close up to {Correlation.CLOSE}"
