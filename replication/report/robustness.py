"""What `--assumptions` found, in words."""

from collections.abc import Sequence

from replication.harness.records import MATCHES, Alternative, ClaimRecord, Verdict
from replication.harness.wording import counted, series


def what_changes(alternative: Alternative, claim: ClaimRecord) -> str:
    """The claim's new verdict, or that of a row which the first screen speaks of or which turns into a match."""
    changed = [(row, alternative.changed_rows[row.name]) for row in claim.rows if row.name in alternative.changed_rows]
    rows = [
        f"{row.name}: {verdict}"
        for row, verdict in changed
        if row.remark or (row.verdict is Verdict.DIFFERS and verdict in MATCHES)
    ]
    return ", ".join(rows) or ("" if alternative.verdict in (None, claim.verdict) else str(alternative.verdict))


def of_claims(claims: Sequence[ClaimRecord]) -> str:
    """Empty if no alternative bears on them."""
    pairs = [(each, claim) for claim in claims for each in claim.alternatives or ()]
    tried = {each.assignment for each, _ in pairs if not each.not_run}
    skipped = {each.assignment for each, _ in pairs} - tried
    changing = [f"{each.assignment} ({what})" for each, claim in pairs if (what := what_changes(each, claim))]
    sentences = []
    if changing:
        sentences.append(f"Of {counted(len(tried), 'alternative')}, the verdict changes under {series(changing)}.")
    elif tried:
        every = {1: "its one alternative", 2: "both alternatives"}.get(len(tried), f"all {len(tried)} alternatives")
        sentences.append(f"The verdict is the same under {every}.")
    if skipped:
        sentences.append(f"Not tried: {counted(len(skipped), 'alternative')}.")
    return " ".join(sentences)


def of_run(claims: Sequence[ClaimRecord]) -> str:
    """Empty without `--assumptions`."""
    if all(claim.alternatives is None for claim in claims):
        return ""
    every = [each for claim in claims for each in claim.alternatives or ()]
    tried = {each.assignment for each in every if not each.not_run}
    skipped: dict[str, list[str]] = {}
    for each in every:
        if each.assignment not in tried:
            skipped.setdefault(each.not_run.partition(" Remedy: ")[0].removesuffix("."), []).append(each.assignment)
    sentences = [
        f"The results and controls were repeated under {counted(len(tried), 'alternative')} to our assumptions."
    ]
    if moved := sum(any(what_changes(each, claim) for each in claim.alternatives or ()) for claim in claims):
        sentences.append(f"At least one of them changes a verdict in {counted(moved, 'claim')}; each claim says which.")
    return " ".join(sentences + [f"Not tried: {series(names)} ({why})." for why, names in skipped.items()])


def in_detail(alternative: Alternative) -> str:
    if alternative.not_run:
        return f"not tried: {alternative.not_run}"
    rows = series(f"{name} ({verdict})" for name, verdict in alternative.changed_rows.items())
    return f"{alternative.verdict}; rows that change: {rows}"
