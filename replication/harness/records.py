"""The contents of report.json."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, JsonValue

from replication.harness.claim import Kind, PrintedPanel
from replication.harness.outline import Outline


class Verdict(StrEnum):
    HOLDS = "holds"
    CLOSE = "close"
    DIFFERS = "differs"
    INCONCLUSIVE = "inconclusive"
    BLOCKED = "blocked"
    ERROR = "error"


DECIDED = (Verdict.HOLDS, Verdict.CLOSE, Verdict.DIFFERS, Verdict.ERROR)  # from best to worst

# Gravest first: our own fault, a flipped sign or significance, a number that is off.
Severity = Literal["bug", "conclusion", "number"]


class Revisit(BaseModel):
    """Marks a row as another way to compute a printed cell, to be shown beside that cell."""

    claim: str
    row: str
    how: str  # heads its column


class RowRecord(BaseModel):
    name: str
    reported: JsonValue = None
    observed: JsonValue = None
    verdict: Verdict
    reason: str = ""
    stand_ins: list[str] = []
    tolerance: str | None = None
    noise_band: float | None = None
    spread: str | None = None  # over seeds
    extra: dict[str, JsonValue] = {}
    revisits: Revisit | None = None


class AssumptionRecord(BaseModel):
    name: str
    value: JsonValue
    reason: str
    fitted: bool


class Table(BaseModel):
    kind: Literal["table"] = "table"
    title: str
    columns: list[str]
    rows: list[list[JsonValue]]


class Figure(BaseModel):
    kind: Literal["figure"] = "figure"
    title: str
    png: str  # base64
    csv: str


class DeviationRecord(BaseModel):
    name: str
    caught: bool
    detail: str


class ClaimRecord(BaseModel):
    id: str
    kind: Kind
    statement: str
    source: str
    verdict: Verdict
    finding: str | None
    severity: Severity | None
    assumptions: list[AssumptionRecord]
    rerun: str
    code: str
    rows: list[RowRecord]
    attachments: list[Table | Figure]
    deviations: list[DeviationRecord] = []
    panel: PrintedPanel | None = None

    @property
    def study(self) -> str:
        return self.id.partition(".")[0]

    @property
    def decided(self) -> list[RowRecord]:
        return [row for row in self.rows if row.verdict in DECIDED]

    @property
    def fails_the_run(self) -> bool:
        return self.severity == "bug"

    def with_deviations(self, deviations: list[DeviationRecord]) -> "ClaimRecord":
        """A survivor is a fault of the check, whatever its verdict."""
        survivors = [f"not caught: {each.name} ({each.detail})" for each in deviations if not each.caught]
        finding = self.finding or f"Our check misses a planted deviation, {'; '.join(survivors)}."
        fault = {"severity": "bug", "finding": finding} if survivors else {}
        return self.model_copy(update={"deviations": deviations, **fault})


class StepTiming(BaseModel):
    seconds: float
    reused: bool


class RunRecord(BaseModel):
    command: str
    commit: str | None  # None outside a git checkout
    profile: str
    settings: dict[str, JsonValue]
    changed_settings: list[str] = []  # from the profile's, other than the seed and the device
    seed: int
    started: str
    seconds: float
    studies: dict[str, str]
    notices: list[str]
    versions: dict[str, str]
    hardware: dict[str, str | int]
    checksums: dict[str, str]
    timings: dict[str, StepTiming]


class Report(BaseModel):
    format: Literal[1] = 1
    run: RunRecord
    outlines: dict[str, Outline] = {}
    claims: list[ClaimRecord]
