"""The studies' claims, with what the files beside them say: outline.toml, noise.toml and deviations.py."""

import functools
import itertools
import runpy
import tomllib
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from replication.engine.errors import UsageError
from replication.engine.executor import Executor
from replication.engine.resolving import Outcome
from replication.engine.study import Study
from replication.engine.tasks import DEVICE, Task
from replication.harness.deviations import Deviation
from replication.harness.ids import longest_prefix, select
from replication.harness.outline import Outline, Sentence
from replication.harness.plugin import ClaimCollector
from replication.harness.records import Band, ClaimRecord
from replication.harness.session import check_claims, run_pytest
from replication.harness.voiding import checked_steps, steps_behind, voided

FEWEST_TO_SHARE = 50  # claims; fewer are checked sooner than a worker has started


class Catalogue:
    """An id in a side file leaves out its study's name. One that matches no claim is an error."""

    def __init__(self, studies: Sequence[Study]) -> None:
        self.studies = studies
        run_pytest([study.claims for study in studies], collector := ClaimCollector(), "--collect-only")
        self.claims, self.needed_by, self.files = collector.claims, collector.needed_by, collector.files
        self.outlines: dict[str, Outline] = {}
        self.deviations: dict[str, Sequence[Deviation]] = {}
        self._noise_bands: dict[str, Band] = {}
        for claim in self.claims.values():
            if claim.study not in (names := [study.name for study in studies]):
                raise UsageError(f"the id {claim.id} must begin with its study's name: {' or '.join(names)}")
        for study in studies:
            self._read_side_files(study)

    def check(self, ids: Collection[str], tasks: Sequence[Task], executor: Executor) -> list[ClaimRecord]:
        """Builds what the claims need, and checks them. Where a method claim fails, what rests on it is blocked."""
        (records,) = self.check_each([(ids, tasks)], executor)
        void = self.voided(records, tasks, executor)
        resting = [
            each.id for each in records if each.kind != "method" and void.keys() & self.needed_by([each.id], tasks)
        ]
        if not resting:
            return records
        without = executor.branch()
        without.outcomes = executor.outcomes | void
        again = {each.id: each for each in self.check_each([(resting, tasks)], without)[0]}
        return [again.get(each.id, each) for each in records]

    def voided(self, records: Iterable[ClaimRecord], tasks: Sequence[Task], executor: Executor) -> dict[Task, Outcome]:
        failed = [self.claims[each.id] for each in records if each.kind == "method" and each.fails_the_run]
        return voided(failed, tasks, executor.outcomes) if failed else {}

    def methods_under(self, ids: Collection[str], tasks: Sequence[Task]) -> set[str]:
        """The method claims about the steps that these results and controls rest on."""
        steps = steps_behind(self.needed_by([id for id in ids if self.claims[id].kind != "method"], tasks))
        methods = [claim for claim in self.claims.values() if claim.kind == "method" and claim.id not in ids]
        return {claim.id for claim in methods if steps and checked_steps(claim, tasks) & steps}

    def check_each(
        self, graphs: Sequence[tuple[Collection[str], Sequence[Task]]], executor: Executor
    ) -> list[list[ClaimRecord]]:
        """`check` for several sets of claims, each on its own tasks, side by side."""
        executor.run(task for ids, tasks in graphs for task in self.needed_by(ids, tasks))
        folders, work = [study.claims for study in self.studies], []
        for ids, tasks in graphs:
            outcomes = {task: executor.outcomes[task] for task in tasks if task in executor.outcomes}
            for portion in self._portions([id for id in self.claims if id in ids], tasks, executor.workers.jobs):
                files = {id: self.files[id] for id in portion}
                work.append(functools.partial(check_claims, folders, files, tasks, outcomes))
        records = (record for portion in executor.workers.share(work, "checking", also_here=True) for record in portion)
        found = [{record.id: record for record in itertools.islice(records, len(ids))} for ids, _ in graphs]
        return [self._with_noise_bands([each[id] for id in self.claims if id in each]) for each in found]

    def _with_noise_bands(self, records: list[ClaimRecord]) -> list[ClaimRecord]:
        """Without a band, a number must not move."""
        for claim in records:
            band = self._noise_bands.get(longest_prefix(claim.id, self._noise_bands), 0.0)
            for row in claim.rows:
                row.noise_band = None if row.observed is None else band
        return records

    def _portions(self, ids: Sequence[str], tasks: Sequence[Task], jobs: int) -> list[Sequence[str]]:
        """A file's claims stay together, and so do the files that need a device, since they import alike."""
        if jobs == 1 or len(ids) < FEWEST_TO_SHARE:
            return [ids] if ids else []
        files = [list(alike) for _, alike in itertools.groupby(ids, self.files.__getitem__)]
        return sorted(files, key=lambda own: any(DEVICE in task.resources for task in self.needed_by(own, tasks)))

    def _read_side_files(self, study: Study) -> None:
        def full_ids(path: Path, names: Iterable[str], among: Collection[str]) -> list[str]:
            try:
                select(among, ids := [f"{study.name}.{name}" for name in names])
            except UsageError as error:
                raise UsageError(f"{str(path)!r}: {error}") from error
            return ids

        outline = self.outlines[study.name] = Outline.model_validate(_toml(path := study.claims / "outline.toml"))
        groups = [*outline.sections.values(), *outline.coverage.values(), *outline.problems.values(), outline.about_us]
        placed = [name for names in groups for name in names]
        full_ids(path, filter(None, [*placed, *outline.questions, outline.conclusion]), self.claims)
        if study.sentences:
            outline.sentences = [
                Sentence(paragraph=paragraph["place"], number=number, **sentence)
                for paragraph in _toml(study.sentences)["paragraphs"]
                for number, sentence in enumerate(paragraph["sentences"], 1)
            ]
            full_ids(study.sentences, {name for each in outline.sentences for name in each.claims}, self.claims)

        bands = _toml(path := study.claims / "noise.toml")
        self._noise_bands |= zip(full_ids(path, bands, self.claims), map(_as_band, bands.values()), strict=True)

        planted = runpy.run_path(str(path))["DEVIATIONS"] if (path := study.claims / "deviations.py").is_file() else {}
        methods = [id for id, claim in self.claims.items() if claim.kind == "method"]
        for id, deviations in zip(full_ids(path, planted, methods), planted.values(), strict=True):
            if id not in methods:
                raise UsageError(f"{str(path)!r}: {id} is a prefix, and a deviation belongs to one method claim")
            self.deviations[id] = deviations


def catalogue_for(selection: Sequence[str], studies: Sequence[Study]) -> Catalogue:
    """Reads only the studies that the ids name. All, if one names none, so that the error can give the nearest id."""
    names = {pattern.partition(".")[0] for pattern in selection}
    named = [study for study in studies if study.name in names]
    return Catalogue(named if 0 < len(named) == len(names) else studies)


def _as_band(given: float | dict[str, float]) -> Band:
    return {name: float(band) for name, band in given.items()} if isinstance(given, dict) else float(given)


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{str(path)!r} is not TOML: {error}") from error
