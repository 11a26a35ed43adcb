"""The papers' own values."""

import tomllib

from replication.engine.paths import bundled


def printed(study):
    return tomllib.loads((bundled("fixtures") / "papers" / f"{study}.toml").read_text(encoding="utf-8"))
