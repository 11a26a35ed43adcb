"""A first run on a new machine: an empty data folder, and a host that is not always well."""

import csv
import hashlib
import io
import itertools
import os
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.paths import PACKAGE
from replication.resources.data import DataFolder
from replication.resources.pins import GITHUB, pins_of
from replication.studies.simplification.measures import mrc
from replication.studies.simplification.study import STUDY

from .commands import USERS_DATA, pins, read_report
from .mirror import serving

# Read on import. CI names a cache here, so that its later run with deviations need not train again.
SHARED_CACHE = os.environ.get("REPLICATION_CACHE") if os.environ.get("CI") else None


def archive_of(file):
    """As NLTK packs it: a folder named after the archive, with files that we don't want too."""
    top = (USERS_DATA / file.saved_as).parents[file.member.count("/")]
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in (top / Path(file.url).stem).rglob("*"):
            archive.write(path, path.relative_to(top))
    return packed.getvalue()


def fixed_width(table):
    """MRC's dictionary, rebuilt from its CSV."""
    with table.open(encoding="utf-8") as file:
        lines = [
            "00000"
            + "".join(row[name].rjust(last - first + 1, "0") for name, (first, last) in mrc.FIELDS.items())
            + f"{'0' * 14}{row['word']}|||\n"
            for row in csv.DictReader(file)
        ]
    return "".join(lines).encode("latin-1")


@pytest.fixture
def hosted(monkeypatch):
    """What each pinned address holds. MRC's original is not at hand, so its pin is moved to the rebuilt one."""
    files = [file for pin in pins().values() for file in pin.files]
    if not all((USERS_DATA / file.saved_as).is_file() for file in files):
        pytest.skip("the data folder is not filled; run `replication data fetch`")
    contents = {}
    for file in {file.url: file for file in files}.values():
        path = USERS_DATA / file.saved_as
        content = archive_of(file) if file.member else fixed_width(path) if file.git_blob else path.read_bytes()
        contents[file.url.removeprefix(GITHUB)] = content
        if file.git_blob:
            rebuilt = replace(file, git_blob=hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest())
            monkeypatch.setitem(pins_of(STUDY), "mrc", replace(pins()["mrc"], files=(rebuilt,)))
    return contents


def test_each_pin_has_the_size_and_checksum_of_the_real_file():
    files = [file for pin in pins().values() for file in pin.files if (USERS_DATA / file.saved_as).is_file()]
    if not files:
        pytest.skip("the data folder is empty; run `replication data fetch`")
    folder = DataFolder(USERS_DATA, download=False)
    assert [file.saved_as for file in files if folder.state(file) != "present"] == []
    sizes = {file: (USERS_DATA / file.saved_as).stat().st_size for file in files if not file.git_blob}
    assert [file.saved_as for file, size in sizes.items() if size != file.bytes] == []


@pytest.mark.slow
def test_a_run_from_an_empty_data_folder_fetches_everything_and_passes_the_gate(hosted, monkeypatch):
    if SHARED_CACHE:
        monkeypatch.setenv("REPLICATION_CACHE", SHARED_CACHE)
    with serving(hosted) as server:
        faults = itertools.cycle([["drop"], [], ["429 1"], [], ["cut", "429"], [], [], []])
        server.faults |= {path: list(next(faults)) for path in hosted}
        monkeypatch.setenv("REPLICATION_MIRROR", server.url)
        assert list(Path("data").iterdir()) == []
        status = invoke(["run", "--baseline", str(PACKAGE.parent / "reports" / "quick")])

    assert set(server.requests) == set(hosted)
    assert not any(server.faults.values())
    assert invoke(["data", "fetch", "--no-download"]) == 0
    comparison = read_report("reports/latest")["comparison"]
    assert (status, comparison["regressions"], comparison["rows_without_baseline"]) == (0, [], 0)
