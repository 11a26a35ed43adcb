"""Calling the command line as a user does, and reading what it wrote."""

import json
import os
import subprocess
import sys
from pathlib import Path

import platformdirs

COMMAND = [sys.executable, "-m", "replication"]
# Read on import, before each test is given an empty data folder.
USERS_DATA = Path(os.environ.get("REPLICATION_DATA") or platformdirs.user_data_path("replication")).resolve()


def replication(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, check=False, **options)


def read_report(folder):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    return json.loads(Path(folder, "report.json").read_text(encoding="utf-8"), parse_constant=refuse)


def claims_in(folder):
    return {claim["id"]: claim for claim in read_report(folder)["claims"]}


def visible_files(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*") if path.is_file()}
