"""One run, from the request to the published report, or to a preview of it."""

import functools
import os
import shlex
import time
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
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
from replication.harness import alternatives
from replication.harness import baseline as gate
from replication.harness.catalogue import catalogue_for
from replication.harness.exhibits import exhibits_of
from replication.harness.ids import matches, select
from replication.harness.planting import plant_all
from replication.harness.provenance import find_commit, record_run
from replication.harness.records import ClaimRecord, Failure, Report, Verdict
from replication.harness.seeds import add_spread
from replication.harness.session import import_claims
from replication.harness.variants import Variant, check_variants, rests_on
from replication.harness.wording import counted, series
from replication.report import folder
from replication.resources.printed import replaced_keys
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
    assumptions: bool = False
    printed: Path | None = None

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
        flags = [
            flag for flag, on in {"--deviations": self.deviations, "--assumptions": self.assumptions}.items() if on
        ]
        return self._command(self.selection, self.assignments, self.seeds, flags)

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
        others = {
            "--printed": self.printed,
            "--data": where.data,
            "--cache": where.cache,
            "--seeds": seeds > 1 and seeds,
        }
        for option, value in others.items():
            if value:
                words += [option, str(value)]
        if where.slurm is not None:
            words += ["--executor", "slurm", *(word for each in where.slurm for word in ("--slurm", each))]
        # Under nox, `replication` is not on the user's path.
        return f"{os.environ.get('REPLICATION_COMMAND', 'replication run')} {shlex.join(words)}"


