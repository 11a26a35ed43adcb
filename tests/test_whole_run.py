"""The whole pipeline, from the checkout and from a wheel."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from replication.runtime.paths import PACKAGE

from .commands import claims_in, read_report, replication

pytestmark = pytest.mark.slow


def test_with_no_data_the_method_claims_run_and_the_results_are_blocked(tiny_encoder):
    command = ["run", "--no-download", "--set", f"readability.encoders.models.en={tiny_encoder}"]
    result = replication(*command)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Real data is missing" in result.stdout
    assert result.stdout.splitlines()[-1] == f"Report: {Path('reports/latest/index.html')}"

    claims = claims_in("reports/latest")
    for claim in claims.values():
        if claim["kind"] == "method":
            assert claim["verdict"] == "holds", claim["id"]
        elif claim["kind"] == "result":
            assert claim["verdict"] == "blocked", claim["id"]
            assert all("Remedy: " in row["reason"] for row in claim["rows"])
    probed = next(row for row in claims["readability.tcav.score"]["rows"] if row["name"] == "this run: en-specific")
    assert probed["observed"] == {"concepts": 20, "levels": 6, "layers": 12, "random sets": 30}
    assert any(stand_in.startswith("data.readme-en") for stand_in in probed["stand_ins"])

    assert replication(*command).returncode == 0
    assert claims_in("reports/latest") == claims
    assert all(step["reused"] for step in read_report("reports/latest")["run"]["timings"].values())


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", "dist", PACKAGE.parent], check=True
    )
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
    assert [path.name for path in Path("site").iterdir() if path.suffix != ".dist-info"] == ["replication"]

    # Make the checkout's own packages unimportable, as they are for a user.
    script = (
        f"import sys; sys.path.remove({str(PACKAGE.parent)!r}); import replication.cli.app as app; "
        "print(app.__file__); app.main()"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, "run", "readability.split", "simplification.correlation", "--no-download"],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.startswith(str(tmp_path / "site"))
    assert claims_in("reports/selected")["readability.split.ratio"]["verdict"] == "holds"
