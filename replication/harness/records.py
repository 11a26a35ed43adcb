"""The contents of report.json."""

import shlex
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Self

from pydantic import BaseModel, JsonValue, model_validator

from replication.harness.ids import matches
from replication.harness.outline import Outline
from replication.harness.wording import counted

Kind = Literal["method", "result", "consistency", "control"]
Band = float | dict[str, float]  # for every number of a row, or for those of these names


@dataclass(frozen=True)
class PrintedPanel:
    """Marks a claim whose rows are the numbers of a printed table, or of one panel of it."""

    table: str  # "Table 2"
    caption: str  # the table's, in our own words
    name: str  # "2c"
    title: str  # as it stands above the panel
    quantity: str  # what the numbers are


class Verdict(StrEnum):
    HOLDS = "holds"
    CLOSE = "close"
    DIFFERS = "differs"
    INCONCLUSIVE = "inconclusive"
    BLOCKED = "blocked"
    ERROR = "error"


DECIDED = (Verdict.HOLDS, Verdict.CLOSE, Verdict.DIFFERS, Verdict.ERROR)  # from best to worst
MATCHES = (Verdict.HOLDS, Verdict.CLOSE)

# Gravest first: our own fault, a flipped sign or significance, a number that is off.
Severity = Literal["bug", "conclusion", "number"]


class Revisit(BaseModel):
    """Marks a row as another way to compute a printed cell, to be shown beside that cell."""

    claim: str
    row: str
    how: str  # heads its column
    value: JsonValue = None  # by default what the row observed


class RowRecord(BaseModel):
    name: str
    scope: dict[str, JsonValue] = {}
    about: list[str] = []  # its scope as a reader knows it, such as a language and a model
    reported: JsonValue = None
    observed: JsonValue = None
    verdict: Verdict
    reason: str = ""
    stand_ins: list[str] = []
    tolerance: str | None = None
    noise_band: Band | None = None
    spread: str | None = None  # over seeds
    extra: dict[str, JsonValue] = {}
    revisits: Revisit | None = None
    not_at_risk: str = ""  # why a match here is no replication
    remark: str = ""  # for the first screen, whatever the verdict
    awaits_printed: bool = False  # no run can check it without `--printed`, so `--require` passes over it

    @model_validator(mode="after")
    def _revisit_what_was_observed(self) -> Self:
        if self.revisits and self.revisits.value is None:
            self.revisits.value = self.observed
        return self


class Alternative(BaseModel):
    """A claim under another value of one assumption."""

    assignment: str  # as `--set` takes it
    not_run: str = ""  # why
    verdict: Verdict | None = None
    changed_rows: dict[str, Verdict] = {}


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


class ResultPart(BaseModel):
    """Of what a study found."""

    heading: str
    summary: list[str]  # sentences
    note: str = ""  # on how to read its tables
    shown: list[Table | Figure]
    stand_ins: list[str]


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
    alternatives: list[Alternative] | None = None  # None without --assumptions
    remarks: str = ""  # on the first screen, in place of its rows' own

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
    seconds: float  # of computing it, in whichever run did. A report of release 0.1.0 has those of reusing it.
    processor_seconds: float | None = None
    reused: bool


class RunRecord(BaseModel):
    command: str
    selection: list[str] = []  # ids and prefixes; empty for all claims
    commit: str | None  # None outside a git checkout
    profile: str
    settings: dict[str, JsonValue]
    changed_settings: list[str] = []  # from the profile's, other than the seed and the device
    replaced_values: list[str] = []  # the keys that `--printed` gave
    seed: int
    started: str
    seconds: float
    studies: dict[str, str]
    notices: list[str]
    versions: dict[str, str]
    hardware: dict[str, str | int]
    checksums: dict[str, str]
    timings: dict[str, StepTiming]


class Failure(BaseModel):
    claim: str
    row: str | None = None
    reason: str

    @property
    def place(self) -> str:
        return f"{self.claim} [{self.row}]" if self.row else self.claim

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}"


class Comparison(BaseModel):
    rows: int  # those of the baseline that were checked, and so could regress
    rows_without_baseline: int  # checked now, and absent or blocked in the baseline
    regressions: list[Failure]
    explanations: list[str]  # what else changed between the runs

    @property
    def in_words(self) -> str:
        found = counted(len(self.regressions), "regression") if self.regressions else "No regression"
        unmatched = (
            f" {counted(self.rows_without_baseline, 'row')} had no baseline." if self.rows_without_baseline else ""
        )
        return f"{found} in {counted(self.rows, 'row')} of the baseline.{unmatched}"


class Report(BaseModel):
    format: Literal[1] = 1
    comparison: Comparison | None = None
    required_but_blocked: list[Failure] = []
    crashes_at_other_seeds: list[Failure] = []
    crashes_under_alternatives: list[Failure] = []
    run: RunRecord
    outlines: dict[str, Outline] = {}
    results: dict[str, list[ResultPart]] = {}  # by study
    claims: list[ClaimRecord]

    @model_validator(mode="after")
    def _migrate_selection(self) -> Self:
        """A report of release 0.1.0 has its selection only in its command, before `--profile`."""
        if "selection" not in self.run.model_fields_set:
            words = shlex.split(self.run.command.partition(" --profile ")[0])
            self.run.selection = [word for word in words if any(matches(claim.id, word) for claim in self.claims)]
        return self

    def selects(self, id: str) -> bool:
        return not self.run.selection or any(matches(id, pattern) for pattern in self.run.selection)

    @property
    def is_sound(self) -> bool:
        regressed = self.comparison and self.comparison.regressions
        failed = any(claim.fails_the_run for claim in self.claims)
        crashed = self.crashes_at_other_seeds or self.crashes_under_alternatives
        return not (failed or regressed or crashed or self.required_but_blocked)
