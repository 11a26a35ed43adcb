"""Calling the command line as a user does, and reading what it wrote."""

import json
import os
import subprocess
import sys
from pathlib import Path

import platformdirs

from replication.engine.graph import all_tasks
from replication.engine.profiles import load_profile
from replication.engine.study import installed_studies
from replication.resources.data import DataFolder
from replication.resources.pins import pins_of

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


def tasks_of(profile, *assignments, data=Path("data")):
    return all_tasks(installed_studies(), load_profile(profile, assignments).settings, DataFolder(data, download=False))


def pins():
    return {name: pin for study in installed_studies() for name, pin in pins_of(study).items()}
