"""One run, from the request to the published report, or to a preview of it."""

import os
import shlex
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from replication.engine.devices import find_device
from replication.engine.errors import Unavailable, UsageError
from replication.engine.executor import Executor
from replication.engine.forecast import Forecast
from replication.engine.graph import all_tasks
from replication.engine.paths import PACKAGE
from replication.engine.profiles import Profile, load_profile, parse_assignment
from replication.engine.progress import say
from replication.engine.resolving import settings_behind
from replication.engine.study import Study, known_studies, load_study
from replication.engine.tasks import Task
from replication.harness import baseline as gate
from replication.harness.catalogue import catalogue_for
from replication.harness.ids import matches, select
from replication.harness.planting import plant_all
from replication.harness.provenance import find_commit, record_run
from replication.harness.records import ClaimRecord, Failure, Report, Verdict
from replication.harness.seeds import add_spread, depends_on_seed
from replication.harness.wording import series
from replication.report import folder
from replication.resources.workspace import Workspace

# Rough seconds, for a dry run.
CHECKING_A_CLAIM = 0.3
PLANTING_A_DEVIATION = 2.0


@dataclass(frozen=True)
class Request:
    ids: list[str]
    profile: str
    assignments: list[str]
    workspace: Workspace
    out: Path
    baseline: Path | None = None
    require: Sequence[str] = ()
    deviations: bool = False
    seeds: int = 1
    fresh: bool = False
    study_folders: Sequence[Path] = ()

    @property
    def selection(self) -> list[str]:
        """Empty for all claims. Studies that are given by their folders run alone, unless ids say otherwise."""
        ids = self.ids or [load_study(path).name for path in self.study_folders]
        return [*ids, *self.require] if ids else []

    def selects(self, id: str) -> bool:
        return not self.selection or any(matches(id, pattern) for pattern in self.selection)

    @property
    def command(self) -> str:
        """The options that decide what the report says."""
        return self._command(self.selection, self.assignments, self.seeds, ["--deviations"] if self.deviations else [])

    def rerun(self, id: str, needed: Iterable[Task]) -> str:
        """With only the options that bear on the tasks that the claim needs."""
        used = settings_behind(needed)
        assignments = [each for each in self.assignments if used & parse_assignment(each).keys()]
        return self._command([id], assignments, self.seeds if "seed" in used else 1)

    def _command(self, ids: list[str], assignments: list[str], seeds: int, flags: Sequence[str] = ()) -> str:
        """Never with --no-download, since whoever pastes it may have no data yet."""
        words = [*ids, "--profile", self.profile, *(word for each in assignments for word in ("--set", each)), *flags]
        where = self.workspace
        words += [word for path in self.study_folders for word in ("--study", str(path))]
        for option, value in {"--data": where.data, "--cache": where.cache, "--seeds": seeds > 1 and seeds}.items():
            if value:
                words += [option, str(value)]
        if where.slurm is not None:
            words += ["--executor", "slurm", *(word for each in where.slurm for word in ("--slurm", each))]
        # Under nox, `replication` is not on the user's path.
        return f"{os.environ.get('REPLICATION_COMMAND', 'replication run')} {shlex.join(words)}"


