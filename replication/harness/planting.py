"""Runs each method claim against its planted deviations."""

import contextlib
import functools
import io
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from replication.engine.errors import UsageError
from replication.engine.executor import Executor
from replication.engine.graph import all_tasks
from replication.engine.profiles import load_profile
from replication.engine.progress import say
from replication.engine.store.store import Store
from replication.engine.tasks import Settings
from replication.engine.workers.calls import Workers
from replication.harness.catalogue import Catalogue
from replication.harness.deviations import Deviation
from replication.harness.records import ClaimRecord, DeviationRecord, Verdict
from replication.resources.data import DataFolder


def plant_all(catalogue: Catalogue, ids: Collection[str], workers: Workers) -> dict[str, list[DeviationRecord]]:
    """On the toy profile and the small data, in a scratch folder, so that the user's cache is never seen."""
    if not (methods := [id for id in ids if catalogue.claims[id].kind == "method"]):
        return {}
    with tempfile.TemporaryDirectory(prefix="replication-") as name:
        changes = [each for study in catalogue.studies for each in study.toy_settings(Path(name))]
        toy = _Toy(catalogue, load_profile("toy", ["device=cpu", *changes], catalogue.studies).settings, Path(name))
        say("Deviations: first the method claims without any, at toy size")
        controls = [control for control in toy.check(methods, {}) if control.verdict is not Verdict.BLOCKED]
        work = [functools.partial(toy.try_deviations, control) for control in controls]
        planted = {}
        for control, records in zip(controls, workers.share(work, "deviations"), strict=True):
            say(f"    {control.id}: caught {sum(each.caught for each in records)} of {len(records)}")
            planted[control.id] = records
        return planted


@dataclass(frozen=True)
class _Toy:
    catalogue: Catalogue
    settings: Settings
    scratch: Path

    def check(self, ids: Collection[str], edited: Mapping[Path, str]) -> list[ClaimRecord]:
        """In this process, where the deviation is planted."""
        tasks = all_tasks(self.catalogue.studies, self.settings, DataFolder(self.scratch / "no data", download=False))
        with contextlib.redirect_stderr(io.StringIO()):
            return self.catalogue.check(ids, tasks, Executor(Store(self.scratch / "built"), edited=edited))

    def try_deviations(self, control: ClaimRecord) -> list[DeviationRecord]:
        if control.verdict is not Verdict.HOLDS:
            detail = f"the claim fails at toy size, so a catch would prove nothing: {control.finding}"
            return [DeviationRecord(name="no deviation", caught=False, detail=detail)]
        records = [self._plant(control.id, deviation) for deviation in self.catalogue.deviations.get(control.id, ())]
        return records or [DeviationRecord(name="none declared", caught=False, detail="declare at least one")]

    def _plant(self, id: str, deviation: Deviation) -> DeviationRecord:
        try:
            with deviation.planted() as edited:
                (record,) = self.check([id], edited)
        except (LookupError, UsageError) as error:
            return DeviationRecord(name=deviation.name, caught=False, detail=f"could not be planted: {error}")
        if failed := [row.name for row in record.rows if row.verdict is Verdict.DIFFERS]:
            return DeviationRecord(name=deviation.name, caught=True, detail=f"by {'; '.join(failed)}")
        crashes = [row.reason.partition("\n")[0] for row in record.rows if row.verdict is Verdict.ERROR]
        detail = f"a crash is not a catch: {crashes[0]}" if crashes else "every check passed"
        return DeviationRecord(name=deviation.name, caught=False, detail=detail)
