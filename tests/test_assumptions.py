"""`--assumptions`, and the alternatives that the studies declare."""

import functools
import uuid
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.graph import all_tasks
from replication.engine.profiles import load_profile
from replication.harness import alternatives
from replication.harness.variants import check_variants
from replication.resources.workspace import Workspace
from replication.studies.readability.neural.toy_encoder import save_toy_encoder

from .commands import claims_in

STUDY = """
from pathlib import Path
from typing import Annotated

from replication import Assumed, Section, Study, step

class Settings(Section):
    offset: Annotated[int, Assumed("Not given.", alternatives=ALTERNATIVES)]
    epochs: Annotated[int, Assumed("Not given.", alternatives=[9])]

@step(settings=["epochs"], trains=True)
def trained(epochs):
    with open("trained.log", "a") as log:
        log.write("x")
    return {"value": epochs}

@step(settings=["offset"])
def total(trained, offset):
    return {"value": trained["value"] + 6 // offset}

HERE = Path(__file__).parent
STUDY = Study(name="sums", title="Sums", claims=HERE / "claims", steps=[__name__], settings=Settings, profiles=HERE)
"""
CLAIM = """
from replication import Exactly, claim

@claim("sums.total", kind="result", source="", needs=["total"])
def test_total(results, row):
    "It is 4."
    row.compare(results["total"]["value"], 4, Exactly())
"""


def run(offsets, *options):
    (claims := Path(f"sums_{uuid.uuid4().hex}", "claims")).mkdir(parents=True)
    files = {
        "__init__.py": "",
        "study.py": STUDY.replace("ALTERNATIVES", str(offsets)),
        "paper.toml": "offset = 1\nepochs = 2",
    }
    for name, text in files.items():
        (claims.parent / name).write_text(text)
    (claims / f"test_{claims.parent.name}.py").write_text(CLAIM)
    return invoke(["run", "--study", str(claims.parent), "--assumptions", "--jobs", "1", *options])


@pytest.mark.parametrize(
    ("offsets", "sentence"),
    [
        ([2, 6], "The verdict is the same under both alternatives."),
        ([2, 3], "changes under sums.offset=3 (total: holds)."),
    ],
)
def test_a_finding_says_which_alternative_changes_it_and_nothing_is_retrained(offsets, sentence):
    assert run(offsets, "--fresh") == 0
    claim, summary = claims_in("reports/selected")["sums.total"], Path("reports/selected/summary.md").read_text()
    assert (claim["verdict"], claim["rows"][0]["observed"]) == ("differs", 8)
    assert claim["rerun"].endswith("--assumptions")
    assert sentence in summary
    assert "Not tried: sums.epochs=9 (it would retrain)." in summary
    assert Path("trained.log").read_text() == "x"


@pytest.mark.parametrize(("offsets", "aside"), [([2], " (not counting the repeats)"), ([], "")])
def test_the_count_of_steps_says_when_it_leaves_out_those_of_the_alternatives(offsets, aside, capsys):
    assert run(offsets, "--fresh") == 0
    assert f"Computed 2 steps and reused 0{aside}, in" in capsys.readouterr().out
    assert f"It computed 2 steps and reused 0{aside}." in Path("reports/selected/index.html").read_text("utf-8")


def test_a_crash_under_an_alternative_fails_the_run(capsys):
    assert run([0]) == 1
    assert "Crashed under an alternative" in capsys.readouterr().out


def test_a_dry_run_computes_no_alternative(capsys):
    assert run([2], "--dry-run") == 0
    assert "The assumptions' alternatives" in capsys.readouterr().out
    assert not Path("trained.log").exists()


def test_each_declared_alternative_is_a_valid_setting_and_each_fitted_one_has_one():
    settings = load_profile("paper").settings
    declared = alternatives.declared(settings)
    for variant in declared:
        assert load_profile("paper", [str(variant)]).settings[variant.setting].value == variant.value
    fitted = {name for name, setting in settings.items() if setting.assumed and setting.assumed.fitted}
    assert fitted <= {variant.setting for variant in declared}


@pytest.mark.slow
@pytest.mark.parametrize("study", ["readability", "simplification"])
def test_no_alternative_fails_a_method_claim(catalogue, tmp_path, study):
    encoder = f"readability.encoders.models.en={save_toy_encoder(tmp_path / 'toy', layers=2)}"
    settings, workspace = load_profile("toy", [encoder]).settings, Workspace(download=False)
    tasks_of = functools.partial(all_tasks, catalogue.studies, data=workspace.data_folder())
    tasks, methods = tasks_of(settings), [id for id, claim in catalogue.claims.items() if claim.kind == "method"]
    variants = [each for each in alternatives.declared(settings) if not alternatives.would_retrain(each, tasks)]
    variants = [each for each in variants if each.setting.startswith(study)]
    methods = [id for id in methods if id.startswith(study)]
    with workspace.executor(settings, fresh=False) as executor:
        first = catalogue.check(methods, tasks, executor)
        found = check_variants(variants, first, catalogue, lambda each: tasks_of(each.applied_to(settings)), executor)
    # The toy profile runs neither Arabic nor BERTScore.
    untouched = {variant.setting.rpartition(".")[2] for variant, own in zip(variants, found, strict=True) if not own}
    assert untouched <= {"vowel_marks", "reading"}
    failed = [
        (str(variant), id) for variant, own in zip(variants, found, strict=True) for id in own if own[id].fails_the_run
    ]
    assert not failed, failed
