"""What fails a run apart from the claims' own verdicts. Every rendering opens with it."""

from dataclasses import dataclass, field

from replication.harness.records import Comparison, Failure, Report

NOT_THE_PAPERS = "What follows here is about this run, and is no finding against a paper."


@dataclass(frozen=True)
class Alarm:
    heading: str
    failures: list[Failure]
    explanations: list[str] = field(default_factory=list)


def alarms(report: Report) -> list[Alarm]:
    raised = [
        *([regressions(report.comparison)] if report.comparison else []),
        Alarm("Required, but blocked", report.required_but_blocked),
        Alarm("Crashed at another seed", report.crashes_at_other_seeds),
        Alarm("Crashed under an alternative", report.crashes_under_alternatives),
    ]
    return [alarm for alarm in raised if alarm.failures]


def regressions(comparison: Comparison) -> Alarm:
    explanations = comparison.explanations or ["No setting, library, file or hardware, so look at the code."]
    return Alarm("Regressions against the baseline", comparison.regressions, explanations)
