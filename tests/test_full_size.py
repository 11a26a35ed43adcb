"""What only a run of several languages and encoders, on small Stanza models, shows."""

from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest

from claims.readability import results
from claims.readability import test_03_features as features
from claims.readability import test_07_shap as shap
from claims.readability import test_12_calibration as calibration
from claims.readability import test_13_findings as abstract
from replication.cli.app import invoke
from replication.engine.errors import Unavailable, UsageError
from replication.engine.paths import PACKAGE
from replication.engine.tasks import StandIn
from replication.engine.workers.pool import WORKER_GIGABYTES
from replication.harness.outline import Outline
from replication.harness.row import Row
from replication.report.papers import Paper
from replication.resources.stanza_models import find_stanza
from replication.studies.readability.names import LANGUAGES

from .commands import tasks_of
from .toy import check

STAND_INS = str(PACKAGE.parent / "profiles" / "stand-ins.toml")


def row_of(test, **scope):
    (declared,) = (mark.kwargs["claim"] for mark in test.pytestmark if mark.name == "claim")
    return Row(claim=declared, name="", scope=scope)


@pytest.mark.parametrize("name", ["stanza.hi", "readability.features.parsers.hi"])
@pytest.mark.parametrize(
    "test", [features.test_count, features.test_families, shap.test_exact, calibration.test_placebo]
)
def test_no_parser_excuses_what_a_parser_cannot_change(test, name):
    (row := row_of(test)).rest_on(SimpleNamespace(assumptions={}, stand_ins={StandIn(name, "another")}))
    assert row.stand_ins == set()


def with_a_weak_test(confirmed):
    tests = pd.DataFrame({"concept": "t_char", "mostly_ties": False, "significant": True, "confirmed": confirmed})
    shares = {calibration.DILUTED_LENGTH: 0.6, calibration.FRESH_PLACEBO: 0.01}
    return {
        "calibration": {"tests": tests, "not_testable": "too weak", "confirmed_across_concepts": 0},
        "trials": {"found": {"share": shares}},
        "calibration-figure": {"figure": {"title": "", "png": "", "csv": ""}},
        "features": {"families": {"t_char": "wordsent"}},
    }


@pytest.mark.parametrize("test", [calibration.test_confirmed, abstract.test_signals])
def test_only_what_is_not_confirmed_needs_a_test_with_power(test):
    test(with_a_weak_test([True, False]), row := row_of(test, language="hi", encoder="multilingual"))
    assert row.judgement.verdict == "holds"
    with pytest.raises(Unavailable, match="Not testable: too weak"):
        test(with_a_weak_test([False, False]), row_of(test, language="hi", encoder="multilingual"))


def test_the_remark_on_our_test_includes_the_encoders_on_which_it_is_weak():
    weak, strong = (
        row_of(calibration.test_confirmed, language=language, encoder="multilingual") for language in ("hi", "ru")
    )
    with pytest.raises(Unavailable):
        calibration.test_confirmed(with_a_weak_test([False, False]), weak)
    artifacts = with_a_weak_test([True, False])
    artifacts["calibration"]["not_testable"] = ""
    artifacts["trials"]["found"]["share"][calibration.DILUTED_LENGTH] = 0.9
    calibration.test_confirmed(artifacts, strong)
    said = weak.claim.remarks([row for row in (weak, strong) if row.remark])
    assert "confirms 0% to 50% of the results" in said
    assert "in 60% to 90% of trials" in said
    assert said.endswith("What it does not confirm is not testable on 1 encoder in Hindi: too weak.")


def test_the_remark_on_our_test_names_a_stand_in_encoder_as_one():
    row = row_of(calibration.test_confirmed, language="en", encoder="specific")
    row.rest_on(SimpleNamespace(assumptions={}, stand_ins={StandIn("readability.encoders.models.en", "a small one")}))
    calibration.test_confirmed(with_a_weak_test([True, False]), row)
    assert row.remark.startswith("On 1 stand-in encoder in English")


@pytest.mark.parametrize("test", [calibration.test_power, calibration.test_false_alarms])
def test_no_stand_in_excuses_our_own_test(test):
    stand_in = StandIn("readability.encoders.all_rates.multilingual", "one rate")
    (row := row_of(test)).rest_on(SimpleNamespace(assumptions={}, stand_ins={stand_in}))
    assert row.stand_ins == set()


