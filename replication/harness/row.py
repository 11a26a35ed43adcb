"""One row of a claim while its test runs: what it read, what it compared, and the verdict that follows."""

import json
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd

from replication.engine.errors import Unavailable
from replication.engine.resolving import Built
from replication.engine.tasks import Setting, StandIn
from replication.harness.claim import Claim
from replication.harness.ids import under
from replication.harness.records import MATCHES, Figure, Revisit, RowRecord, Table, Verdict
from replication.harness.tolerances import Judgement, Tolerance
from replication.harness.wording import mismatch

LONGEST_REASON = 1500


class Mismatch(AssertionError):
    """An observed value is outside its tolerance."""


@dataclass
class Row:
    """The `row` fixture."""

    claim: Claim
    name: str
    scope: dict[str, Any] = field(default_factory=dict)
    reported: Any = None
    observed: Any = None
    tolerance: str | None = None
    judgement: Judgement | None = None
    in_words: str = ""
    revisits: Revisit | None = None
    not_at_risk: str = ""  # why a match would be no replication: a value was fitted, or nothing could have failed
    remark: str = ""  # a sentence for the report's first screen, whatever the verdict
    awaits_printed: bool = False  # it is blocked until `--printed` gives a value that our copy of the paper lacks
    extra: dict[str, Any] = field(default_factory=dict)
    stand_ins: set[StandIn] = field(default_factory=set)
    excused: set[StandIn] = field(default_factory=set)
    assumptions: dict[str, Setting] = field(default_factory=dict)
    attachments: list[Table | Figure] = field(default_factory=list)

    def compare(self, observed: Any, reported: Any, tolerance: Tolerance, in_words: str = "") -> None:
        """Judge our value against the paper's. Only this can make a finding.

        `in_words` says a mismatch in a whole sentence that makes sense without the claim's statement.
        """
        if self.judgement:
            raise RuntimeError("a row holds one comparison; parametrize the test to make more rows")
        self.observed, self.reported, self.tolerance = _plain(observed), _plain(reported), str(tolerance)
        self.judgement, self.in_words = tolerance.judge(observed, reported), in_words
        if self.judgement.verdict is Verdict.DIFFERS:
            raise Mismatch(in_words or mismatch(self.observed, self.reported))

    def show(self, observed: Any = None, **extra: Any) -> None:
        """Put values in the report without judging them. A baseline gates `observed`, and not the rest."""
        if observed is not None:
            self.observed = _plain(observed)
        self.extra |= _plain(extra)

    def attach(self, title: str, table: pd.DataFrame) -> None:
        self.attachments.append(as_table(title, table))

    def attach_figure(self, stored: dict[str, str]) -> None:
        self.attachments.append(Figure.model_validate(stored))

    def departs(self, setting: str) -> bool:
        """Whether what this row has read was made with another value than the paper profile's."""
        return any(under(stand_in.name, setting) for stand_in in self.stand_ins | self.excused)

    def assumed(self, setting: str) -> Any:
        """The value of an assumption behind what this row has read, to repeat a computation with."""
        return self.assumptions[setting].value

    def rest_on(self, built: Built) -> None:
        self.assumptions |= built.assumptions
        for stand_in in sorted(built.stand_ins, key=str):
            if stand_in.blocks_results and self.claim.kind != "method":
                raise Unavailable(stand_in.blocks_results.cause, stand_in.blocks_results.remedy)
            excuses = [why for name, why in self.claim.unaffected_by.items() if under(stand_in.name, name)]
            if excuses:
                self.extra[f"unaffected by {stand_in.name}"] = excuses[0]
                self.excused.add(stand_in)
            else:
                self.stand_ins.add(stand_in)

    def conclude(self, error: BaseException | None) -> RowRecord:
        verdict, reason = self._decide(error)
        return RowRecord(
            name=self.name,
            scope=json.loads(json.dumps(self.scope, default=str)),
            reported=self.reported,
            observed=self.observed,
            verdict=verdict,
            reason=reason[:LONGEST_REASON],
            stand_ins=[] if verdict is Verdict.BLOCKED else sorted(map(str, self.stand_ins)),
            tolerance=self.tolerance,
            extra=self.extra,
            revisits=self.revisits,
            not_at_risk=self.not_at_risk if verdict in MATCHES else "",
            remark=self.remark,
            awaits_printed=self.awaits_printed,
        )

    def _decide(self, error: BaseException | None) -> tuple[Verdict, str]:
        is_method = self.claim.kind == "method"
        if error is None:
            if self.judgement:
                verdict = self.judgement.verdict
                return verdict, self.in_words if verdict is Verdict.INCONCLUSIVE else ""
            return (Verdict.HOLDS, "") if is_method else (Verdict.ERROR, "the test never called row.compare")
        message = "\n".join([str(error), *getattr(error, "__notes__", ())]).strip()
        if isinstance(error, Unavailable):
            return Verdict.BLOCKED, message
        if is_method and isinstance(error, AssertionError):
            # A stand-in never excuses our own bug.
            return Verdict.DIFFERS, message
        if isinstance(error, Mismatch):
            return Verdict.INCONCLUSIVE if self.stand_ins else Verdict.DIFFERS, message
        # Any other failed assertion is ours or a library's, and must not count against the paper.
        return Verdict.ERROR, f"{type(error).__name__}: {message}"


def as_table(title: str, table: pd.DataFrame) -> Table:
    rows = _plain(table.astype(object).to_numpy().tolist())
    return Table(title=title, columns=list(map(str, table.columns)), rows=rows)


def _plain(value: Any) -> Any:
    """As strict JSON holds it: no NumPy types, and null for what is not a finite number."""

    def from_numpy(item: np.generic | np.ndarray) -> Any:
        return item.tolist()

    return json.loads(json.dumps(value, default=from_numpy), parse_constant=lambda _: None)
