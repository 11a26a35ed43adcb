"""What changed between two reports, and whether it is more than noise."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from replication.harness.records import ClaimRecord, Report, RowRecord, RunRecord, Verdict
from replication.harness.wording import show
from replication.runtime.errors import UsageError

ROUNDING = 1e-9


@dataclass(frozen=True)
class Comparison:
    rows: int  # those of the baseline that were checked, and so could regress
    regressions: list[str]
    explanations: list[str]  # what else changed between the runs


def require_same_profile(old: Report, profile: str) -> None:
    if old.run.profile != profile:
        raise UsageError(f"the baseline is of the profile {old.run.profile!r} and can't be compared with {profile!r}")


def checked_rows(old: Report, selected: Callable[[str], bool]) -> int:
    """A gate with nothing to compare would always be green, so it is refused."""
    rows = [row for claim in old.claims if selected(claim.id) for row in claim.rows]
    if count := sum(row.verdict is not Verdict.BLOCKED for row in rows):
        return count
    raise UsageError("the baseline has no checked row of these claims, so there is nothing to compare")


def compare(old: Report, new: Report, selected: Callable[[str], bool] = lambda _: True) -> Comparison:
    require_same_profile(old, new.run.profile)
    current = {claim.id: claim for claim in new.claims}
    regressions = [
        line for claim in old.claims if selected(claim.id) for line in _claim_changes(claim, current.get(claim.id))
    ]
    return Comparison(checked_rows(old, selected), regressions, list(_run_changes(old.run, new.run)))


def _claim_changes(old: ClaimRecord, new: ClaimRecord | None) -> Iterator[str]:
    if new is None:
        yield f"{old.id}: the claim vanished; it was {old.verdict}"
        return
    rows = {row.name: row for row in new.rows}
    for row in old.rows:
        if change := _row_change(row, rows.get(row.name)):
            yield f"{old.id} [{row.name}]: {change}"


def _row_change(old: RowRecord, new: RowRecord | None) -> str | None:
    if old.verdict is Verdict.BLOCKED:
        return None  # the baseline expects nothing of it
    if new is None:
        return f"the row vanished; it was {old.verdict}"
    if new.verdict is Verdict.BLOCKED:
        return f"was {old.verdict}, is now blocked. {new.reason}"
    # The baseline's band, so that a change can't widen the band that judges it.
    band = old.noise_band or 0.0
    moved = not _within(old.observed, new.observed, band + ROUNDING)
    values = f"observed {show(old.observed) or 'nothing'} -> {show(new.observed) or 'nothing'}"
    if old.verdict is not new.verdict and (moved or not _explained_by_noise(old, new)):
        return f"{old.verdict} -> {new.verdict}, {values}"
    return f"{values}, outside the noise band of {band:g}" if moved else None


def _explained_by_noise(old: RowRecord, new: RowRecord) -> bool:
    """A number that moved inside its band may cross a verdict's boundary. Nothing else may."""
    same_test = (old.reported, old.tolerance, old.stand_ins) == (new.reported, new.tolerance, new.stand_ins)
    crashed = Verdict.ERROR in (old.verdict, new.verdict)
    return old.tolerance is not None and same_test and not crashed and old.observed != new.observed


def _within(old: JsonValue, new: JsonValue, band: float) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_within(old[key], new[key], band) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(_within(*pair, band) for pair in zip(old, new, strict=True))
    if isinstance(old, int | float) and isinstance(new, int | float) and not isinstance(old, bool):
        return abs(old - new) <= band
    return old == new


def _run_changes(old: RunRecord, new: RunRecord) -> Iterator[str]:
    for kind, part in {"setting": "settings", "version": "versions", "file": "checksums", "host": "hardware"}.items():
        before: Mapping[str, object] = getattr(old, part)
        after: Mapping[str, object] = getattr(new, part)
        # A run of fewer claims uses fewer libraries and files, which is no change.
        for name in sorted(before.keys() & after.keys()):
            if before[name] != after[name]:
                yield f"{kind} {name}: {before[name]} -> {after[name]}"