class Run:
    """Refuses a wrong call when it is made, before any work."""

    def __init__(self, request: Request) -> None:
        self._started, self._commit = time.time(), find_commit(PACKAGE.parent)
        self._request = request
        self._known = known_studies(request.study_folders)
        self._profile = _load_profile(request, self._known)
        self._data = request.workspace.data_folder()
        self._catalogue = catalogue_for(request.selection, self._known)
        claims = self._catalogue.claims
        self._required = select(claims, request.require)
        self._chosen = select(claims, request.selection) if request.selection else set(claims)
        self._baseline = _read_baseline(request)

    def replicate(self) -> Report:
        request, catalogue, profile = self._request, self._catalogue, self._profile
        tasks, executor = self._tasks(profile), request.workspace.executor(profile.settings, request.fresh)
        with executor, folder.setting_aside(request.out):
            claims = catalogue.check(self._chosen, tasks, executor)
            for claim in claims:
                claim.rerun = request.rerun(claim.id, catalogue.needed_by([claim.id], tasks))
            crashes = self._repeat_over_seeds(claims, executor)
            if request.deviations:
                planted = plant_all(catalogue, [claim.id for claim in claims], executor.workers)
                claims = [claim.with_deviations(planted.get(claim.id, [])) for claim in claims]

            titles = {study.name: study.title for study in catalogue.studies}
            others = tuple(f"{study.name}." for study in self._known if study.name not in titles)
            run = record_run(
                request.command,
                self._commit,
                profile.name,
                {name: setting for name, setting in profile.settings.items() if not name.startswith(others)},
                titles,
                executor,
                self._started,
                profile.changed,
                request.selection,
            )
            report = Report(
                required_but_blocked=list(_blocked(claim for claim in claims if claim.id in self._required)),
                crashes_at_other_seeds=crashes,
                run=run,
                outlines=catalogue.outlines,
                claims=claims,
            )
            report.comparison = gate.compare(self._baseline, report, request.selects) if self._baseline else None
            folder.publish(report, request.out)
        return report

    def preview(self) -> tuple[dict[Task, Forecast], dict[str, float]]:
        """What would become of each task, and the seconds of the other work by what it is."""
        request, catalogue = self._request, self._catalogue

        def look_ahead(profile: Profile, ids: Collection[str]) -> dict[Task, Forecast]:
            wanted = catalogue.needed_by(ids, self._tasks(profile))
            return request.workspace.forecast(wanted, profile.settings, request.fresh)

        other = {"Checking the claims": max(CHECKING_A_CLAIM * len(self._chosen), 1)}
        if request.deviations:
            count = sum(len(catalogue.deviations.get(id, ())) for id in self._chosen)
            other["Planting the deviations"] = max(PLANTING_A_DEVIATION * count, 1)
        for seed, profile in self._further_seeds():
            ahead = look_ahead(profile, [id for id in self._chosen if catalogue.claims[id].kind != "method"])
            repeated = [task for task in ahead if request.fresh or "seed" in settings_behind([task])]
            other[f"Seed {seed}"] = sum(ahead[task].seconds for task in repeated)
        return look_ahead(self._profile, self._chosen), other

    def _tasks(self, profile: Profile) -> list[Task]:
        return all_tasks(self._catalogue.studies, profile.settings, self._data)

    def _further_seeds(self) -> Iterator[tuple[int, Profile]]:
        request, first = self._request, self._profile.settings["seed"].value
        for seed in range(first + 1, first + request.seeds):
            yield seed, load_profile(request.profile, [*request.assignments, f"seed={seed}"], self._known)

    def _repeat_over_seeds(self, claims: list[ClaimRecord], first: Executor) -> list[Failure]:
        """Adds each seeded result's spread to its rows, and returns what crashed."""
        seeded = {claim.id: claim for claim in claims if depends_on_seed(claim)}
        if self._request.seeds == 1 or not seeded:
            return []
        repeats = {}
        for number, (seed, profile) in enumerate(self._further_seeds(), start=2):
            say(f"Seed {seed} ({number} of {self._request.seeds})")
            executor = Executor(first.store, first.fresh, first.workers)
            repeats[seed] = self._catalogue.check(seeded, self._tasks(profile), executor)
        for claim, *others in zip(seeded.values(), *repeats.values(), strict=True):
            add_spread(claim, others)
        crashed = [(seed, claim) for seed, found in repeats.items() for claim in found if claim.fails_the_run]
        return [Failure(claim=claim.id, row=f"seed {seed}", reason=str(claim.finding)) for seed, claim in crashed]


def _load_profile(request: Request, studies: Sequence[Study]) -> Profile:
    profile = load_profile(request.profile, request.assignments, studies)
    # Under Slurm the GPU is on another machine.
    if profile.settings["device"].value == "cuda" and request.workspace.slurm is None:
        try:
            find_device("cuda")
        except Unavailable as missing:
            raise UsageError(f"{missing.cause}; {missing.remedy}") from missing
    return profile


def _blocked(claims: Iterable[ClaimRecord]) -> Iterator[Failure]:
    for claim in claims:
        if rows := [row for row in claim.rows if row.verdict is Verdict.BLOCKED]:
            reasons = " ".join(dict.fromkeys(row.reason for row in rows))
            yield Failure(claim=claim.id, reason=f"blocked for {series(row.name for row in rows)}. {reasons}")


def _read_baseline(request: Request) -> Report | None:
    if request.baseline is None:
        return None
    baseline = folder.read(request.baseline)
    gate.require_same_profile(baseline, request.profile)
    gate.checked_rows(baseline, request.selects)
    if request.baseline.resolve() in (request.out.resolve(), (request.out / folder.DATA).resolve()):
        raise UsageError(f"this run would overwrite its baseline {str(request.baseline)!r}; choose another --out")
    return baseline
