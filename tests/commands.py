"""Calling the command line as a user does, and reading what it wrote."""

import json
import subprocess
import sys
from pathlib import Path

COMMAND = [sys.executable, "-m", "replication"]


def replication(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, check=False, **options)


def read_report(folder):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(Path(folder, "report.json").read_text(encoding="utf-8"), parse_constant=refuse)


def claims_in(folder):
    return {claim["id"]: claim for claim in read_report(folder)["claims"]}
