"""The commit that a report names."""

import subprocess
from pathlib import Path

from replication.harness.provenance import find_commit


def git(*arguments):
    command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def test_the_commit_says_when_the_code_has_changed_since():
    git("init")
    assert find_commit(Path()) is None
    for folder in ("claims", "reports"):
        Path(folder).mkdir()
        Path(folder, "file").write_text("first")
    git("add", ".")
    git("commit", "-m", "First")
    Path("reports/file").write_text("second")
    assert find_commit(Path()) == git("rev-parse", "HEAD")
    Path("claims/file").write_text("second")
    assert find_commit(Path()) == git("rev-parse", "HEAD") + ", with changes"


def test_a_package_installed_inside_another_project_does_not_take_its_commit():
    git("init")
    git("commit", "--allow-empty", "-m", "First")
    Path("site-packages").mkdir()
    assert find_commit(Path("site-packages")) is None
