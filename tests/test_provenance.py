"""The commit that a report names."""

import subprocess
from pathlib import Path

from replication.engine import devices
from replication.harness.provenance import find_commit

from .commands import read_report, replication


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


def test_the_processor_is_named(monkeypatch):
    monkeypatch.setattr(devices, "CPU_INFO", Path("cpuinfo"))
    assert "processor" not in devices.describe_host()
    Path("cpuinfo").write_text("processor\t: 0\nmodel\t\t: 1\nmodel name\t: Some CPU @ 2GHz\n")
    assert devices.describe_host()["processor"] == "Some CPU @ 2GHz"


def test_a_run_with_changed_settings_is_not_passed_off_as_its_profile():
    changes = ["readability.encoders.epochs=1", "readability.encoders.batch_size=16", "seed=3", "device=cpu"]
    command = ["run", "readability.split.ratio", "--profile=paper", "--no-download", "--out=out"]
    assert replication(*command, *(f"--set={each}" for each in changes)).returncode == 0
    assert read_report("out")["run"]["changed_settings"] == ["readability.encoders.epochs"]
    for name in ("index.html", "summary.md"):
        assert "1 setting changed" in Path("out", name).read_text(encoding="utf-8")
