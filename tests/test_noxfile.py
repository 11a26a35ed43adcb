"""What nox does before pip is asked."""

import os
import subprocess
import sys
import sysconfig

import pytest

from replication.engine.paths import PACKAGE


@pytest.mark.parametrize(
    ("python", "platform", "supported"),
    [
        ((3, 11), ("Linux", "x86_64", "2.28"), True),
        ((3, 14), ("Linux", "aarch64", "2.41"), True),
        ((3, 12), ("Darwin", "arm64", "14.0"), True),
        ((3, 12), ("Darwin", "arm64", "26.1"), True),
        ((3, 13), ("Windows", "AMD64", ""), True),
        ((3, 10), ("Linux", "x86_64", "2.36"), False),
        ((3, 15), ("Linux", "x86_64", "2.36"), False),
        ((3, 11), ("Linux", "x86_64", "2.17"), False),
        ((3, 11), ("Linux", "x86_64", ""), False),
        ((3, 12), ("Darwin", "arm64", "13.6.1"), False),
        ((3, 12), ("Darwin", "x86_64", "15.0"), False),
        ((3, 12), ("Windows", "ARM64", ""), False),
    ],
)
def test_the_machines_that_the_pinned_torch_has_a_build_for(python, platform, supported):
    import noxfile

    assert noxfile.is_supported(python, *platform) == supported


def nox(prelude, *arguments, **options):
    command = [sys.executable, "-c", f"{prelude}; import nox; nox.main()", "-f", PACKAGE.parent / "noxfile.py"]
    return subprocess.run([*command, *arguments], capture_output=True, text=True, check=False, **options)


def test_another_machine_is_refused_in_one_line(tmp_path):
    result = nox(
        "import platform; platform.machine = lambda: 'riscv64'", "-s", "replicate", "--envdir", tmp_path / "envs"
    )
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "riscv64" in line, "Python 3.11 to 3.14" in line) == (2, True, True)
    assert not (tmp_path / "envs").exists()


def test_lens_fails_without_its_python(tmp_path):
    absent = ["--force-python", "3.99", "--download-python", "never"]
    result = nox("import os; os.environ.pop('CI', None)", "-s", "lens", *absent, "--envdir", tmp_path / "envs")
    assert (result.returncode, "not found" in result.stderr) == (1, True)


def test_without_an_environment_of_its_own_it_runs_what_is_installed():
    ours = os.environ | {"PATH": sysconfig.get_path("scripts")}
    result = nox("pass", "--no-venv", "-s", "replicate", "--", "--help", env=ours)
    assert (result.returncode, "--deviations" in result.stdout) == (0, True), result.stderr