class Run:
    """Refuses a wrong call before any work."""

    def __init__(self, request: Request) -> None:
        self._started, self._commit = time.time(), find_commit(PACKAGE.parent)
        self._request = request
        self._known = known_studies(request.study_folders)
        self._profile = _load_profile(request, self._known)
        self._replaced = replaced_keys(self._known)
        self._seeds = _further_seeds(request, self._profile, self._known)
        self._data = request.workspace.data_folder()
        self._baseline = _read_baseline(request)

    def _choose_claims(self) -> None:
        request = self._request
        self._catalogue = catalogue_for(request.selection, self._known)
        claims = self._catalogue.claims
        self._required = select(claims, request.require)
        self._chosen = select(claims, request.selection) if request.selection else set(claims)
        if request.selection:
            self._chosen |= self._catalogue.methods_under(self._chosen, self._tasks())

    def replicate(self) -> Report:
        with self._request.workspace.executor(self._profile.settings, self._request.fresh) as executor:
            if not self._request.selection:
                executor.workers.get_ready(functools.partial(import_claims, self._known))
            self._choose_claims()
            return self._check_and_publish(executor)

    def _check_and_publish(self, executor: Executor) -> Report:
        request, catalogue, profile, tasks = self._request, self._catalogue, self._profile, self._tasks()
        with folder.setting_aside(request.out):
            claims = catalogue.check(self._chosen, tasks, executor)
            for claim in claims:
                claim.rerun = request.rerun(claim.id, catalogue.needed_by([claim.id], tasks))
            self._say_what_rows_are_about(claims)
            scored = executor.outcomes | catalogue.voided(claims, tasks, executor)
            exhibits = {study.name: exhibits_of(study, scored, profile.settings) for study in catalogue.studies}
            results = [claim for claim in claims if claim.kind != "method"]
            at_other_seeds = self._repeat_over_seeds(results, executor)
            under_alternatives = self._try_alternatives(results, tasks, executor) if request.assumptions else []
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
                [name for name in profile.changed if not name.startswith(others)],
                request.selection,
            )
            if self._replaced:
                run.replaced_values = self._replaced
                run.notices.append(
                    f"The printed values were replaced, so this is no check of the papers as published. `--printed` "
                    f"gave {series(self._replaced)}. The claims' statements still quote the papers' own."
                )
            report = Report(
                required_but_blocked=list(_blocked(claim for claim in claims if claim.id in self._required)),
                crashes_at_other_seeds=at_other_seeds,
                crashes_under_alternatives=under_alternatives,
                run=run,
                outlines=catalogue.outlines,
                results={name: each.parts for name, each in exhibits.items() if each.parts},
                claims=claims,
            )
            report.comparison = gate.compare(self._baseline, report, request.selects) if self._baseline else None
            large = {f"{name} {title}": table for name, each in exhibits.items() for title, table in each.files.items()}
            folder.publish(report, request.out, large)
        return report

    def _say_what_rows_are_about(self, claims: Iterable[ClaimRecord]) -> None:
        studies = {study.name: study for study in self._catalogue.studies}
        for claim in claims:
            for row in claim.rows:
                row.about = studies[claim.study].scope_in_words(row.scope, self._profile.settings)

    def preview(self) -> tuple[dict[Task, Forecast], dict[str, float]]:
        """What would become of each task, and the seconds of the other work by what it is."""
        self._choose_claims()
        request, catalogue = self._request, self._catalogue

        def look_ahead(ids: Collection[str], variant: Variant | None = None) -> dict[Task, Forecast]:
            wanted = catalogue.needed_by(ids, self._tasks(variant))
            return request.workspace.forecast(wanted, self._profile.settings, request.fresh)

        def seconds_under(variant: Variant) -> float:
            ahead = look_ahead([id for id in self._chosen if catalogue.claims[id].kind != "method"], variant)
            return sum(forecast.seconds for task, forecast in ahead.items() if variant.changes(task))

        other = {"Checking the claims": max(CHECKING_A_CLAIM * len(self._chosen), 1)}
        if request.deviations:
            count = sum(len(catalogue.deviations.get(id, ())) for id in self._chosen)
            other["Planting the deviations"] = max(PLANTING_A_DEVIATION * count, 1)
        other |= {f"Seed {variant.value}": seconds_under(variant) for variant in self._seeds}
        if request.assumptions:
            tasks, declared = self._tasks(), alternatives.declared(self._profile.settings)
            tried = (variant for variant in declared if not alternatives.would_retrain(variant, tasks))
            other["The assumptions' alternatives"] = sum(map(seconds_under, tried))
        return look_ahead(self._chosen), other

    def _tasks(self, variant: Variant | None = None) -> list[Task]:
        settings = self._profile.settings
        return all_tasks(self._catalogue.studies, variant.applied_to(settings) if variant else settings, self._data)

    def _repeat_over_seeds(self, claims: list[ClaimRecord], first: Executor) -> list[Failure]:
        """Adds each seeded result's spread to its rows, and returns what crashed."""
        seeded = [claim for claim in claims if rests_on(claim, "seed")]
        if not (self._seeds and seeded):
            return []
        say(f"Seeds {series(variant.value for variant in self._seeds)}")
        repeats = check_variants(self._seeds, seeded, self._catalogue, self._tasks, first)
        for claim in seeded:
            add_spread(claim, [each[claim.id] for each in repeats])
        return _crashes({f"seed {variant.value}": each for variant, each in zip(self._seeds, repeats, strict=True)})

    def _try_alternatives(self, claims: list[ClaimRecord], tasks: list[Task], first: Executor) -> list[Failure]:
        """Adds to each claim how it fares under them, and returns what crashed."""
        declared = alternatives.declared(self._profile.settings)
        relevant = [variant for variant in declared if any(rests_on(claim, variant.setting) for claim in claims)]
        tried = [variant for variant in relevant if not alternatives.would_retrain(variant, tasks)]
        say(
            f"Trying {counted(len(tried), 'alternative')}, and skipping {len(relevant) - len(tried)} that would retrain"
        )
        found = check_variants(tried, claims, self._catalogue, self._tasks, first)
        repeats = dict(zip(map(str, tried), found, strict=True))
        for claim in claims:
            claim.alternatives = [
                alternatives.outcome(variant, claim, repeats.get(str(variant), {}).get(claim.id))
                for variant in relevant
                if rests_on(claim, variant.setting)
            ]
            if claim.alternatives:
                claim.rerun += " --assumptions"
        return _crashes(repeats)


def _further_seeds(request: Request, profile: Profile, studies: Sequence[Study]) -> list[Variant]:
    first = profile.settings["seed"].value
    seeds = [Variant("seed", seed) for seed in range(first + 1, first + request.seeds)]
    if seeds:
        load_profile(request.profile, [*request.assignments, str(seeds[-1])], studies)  # refuses one out of range
    return seeds


def _crashes(repeats: Mapping[str, Mapping[str, ClaimRecord]]) -> list[Failure]:
    return [
        Failure(claim=claim.id, row=variant, reason=str(claim.finding))
        for variant, claims in repeats.items()
        for claim in claims.values()
        if claim.fails_the_run
    ]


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
        if rows := [row for row in claim.rows if row.verdict is Verdict.BLOCKED and not row.awaits_printed]:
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
