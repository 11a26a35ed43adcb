"""What changed between two reports, and whether it is more than noise."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

from pydantic import JsonValue

from replication.engine.errors import UsageError
from replication.harness.records import Band, ClaimRecord, Comparison, Failure, Report, RowRecord, RunRecord, Verdict
from replication.harness.wording import counted, show

ROUNDING = 1e-9


def require_same_profile(old: Report, profile: str) -> None:
    if Path(old.run.profile).resolve() != Path(profile).resolve():
        raise UsageError(f"the baseline is of the profile {old.run.profile!r} and can't be compared with {profile!r}")


def checked_rows(old: Report, selected: Callable[[str], bool]) -> int:
    """A gate with nothing to compare would always be green, so it is refused."""
    rows = [row for claim in old.claims if selected(claim.id) for row in claim.rows]
    if count := sum(row.verdict is not Verdict.BLOCKED for row in rows):
        return count
    raise UsageError("the baseline has no checked row of these claims, so there is nothing to compare")


def compare(old: Report, new: Report, selected: Callable[[str], bool] = lambda _: True) -> Comparison:
    require_same_profile(old, new.run.profile)
    before, after = ({claim.id: claim for claim in each.claims if selected(claim.id)} for each in (old, new))
    regressions = [*_unselected(old, after, "the baseline"), *_unselected(new, before, "the new report")]
    for id, claim in before.items():
        if new.selects(id):
            regressions += _claim_changes(claim, after.get(id))
    for id, claim in after.items():
        regressions += _new_faults(before.get(id), claim)
    return Comparison(
        rows=checked_rows(old, selected),
        rows_without_baseline=sum(len(_without_baseline(before.get(id), claim)) for id, claim in after.items()),
        regressions=regressions,
        explanations=list(_run_changes(old.run, new.run)),
    )


def _unselected(report: Report, ids: Iterable[str], which: str) -> Iterator[Failure]:
    """A claim that a run selected and lacks is new or gone. One that it never selected was simply not compared."""
    if lacking := [id for id in ids if not report.selects(id)]:
        reason = (
            f"{which} was made from a narrower selection ({' '.join(report.run.selection)}), which leaves out "
            f"{counted(len(lacking), 'claim')}, such as {lacking[0]}; make it again with those"
        )
        yield Failure(claim="selection", reason=reason)


def _claim_changes(old: ClaimRecord, new: ClaimRecord | None) -> Iterator[Failure]:
    if new is None:
        yield Failure(claim=old.id, reason=f"the claim vanished; it was {old.verdict}")
        return
    rows = {row.name: row for row in new.rows}
    for row in old.rows:
        if change := _row_change(row, rows.get(row.name)):
            yield Failure(claim=old.id, row=row.name, reason=change)
    same_rows = [row.verdict for row in old.rows] == [row.verdict for row in new.rows]
    if old.kind != new.kind or (same_rows and old.verdict is not new.verdict):
        yield Failure(
            claim=old.id, reason=f"was a {old.kind} that {old.verdict}, is now a {new.kind} that {new.verdict}"
        )


def _without_baseline(old: ClaimRecord | None, new: ClaimRecord) -> list[RowRecord]:
    checked = {row.name for row in old.rows if row.verdict is not Verdict.BLOCKED} if old else set()
    return [row for row in new.rows if row.verdict is not Verdict.BLOCKED and row.name not in checked]


def _new_faults(old: ClaimRecord | None, new: ClaimRecord) -> Iterator[Failure]:
    """Our own bugs, where the baseline has nothing to compare them with."""
    for row in _without_baseline(old, new):
        if row.verdict is Verdict.ERROR or (row.verdict is Verdict.DIFFERS and new.kind == "method"):
            yield Failure(claim=new.id, row=row.name, reason=f"had no baseline, and is now {row.verdict}. {row.reason}")
    survived_before = {each.name for each in old.deviations if not each.caught} if old else set()
    for each in new.deviations:
        if not each.caught and each.name not in survived_before:
            yield Failure(claim=new.id, row=f"deviation: {each.name}", reason=f"now survives; {each.detail}")


def _row_change(old: RowRecord, new: RowRecord | None) -> str | None:
    if old.verdict is Verdict.BLOCKED:
        return None  # the baseline expects nothing of it
    if new is None:
        return f"the row vanished; it was {old.verdict}"
    if new.verdict is Verdict.BLOCKED:
        return f"was {old.verdict}, is now blocked. {new.reason}"
    # The baseline's band, so that a change can't widen the band that judges it.
    band = old.noise_band or 0.0
    moved = not _within(old.observed, new.observed, band)
    before, after = (show(each) or "nothing" for each in _without_the_unmoved(old.observed, new.observed, band))
    values = f"observed {before} -> {after}"
    if old.verdict is not new.verdict and (moved or not _explained_by_noise(old, new)):
        crash = f". {new.reason}" if new.verdict is Verdict.ERROR else ""
        return f"{old.verdict} -> {new.verdict}, {values}{crash}"
    if moved:
        return f"{values}, outside the noise band of {show(band) if isinstance(band, dict) else f'{band:g}'}"
    if old.verdict is new.verdict and bool(old.not_at_risk) != bool(new.not_at_risk):
        return f"is now counted as {'not ' if new.not_at_risk else ''}at risk"
    return None


def _without_the_unmoved(old: JsonValue, new: JsonValue, band: Band) -> tuple[JsonValue, JsonValue]:
    """A row may have hundreds of named numbers."""
    if not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return old, new
    moved = [key for key in old if not _within({key: old[key]}, {key: new[key]}, band)] or list(old)
    return {key: old[key] for key in moved}, {key: new[key] for key in moved}


def _explained_by_noise(old: RowRecord, new: RowRecord) -> bool:
    """A number that moved inside its band may cross a verdict's boundary. Nothing else may."""
    same_test = (old.reported, old.tolerance, old.stand_ins) == (new.reported, new.tolerance, new.stand_ins)
    crashed = Verdict.ERROR in (old.verdict, new.verdict)
    return old.tolerance is not None and same_test and not crashed and old.observed != new.observed


def _within(old: JsonValue, new: JsonValue, band: Band) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        bands = band if isinstance(band, dict) else dict.fromkeys(old, band)
        return old.keys() == new.keys() and all(_within(old[key], new[key], bands.get(key, 0.0)) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(_within(*pair, band) for pair in zip(old, new, strict=True))
    if isinstance(old, int | float) and isinstance(new, int | float) and not isinstance(old, bool):
        return abs(old - new) <= ROUNDING + (0.0 if isinstance(band, dict) else band)
    return old == new


def _run_changes(old: RunRecord, new: RunRecord) -> Iterator[str]:
    for kind, part in {"setting": "settings", "version": "versions", "file": "checksums", "host": "hardware"}.items():
        before: Mapping[str, object] = getattr(old, part)
        after: Mapping[str, object] = getattr(new, part)
        # A run of fewer claims uses fewer libraries and files, which is no change.
        for name in sorted(before.keys() & after.keys()):
            if before[name] != after[name]:
                yield f"{kind} {name}: {before[name]} -> {after[name]}"
