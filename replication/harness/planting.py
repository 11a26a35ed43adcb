"""Runs each method claim against its planted deviations."""

import contextlib
import io
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from replication.harness.claim import Claim
from replication.harness.deviations import Deviation
from replication.harness.plugin import ClaimRunner
from replication.harness.records import ClaimRecord, DeviationRecord, Verdict
from replication.harness.session import check_claims
from replication.runtime.progress import say

# Makes a runner at toy size for these claims, given the source files that a deviation has edited.
ToyRunner = Callable[[Collection[str], Mapping[Path, str]], ClaimRunner]


def plant_all(folder: Path, claims: Collection[Claim], runner: ToyRunner) -> dict[str, list[DeviationRecord]]:
    def check(ids: Collection[str], edited: Mapping[Path, str]) -> list[ClaimRecord]:
        with contextlib.redirect_stderr(io.StringIO()):
            return check_claims(folder, runner(ids, edited), rerun=str)

    def plant(claim: Claim, deviation: Deviation) -> DeviationRecord:
        try:
            with deviation.planted() as edited:
                (record,) = check([claim.id], edited)
        except LookupError as error:
            return DeviationRecord(name=deviation.name, caught=False, detail=f"could not be planted: {error}")
        if failed := [row.name for row in record.rows if row.verdict is Verdict.DIFFERS]:
            return DeviationRecord(name=deviation.name, caught=True, detail=f"by {'; '.join(failed)}")
        crashes = [row.reason.partition("\n")[0] for row in record.rows if row.verdict is Verdict.ERROR]
        detail = f"a crash is not a catch: {crashes[0]}" if crashes else "every check passed"
        return DeviationRecord(name=deviation.name, caught=False, detail=detail)

    methods = {claim.id: claim for claim in claims if claim.kind == "method"}
    say("Deviations: first the method claims without any, at toy size")
    planted = {}
    for control in check(methods, {}) if methods else []:
        claim = methods[control.id]
        if control.verdict is Verdict.BLOCKED:
            continue
        if control.verdict is not Verdict.HOLDS:
            detail = f"the claim fails at toy size, so a catch would prove nothing: {control.finding}"
            planted[claim.id] = [DeviationRecord(name="no deviation", caught=False, detail=detail)]
        elif not claim.deviations:
            planted[claim.id] = [DeviationRecord(name="none declared", caught=False, detail="declare at least one")]
        else:
            planted[claim.id] = [plant(claim, deviation) for deviation in claim.deviations]
        say(f"    {claim.id}: caught {sum(each.caught for each in planted[claim.id])} of {len(planted[claim.id])}")
    return planted
