"""A paper outside the package: the tutorial's, by its folder and as an installed package."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.paths import PACKAGE

from .commands import claims_in, read_report, replication
from .mirror import serving
from .test_data import CONTENT, FILE

DOCS = PACKAGE.parent / "docs"
PAGE = (DOCS / "tutorial.md").read_text(encoding="utf-8")
RUN = ["run", "--study", "anscombe"]


@pytest.fixture(autouse=True)
def tutorial(private_folders, monkeypatch):
    shutil.copytree(DOCS / "tutorial", ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "anscombe"]:
        del sys.modules[name]


def edit(name, old, new):
    text = (path := Path("anscombe", name)).read_text()
    assert old in text
    path.write_text(text.replace(old, new))


def assert_as_the_page_says():
    claims = claims_in("reports/selected")
    assert {id: [row["verdict"] for row in claim["rows"]] for id, claim in claims.items()} == {
        "anscombe.least-squares": ["holds"] * 4,
        "anscombe.slope": ["holds"] * 4,
    }
    assert [each["caught"] for each in claims["anscombe.least-squares"]["deviations"]] == [True]


def test_the_page_shows_the_files():
    shown = re.findall(r"\]\((tutorial/.+)\):\n\n```\w+\n((?s:.*?))```", PAGE)
    assert len(shown) == 6
    for name, text in shown:
        assert text == (DOCS / name).read_text(encoding="utf-8"), name


def test_it_runs_from_its_folder_and_imports_nothing_heavy():
    _, *command = shlex.split(re.search(r"```sh\n(.*)", PAGE)[1])
    script = f"import sys; from replication.cli.app import invoke; print(invoke({command}), *sys.modules)"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    status, *modules = output.splitlines()[-1].split()
    assert (status, {"torch", "spacy", "shap", "transformers"} & set(modules)) == ("0", set())
    assert_as_the_page_says()
    report = read_report("reports/selected")
    assert set(report["run"]["settings"]) == {"seed", "device", "anscombe.decimals"}

    edit("steps.py", "y.mean() - slope * x.mean()", "-slope * x.mean() + y.mean()")
    assert "Computed 4 steps and reused 4," in replication(*shlex.split(report["claims"][0]["rerun"])[1:]).stdout


@pytest.mark.slow
def test_it_runs_once_installed():
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--target"]
    subprocess.run([*pip, "site", "."], check=True)
    shutil.rmtree("anscombe")
    installed = os.environ | {"PYTHONPATH": str(Path("site").resolve())}
    assert replication("run", "anscombe", "--deviations", env=installed).returncode == 0
    assert_as_the_page_says()
    assert {"anscombe.slope", "readability.split.ratio"} < set(replication("list", env=installed).stdout.split())


def test_a_pin_is_any_address_with_a_checksum():
    edit("study.py", "    claims=", '    pins=HERE / "pins.toml",\n    claims=')
    edit("steps.py", "local_file, step", "local_file, pinned, step")
    edit("steps.py", "@step(per=PER_DATASET)", '@step(per=PER_DATASET, resources={"files": pinned("notes")})')
    edit("steps.py", "line(points: Parts)", "line(points: Parts, files)")
    edit("steps.py", '"slope": slope', f'"slope": slope * files.paths["a.txt"].stat().st_size / {len(CONTENT)}')
    with serving({"/any/a.txt": CONTENT}) as server:
        file = f'{{ url = "{server.url}/any/a.txt", sha256 = "{FILE.sha256}" }}'
        Path("anscombe/pins.toml").write_text(f'notes = {{ title = "Notes", licence = "CC0", files = [{file}] }}')
        assert invoke([*RUN, "anscombe.slope"]) == 0
    assert claims_in("reports/selected")["anscombe.slope"]["verdict"] == "holds"
    assert Path("data/anscombe/notes/a.txt").is_file()


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("steps.py", "line(points:", "line(point:", "step 'line' in anscombe.steps: unknown step 'point'; .* 'points'"),
        ("steps.py", '["decimals"]', '["decimal"]', "unknown setting 'anscombe.decimal'; .* 'anscombe.decimals'"),
        ("steps.py", '{"file"', '{"files"', "unknown parameter 'files'; did you mean 'file'"),
        ("steps.py", "@step(per=PER_DATASET)", "@step()", "'points' varies by dataset"),
        ("steps.py", "line(points:", "line(line:", "'line' needs itself"),
        ("steps.py", "def line(", "@step('points', per=PER_DATASET)\ndef line(", "2 steps are named 'points'"),
        ("steps.py", "read_csv(file)", "read_csv(__file__ + '.csv')", "reaches __file__.*as a resource"),
        ("profiles/paper.toml", "decimals = 2", "", "anscombe.decimals has no value"),
        ("claims/test_regression.py", '["line"]', '["lines"]', "needs of anscombe.slope: 'anscombe.lines'"),
        ("claims/test_regression.py", "(dataset=", "(data=", "scope of anscombe.slope: 'data'; .* 'dataset'"),
        ("claims/test_regression.py", '"anscombe.slope"', '"slope"', "must begin with its study's name"),
        ("claims/deviations.py", '"least-squares"', '"least-square"', "deviations.py.*'anscombe.least-squares'"),
        ("claims/deviations.py", '"least-squares"', '"slope"', "deviations.py.*unknown claim 'anscombe.slope'"),
        ("claims/noise.toml", "", "slop = 0.1", "noise.toml.*did you mean 'anscombe.slope'"),
        ("claims/outline.toml", "", 'sections.Lines = ["slop"]', "outline.toml.*did you mean 'anscombe.slope'"),
        ("study.py", "STUDY =", "PAPER =", "must define STUDY"),
    ],
)
def test_a_wrong_name_gets_one_line_before_any_work(capsys, name, old, new, message):
    Path("anscombe", name).touch()
    edit(name, old, new)
    assert invoke(RUN) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert re.search(message, line)