def test_the_published_profile_trains_the_same_six_encoders_wherever_it_runs():
    asking = [
        task
        for task in tasks_of(STAND_INS)
        if task.step.startswith("readability.") and "model" in task.resources and not task.left_out
    ]
    encoders = {(task.scope["language"], task.scope["encoder"]) for task in asking}
    assert encoders == {("en", "specific"), *((language, "multilingual") for language in LANGUAGES)}


def test_the_english_profile_trains_bert_at_three_rates_and_xlm_r_at_one():
    tasks = tasks_of(str(PACKAGE.parent / "profiles" / "english.toml"))
    assert {task.name for task in tasks if task.step == "readability.tuning" and not task.left_out} == {
        f"readability.tuning[en-{name}]"
        for name in ("specific-1e-05", "specific-1e-06", "specific-1e-07", "multilingual-1e-05")
    }


@pytest.mark.parametrize(
    ("step", "measured"),
    {"features": 4.1, "pool-features": 6.3, "tuning": 8.6, "activations": 5.1, "gradients": 4.7}.items(),
)
def test_a_step_reserves_the_memory_that_its_worker_took_in_arabic(step, measured):
    tasks = [each for each in tasks_of(STAND_INS) if each.step == f"readability.{step}" and not each.left_out]
    (task,) = (each for each in tasks if each.scope["language"] == "ar")
    assert WORKER_GIGABYTES + task.gigabytes >= measured


def test_a_published_rerun_command_needs_no_parser_that_its_claim_does_not_use():
    assert invoke(["run", "simplification.prose.coca", "--profile", STAND_INS, "--no-download", "--jobs=1"]) == 0


@pytest.mark.parametrize(
    ("folder", "said"), [("stanza-models", "`nox -s parsers -- hi --out stanza-models`"), ("modles", "mean 'models'")]
)
def test_a_folder_of_parsers_that_is_needed_and_missing_is_refused_with_the_remedy(folder, said):
    Path("models").mkdir()
    with pytest.raises(UsageError, match=said):
        find_stanza("hi", folder, download=True)
    assert not Path(folder).exists()


@pytest.mark.parametrize(("sizes", "said"), [([1], "It is 1. (Holds.)"), ([1, 2, 3], "They add up to 6. (Holds.)")])
def test_the_remarks_of_several_rows_are_summed_up(tmp_path, sizes, said):
    source = f"""
    def total(rows):
        return f"They add up to {{sum(row.observed for row in rows)}}."

    @claim("toy.sizes", kind="control", source="", remarks=total)
    @pytest.mark.parametrize("size", {sizes})
    def test_sizes(row, size):
        "It is itself."
        row.remark = f"It is {{size}}."
        row.compare(size, size, Exactly())
    """
    claims, _ = check(tmp_path, source)
    assert Paper("toy", "", Outline(), claims).remarks == {"toy.sizes": said}


@pytest.mark.parametrize(
    ("scores", "ending"),
    [
        ([0.6, 0.6, 0.6, 0.0], "characters, which raises A1 (3 layers)."),
        ([0.4, 0.4], "characters, which lowers A1 (2 layers)."),
        ([0.4], "characters, which lowers A1 (1 layer)."),
        ([0.6, 0.6, 0.1], "characters, whose direction depends on the layer."),
    ],
)
def test_a_concept_has_a_direction_only_where_its_layers_agree(scores, ending):
    marks = {"mostly_ties": False, "significant": True, "confirmed": True}
    tests = pd.DataFrame({"concept": "t_char", "end": "top", "level": 0, "score": scores, **marks})
    assert results.use_in_words("BERT", results.concepts_in_use(tests), 20, "").endswith(ending)


def test_a_concept_that_shares_the_most_confirmed_results_is_not_called_the_commonest():
    marks = {"mostly_ties": False, "significant": True, "confirmed": True}
    tests = pd.DataFrame({"concept": ["t_char", "n_verb"], "end": "top", "level": 0, "score": 0.6, **marks})
    assert "none more often than number of characters" in results.use_in_words(
        "BERT", results.concepts_in_use(tests), 20, ""
    )
