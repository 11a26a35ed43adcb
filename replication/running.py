"""One run, from the request to the published report, or to a preview of it."""

import os
import shlex
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from replication import studies
from replication.harness import baseline as gate
from replication.harness.claim import matches, select
from replication.harness.noise import set_noise_bands
from replication.harness.outline import read_outlines
from replication.harness.planting import plant_all
from replication.harness.provenance import find_commit, record_run
from replication.harness.records import ClaimRecord, Failure, Report, Verdict
from replication.harness.seeds import add_spread, depends_on_seed
from replication.harness.session import check_claims, collect_claims, find_needs
from replication.harness.wording import series
from replication.profiles import costs
from replication.profiles.loading import Profile, load_profile, parse_assignment
from replication.report import folder
from replication.resources.data import DataFolder
from replication.runtime.devices import find_device
from replication.runtime.errors import Unavailable, UsageError
from replication.runtime.executor import settings_behind
from replication.runtime.forecast import Forecast, forecast
from replication.runtime.paths import PACKAGE, bundled
from replication.runtime.progress import say
from replication.runtime.slurm_options import SlurmOptions, parse_slurm_options
from replication.runtime.tasks import Task

CLAIMS = bundled("claims")


@dataclass(frozen=True)
class Request:
    ids: list[str]
    profile: str
    assignments: list[str]
    data: Path | None
    download: bool
    cache: Path | None
    out: Path
    baseline: Path | None
    require: list[str]
    deviations: bool
    seeds: int
    fresh: bool
    slurm: list[str] | None = None  # its KEY=VALUE options; None runs locally

    @property
    def slurm_options(self) -> SlurmOptions | None:
        return None if self.slurm is None else parse_slurm_options(self.slurm)

    def selects(self, id: str) -> bool:
        return not self.ids or any(matches(id, pattern) for pattern in self.ids + self.require)

    def chosen_from(self, known: Collection[str]) -> set[str]:
        required = select(known, self.require)
        return select(known, self.ids) | required if self.ids else set(known)

    @property
    def selection(self) -> list[str]:
        return [*self.ids, *self.require] if self.ids else []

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
        for option, value in {
            "--data": self.data,
            "--cache": self.cache,
            "--seeds": seeds if seeds > 1 else None,
        }.items():
            if value:
                words += [option, str(value)]
        if self.slurm is not None:
            words += ["--executor", "slurm", *(word for each in self.slurm for word in ("--slurm", each))]
        # Under nox, `replication` is not on the user's path.
        return f"{os.environ.get('REPLICATION_COMMAND', 'replication run')} {shlex.join(words)}"


@dataclass(frozen=True)
class Preview:
    forecasts: dict[Task, Forecast]
    seconds: dict[Task, float]  # for the tasks to compute
    other_seconds: dict[str, float]
    rated_on: str


def replicate(request: Request) -> Report:
    started, commit = time.time(), find_commit(PACKAGE.parent)
    profile = _load_profile(request)
    data = studies.open_data(request.data, request.download)
    known = collect_claims(CLAIMS)
    required = select(known, request.require)
    chosen = request.chosen_from(known)
    baseline = _read_baseline(request)
    runner = studies.prepare_runner(profile, data, request.cache, chosen, request.fresh, request.slurm_options)

    with folder.setting_aside(request.out):
        claims = check_claims(CLAIMS, runner, lambda id: request.rerun(id, runner.needed.get(id, ())))
        set_noise_bands(claims, CLAIMS / "noise.toml")
        crashes = _repeat_over_seeds(request, data, claims, profile.settings["seed"].value)
        if request.deviations:
            with studies.toy_runners() as toy_runner:
                planted = plant_all(CLAIMS, [known[claim.id] for claim in claims], toy_runner)
            claims = [claim.with_deviations(planted.get(claim.id, [])) for claim in claims]

        titles = {claim.study: studies.TITLES[claim.study] for claim in claims}
        run = record_run(
            request.command,
            commit,
            profile.name,
            profile.settings,
            titles,
            runner.executor,
            started,
            profile.changed,
            request.selection,
        )
        report = Report(
            required_but_blocked=list(_blocked(claim for claim in claims if claim.id in required)),
            crashes_at_other_seeds=crashes,
            run=run,
            outlines=read_outlines(CLAIMS, titles),
            claims=claims,
        )
        report.comparison = gate.compare(baseline, report, request.selects) if baseline else None
        folder.publish(report, request.out)
    return report


