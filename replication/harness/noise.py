"""Noise bands: how far a row's observed numbers may move between two sound runs."""

import tomllib
from collections.abc import Iterable
from pathlib import Path

from replication.harness.claim import longest_prefix
from replication.harness.records import ClaimRecord


def set_noise_bands(claims: Iterable[ClaimRecord], path: Path) -> None:
    """The file maps ids or prefixes to bands. The longest match counts, and without one a number must not move."""
    bands: dict[str, float] = tomllib.loads(path.read_text(encoding="utf-8"))
    for claim in claims:
        prefix = longest_prefix(claim.id, bands)
        for row in claim.rows:
            row.noise_band = None if row.observed is None else bands.get(prefix, 0.0)
