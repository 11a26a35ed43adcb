"""Runs each method claim against its planted deviations."""

import contextlib
import io
import tempfile
from collections.abc import Collection, Mapping
from pathlib import Path

from replication.engine.errors import UsageError
from replication.engine.executor import Executor
from replication.engine.graph import all_tasks
from replication.engine.profiles import load_profile
from replication.engine.progress import say
from replication.engine.store.store import Store
from replication.harness.catalogue import Catalogue
from replication.harness.deviations import Deviation
from replication.harness.plugin import ClaimRunner
from replication.harness.records import ClaimRecord, DeviationRecord, Verdict
from replication.resources.data import DataFolder


def plant_all(catalogue: Catalogue, ids: Collection[str]) -> dict[str, list[DeviationRecord]]:
    """On the toy profile and the small data, in a scratch folder, so that the user's cache is never seen."""
    methods = [id for id in ids if catalogue.claims[id].kind == "method"]
    with tempfile.TemporaryDirectory(prefix="replication-") as scratch:
        return _plant_all(catalogue, methods, Path(scratch)) if methods else {}


def _plant_all(catalogue: Catalogue, methods: Collection[str], scratch: Path) -> dict[str, list[DeviationRecord]]:
    changes = [each for study in catalogue.studies for each in study.toy_settings(scratch)]
    settings = load_profile("toy", ["device=cpu", *changes], catalogue.studies).settings
    data = DataFolder(scratch / "no data", download=False)

    def check(ids: Collection[str], edited: Mapping[Path, str]) -> list[ClaimRecord]:
        executor = Executor(Store(scratch / "built"), edited=edited)
        with contextlib.redirect_stderr(io.StringIO()):
            return catalogue.check(ClaimRunner(all_tasks(catalogue.studies, settings, data), executor, ids))

    def plant(id: str, deviation: Deviation) -> DeviationRecord:
        try:
            with deviation.planted() as edited:
                (record,) = check([id], edited)
        except (LookupError, UsageError) as error:
            return DeviationRecord(name=deviation.name, caught=False, detail=f"could not be planted: {error}")
        if failed := [row.name for row in record.rows if row.verdict is Verdict.DIFFERS]:
            return DeviationRecord(name=deviation.name, caught=True, detail=f"by {'; '.join(failed)}")
        crashes = [row.reason.partition("\n")[0] for row in record.rows if row.verdict is Verdict.ERROR]
        detail = f"a crash is not a catch: {crashes[0]}" if crashes else "every check passed"
        return DeviationRecord(name=deviation.name, caught=False, detail=detail)

    say("Deviations: first the method claims without any, at toy size")
    planted = {}
    for control in check(methods, {}):
        id = control.id
        if control.verdict is Verdict.BLOCKED:
            continue
        if control.verdict is not Verdict.HOLDS:
            detail = f"the claim fails at toy size, so a catch would prove nothing: {control.finding}"
            planted[id] = [DeviationRecord(name="no deviation", caught=False, detail=detail)]
        elif not catalogue.deviations.get(id):
            planted[id] = [DeviationRecord(name="none declared", caught=False, detail="declare at least one")]
        else:
            planted[id] = [plant(id, deviation) for deviation in catalogue.deviations[id]]
        say(f"    {id}: caught {sum(each.caught for each in planted[id])} of {len(planted[id])}")
    return planted