def preview(request: Request) -> Preview:
    profile = _load_profile(request)
    data = studies.open_data(request.data, request.download)
    known = collect_claims(CLAIMS)
    chosen = request.chosen_from(known)
    _read_baseline(request)

    def look_ahead(profile: Profile, ids: Collection[str]) -> tuple[dict[Task, Forecast], dict[Task, float]]:
        runner, guess_device = studies.prepare_forecast(profile, data, request.cache, ids, request.slurm_options)
        wanted = [task for tasks in find_needs(CLAIMS, runner).values() for task in tasks]
        ahead = forecast(wanted, runner.executor.store, request.fresh, guess_device)
        computed = [task for task in ahead if ahead[task].fate == "computed"]
        return ahead, {task: costs.seconds(task, ahead[task], profile.settings) for task in computed}

    forecasts, seconds = look_ahead(profile, chosen)
    share = len(chosen) / len(known)
    other = {"Checking the claims": max(costs.CHECKING_CLAIMS * share, 1)}
    if request.deviations:
        other["Planting the deviations"] = max(costs.DEVIATIONS * share, 1)
    for offset in range(1, request.seeds):
        seed = profile.settings["seed"].value + offset
        reseeded = load_profile(request.profile, [*request.assignments, f"seed={seed}"])
        _, repeated = look_ahead(reseeded, [id for id in chosen if known[id].kind != "method"])
        other[f"Seed {seed}"] = sum(cost for task, cost in repeated.items() if request.fresh or _is_seeded(task))
    on_a_device = next((each for each in forecasts.values() if each.device), Forecast())
    return Preview(forecasts, seconds, other, costs.describe_rates(on_a_device))


def _load_profile(request: Request) -> Profile:
    profile = load_profile(request.profile, request.assignments)
    # Under Slurm the GPU is on another machine.
    if profile.settings["device"].value == "cuda" and request.slurm is None:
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


def _is_seeded(task: Task) -> bool:
    return "seed" in settings_behind([task])


def _read_baseline(request: Request) -> Report | None:
    if request.baseline is None:
        return None
    baseline = folder.read(request.baseline)
    gate.require_same_profile(baseline, request.profile)
    gate.checked_rows(baseline, request.selects)
    if request.baseline.resolve() in (request.out.resolve(), (request.out / folder.DATA).resolve()):
        raise UsageError(f"this run would overwrite its baseline {str(request.baseline)!r}; choose another --out")
    return baseline


def _repeat_over_seeds(request: Request, data: DataFolder, claims: list[ClaimRecord], first: int) -> list[Failure]:
    """Adds each seeded result's spread to its rows, and returns what crashed."""
    seeded = {claim.id: claim for claim in claims if depends_on_seed(claim)}
    if request.seeds == 1 or not seeded:
        return []
    repeats = {}
    for seed in range(first + 1, first + request.seeds):
        say(f"Seed {seed} ({seed - first + 1} of {request.seeds})")
        profile = load_profile(request.profile, [*request.assignments, f"seed={seed}"])
        runner = studies.prepare_runner(profile, data, request.cache, seeded, request.fresh, request.slurm_options)
        repeats[seed] = check_claims(CLAIMS, runner, rerun=str)
    for claim, *others in zip(seeded.values(), *repeats.values(), strict=True):
        add_spread(claim, others)
    crashed = [(seed, claim) for seed, found in repeats.items() for claim in found if claim.fails_the_run]
    return [Failure(claim=claim.id, row=f"seed {seed}", reason=str(claim.finding)) for seed, claim in crashed]
