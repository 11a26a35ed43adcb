"""The whole pipeline, from the checkout and from a wheel."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from replication.engine.paths import PACKAGE
from replication.studies.readability.neural.toy_encoder import save_toy_encoder

from .commands import claims_in, read_report, replication
from .leaks import corpus_texts, quoted, strings_in

pytestmark = pytest.mark.slow

ONLY_IN_THE_PAPER_PROFILE = {
    "readability.encoders.epochs",
    "readability.features.parser",
    "simplification.metrics.bertscore",
    "simplification.metrics.lens",
}
ONLY_ON_REAL_DATA = {
    *(f"simplification.measures.{tool}" for tool in ("taaled", "taaco", "textstat")),
    *(f"simplification.metrics.{name}" for name in ("d-sari-script", "published")),
}


def test_with_no_data_the_method_claims_run_and_the_results_are_blocked(tmp_path):
    command = ["run", "--no-download", "--set", f"readability.encoders.models.en={save_toy_encoder(tmp_path / 'toy')}"]
    result = replication(*command)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Real data is missing" in result.stdout
    assert result.stdout.splitlines()[-1] == f"Report: {Path('reports/latest/index.html')}"

    claims = claims_in("reports/latest")
    for claim in claims.values():
        if claim["kind"] == "method":
            assert claim["verdict"] == "holds" or claim["id"] in ONLY_IN_THE_PAPER_PROFILE | ONLY_ON_REAL_DATA, claim[
                "id"
            ]
        elif claim["kind"] == "result" and claim["id"] != "readability.encoders.layers":  # it reads no corpus
            assert claim["verdict"] == "blocked", claim["id"]
            assert all("Remedy: " in row["reason"] for row in claim["rows"])
    probed = next(row for row in claims["readability.tcav.score"]["rows"] if row["name"] == "this run: en-specific")
    assert probed["observed"] == {"concepts": 20, "levels": 6, "layers": 12, "random sets": 30}
    assert any(stand_in.startswith("data.readme-en") for stand_in in probed["stand_ins"])
    assert (texts := corpus_texts(tmp_path / "data", tmp_path / "cache"))
    assert quoted(texts, strings_in("reports/latest")) == []

    assert replication(*command).returncode == 0
    assert claims_in("reports/latest") == claims
    assert all(step["reused"] for step in read_report("reports/latest")["run"]["timings"].values())


SMALL_PAPER_PROFILE = """
[readability]
features.stanza_folder = "STANZA"
selection.seeds = 2
classifiers = { linear_c = [0.1, 1.0], forest_trees = [5], forest_depth = [4] }
shap.samples = 100
encoders.epochs = 1
tcav.random_sets = { ar = 3, en = 3, fr = 3, hi = 3, ru = 3 }
placebos.concepts = 2
calibration = { placebos = 99, random_sets = 1, trials = 2, fresh_placebos = 2 }

[readability.encoders.models]
multilingual = "xlm-roberta"
ar = "bert"
en = "bert"
fr = "camembert"
hi = "bert"
ru = "no/such/encoder"
"""


def test_the_paper_profiles_code_path_in_five_languages(tmp_path, stanza_folder):
    for architecture in ("bert", "camembert", "xlm-roberta"):
        save_toy_encoder(tmp_path / architecture, architecture, layers=2)
    Path("small.toml").write_text(SMALL_PAPER_PROFILE.replace("STANZA", stanza_folder.as_posix()))
    result = replication("run", "readability", "--profile", "small.toml", "--no-download")
    assert result.returncode == 0, result.stdout or result.stderr

    for claim in claims_in("reports/selected").values():
        for row in claim["rows"] if claim["kind"] == "method" else ():
            # The one encoder that can't be had blocks its own rows and nothing else. One epoch is not the paper's 20.
            is_blocked = row["name"].endswith("ru-specific") or claim["id"] == "readability.encoders.epochs"
            is_blocked &= claim["id"] != "readability.protocol.settings"  # it reads the graph, and no encoder
            assert row["verdict"] == ("blocked" if is_blocked else "holds"), claim["id"]
    steps = read_report("reports/selected")["run"]["timings"]
    assert sum(step.startswith("readability.calibration[") for step in steps) == 9


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", "dist", PACKAGE.parent], check=True
    )
    with zipfile.ZipFile(next(Path("dist").glob("*.whl"))) as wheel:
        wheel.extractall("site")
    assert [path.name for path in Path("site").iterdir() if path.suffix != ".dist-info"] == ["replication"]

    # Make any checkout's own packages unimportable, as they are for a user.
    script = (
        "import os, sys; sys.path[:] = [path for path in sys.path if not os.path.isdir(os.path.join(path, 'claims'))]; "
        "import replication.cli.app as app; print(app.__file__); app.invoke(['list']); app.main()"
    )
    result = subprocess.run(
        [sys.executable, "-c", script, "run", "readability.split", "simplification.correlation", "--no-download"],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.startswith(str(tmp_path / "site"))
    assert "readability.tcav.derivative" in result.stdout
    assert claims_in("reports/selected")["readability.split.ratio"]["verdict"] == "holds"
    assert read_report("reports/selected")["outlines"]["readability"]["sections"]
