"""`probe`, on the small corpus and a toy encoder."""

import json
import shlex
from pathlib import Path

import pandas as pd
import pytest

from replication.engine.profiles import load_profile
from replication.engine.resolving import plan
from replication.resources.workspace import Workspace
from replication.studies.readability.neural.toy_encoder import save_toy_encoder
from replication.studies.readability.own_data import languages, probing, steps
from replication.studies.readability.own_data.labelled import Columns, as_corpus
from replication.userdata import UsageError, probe

from .commands import USERS_DATA
from .own_data import corpus, documented, run

LEVELS = ["easy", "medium", "hard"]
SMALL_SETS = {"settings": ["readability.tcav.set_size=10"]}
TOY = """
base = "quick"
device = "cpu"

[readability]
classifiers = {{ folds = 3, linear_c = [1.0], forest_trees = [5], forest_depth = [4] }}
shap.samples = 10
borda.concepts_per_end = 2
encoders = {{ epochs = 3, rates = [1e-2], models = {{ en = {encoder}, multilingual = {encoder} }} }}
tcav = {{ set_size = 10, random_sets = {{ en = 5, fr = 5 }} }}
calibration = {{ placebos = 99, trials = 5, fresh_placebos = 20 }}
"""


def load_settings(assignments, profile="own"):
    return load_profile(profile, assignments).settings


@pytest.fixture
def toy_defaults(tmp_path, monkeypatch):
    encoder = json.dumps(str(save_toy_encoder(tmp_path / "encoder", layers=2)))
    (tmp_path / "toy.toml").write_text(TOY.format(encoder=encoder))
    monkeypatch.setattr(probing, "PROFILE", str(tmp_path / "toy.toml"))
    monkeypatch.setenv("REPLICATION_DATA", str(USERS_DATA))


@pytest.mark.slow
@pytest.mark.usefixtures("toy_defaults")
class TestWholeMethod:
    def test_the_documented_examples_agree_on_three_levels(self, capsys):
        corpus().to_excel("corpus.xlsx", index=False)
        assert run(*shlex.split(documented("probe", "sh"))[1:], "--dry-run") == 0
        assert ("tuning[en-specific-0.01]" in capsys.readouterr().out, Path("probed").exists()) == (True, False)
        assert run(*shlex.split(documented("probe", "sh"))[1:]) == 0
        assert "computing" in capsys.readouterr().err
        exec(documented("probe", "python"), example := {})
        assert "computing" not in capsys.readouterr().err
        result = example["result"]
        pd.testing.assert_frame_equal(pd.read_csv("probed/tcav.csv"), result.tcav, check_dtype=False)
        assert (len(result.tcav), result.tcav["level"].unique().tolist()) == (4 * 3 * 2, LEVELS)
        assert result.scores["model"].tolist() == ["logistic", "svm", "forest", "encoder"]
        assert result.scores["qwk"][0] > 0.9
        assert result.trials["trials"].tolist() == [5, 5, 20]
        others = set(result.tcav.query("not confirmed")["outcome"])
        assert others == {"not testable" if result.not_testable else "not confirmed"}
        assert set(result.ranking["feature"]) == set(result.features.query("selected")["feature"])
        assert Path("probed/index.html").read_text(encoding="utf-8").count("<img") == 5
        described = pd.read_csv("probed/columns.csv").groupby("file")["column"].agg(set)
        assert described.to_dict() == {name: set(pd.read_csv(f"probed/{name}")) for name in described.index}

    def test_the_model_that_it_leaves_predicts_the_same_and_is_probed_as_it_is(self, capsys):
        from transformers import pipeline

        table = corpus().assign(letters=lambda rows: rows["sentence"].str.len())
        table.to_csv("corpus.csv", index=False)
        command = ["probe", "corpus.csv", "--text", "sentence", "--label", "level", "--language", "en"]
        for _ in range(2):  # the second time it replaces its own folder
            assert run(*command, "--levels", ",".join(LEVELS), "--concept", "letters", "--out", "first") == 0
        assert "under a new head" in capsys.readouterr().err
        assert pd.read_csv("first/tcav.csv").query("end == 'yours'")["concept"].unique().tolist() == ["letters"]
        first = pd.read_csv("first/predictions.csv").dropna()
        labels = [each["label"] for each in pipeline("text-classification", "first/model")(first["text"].tolist())]
        assert (labels, len(set(labels)) > 1) == (first["predicted"].tolist(), True)

        # In the other order, the head's outputs must follow their names.
        again = probe(table, "sentence", "level", "en", levels=LEVELS[::-1], encoder="first/model", training=False)
        assert "tuning" not in capsys.readouterr().err
        own = again.predictions.query("predicted != ''")
        labels = [each["label"] for each in pipeline("text-classification", "first/model")(own["text"].tolist())]
        assert labels == own["predicted"].tolist()
        with pytest.raises(UsageError, match="needs a model with a classification head"):
            probe(table, "sentence", "level", "en", levels=LEVELS, training=False)

    def test_an_encoder_at_chance_confirms_nothing(self):
        untrained = ["readability.encoders.rates=[1e-9]", "readability.encoders.epochs=1"]
        result = probe(corpus(), "sentence", "level", "en", levels=LEVELS, settings=untrained)
        assert result.tcav["significant"].any()
        assert (set(result.tcav["outcome"]), result.not_testable) == ({"not testable"}, "the encoder is at chance")

    def test_two_levels_in_french_whose_names_stay_text(self):
        names = ["=<b>facile", "$\\dur{$"]
        corpus("fr", names).to_csv("corpus.csv", index=False)
        columns = ["--text", "sentence", "--label", "level", "--levels", ",".join(names)]
        assert run("probe", "corpus.csv", *columns, "--language", "fr-CA", "--out", "out") == 0
        assert pd.read_csv("out/tcav.csv")["level"].unique().tolist() == [f"'{names[0]}", names[1]]
        page = Path("out/index.html").read_text(encoding="utf-8")
        assert ("<b>" in page, "&lt;b&gt;" in page, "fr_core_news_md" in page) == (False, True, True)

    def test_an_encoder_that_cannot_serve_is_refused(self):
        with pytest.raises(UsageError, match="does not know 100% of the tokens"):
            languages.input_limit("encoder", ["这是一个句子"])
        Path("encoder/config.json").unlink()
        with pytest.raises(UsageError, match="can't be loaded as an encoder"):
            languages.input_limit("encoder", ["We like milk."])


def test_a_feature_that_few_sentences_have_gives_its_place_to_the_next():
    common, rare = list(range(100)), [1, 1] + [0] * 98
    table = pd.DataFrame({"a": rare, "b": common, "c": rare, "d": common, "e": common, "f": rare})
    borda = {"ranking": pd.DataFrame(index=table.columns)}
    sets = steps.concept_sets({"table": table}, borda, steps.own_concepts(), 1, 10, 2, exclude_concept=True, seed=0)
    assert (sets["concepts"]["concept"].tolist(), sets["skipped"]) == (["b", "e"], ["a", "f"])


def test_a_group_stays_on_one_side_and_a_split_is_taken_as_given():
    table = corpus().assign(group=[f"text {row // 2}" for row in range(90)], split=["Train", "train", "test"] * 30)
    settings = load_settings([*SMALL_SETS["settings"], "readability.classifiers.folds=3"])
    grouped, given = (
        pd.Series(as_corpus(table, Columns("sentence", "level", **own), LEVELS, settings).parts)
        for own in ({"group": "group"}, {"split": "split"})
    )
    assert (grouped.groupby(table["group"]).nunique() == 1).all()
    assert grouped.value_counts(normalize=True).tolist() == pytest.approx([0.6, 0.3, 0.1], abs=0.06)
    assert ((given == "test").equals(table["split"] == "test"), (given == "validation").any()) == (True, True)


def test_no_sentence_can_reach_two_splits():
    table = corpus()
    first, second = table["sentence"][:2]
    other_level = next(level for level in LEVELS if level != table["level"][1])
    added = [(f" {first.upper()}", table["level"][0]), (second, other_level), ("", "Total"), ("New.", None)]
    table = pd.concat([table, pd.DataFrame(added, columns=["sentence", "level"])], ignore_index=True)
    made = as_corpus(table, Columns("sentence", "level"), LEVELS, load_settings(["readability.tcav.set_size=10"]))
    assert sorted(made.left_out["row"]) == [1, 90, 91, 92, 93]
    assert made.sentences["text"].tolist() == table["sentence"][:90].drop(1).tolist()


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (corpus(each=18), {}, "the level 'easy' has too few .*18, the first in row .* 10 folds needs 19"),
        (corpus(), {}, "90 distinct sentences leave a pool of 54 .* need 201"),
        (corpus(names=["easy"]), {}, "at least two levels"),
        (corpus(), {"settings": ["readability.calibration.placebos=19"]}, "must be at least 99"),
        (corpus("fr"), SMALL_SETS, "most texts in 'sentence' are not in 'en', but 'fr'"),
        (corpus().assign(c=[1] * 3 + [0] * 87), SMALL_SETS | {"concepts": "c"}, "above the median of 'c'"),
        (corpus().assign(s="tset"), {"split": "s"}, "row 0, column 's': 'tset' is not train"),
        (corpus().assign(s=["train", "test"] * 45, g=1), {"split": "s", "group": "g"}, "group '1' is in two parts"),
        (corpus().assign(g=1), {"group": "g"}, "in 1 groups"),
        (corpus(), {"language": "English"}, "takes a code"),
        (corpus(), {"settings": ["readability.tcav.set_size=10"], "parser": "fr_core_news_md"}, "pipeline for 'en'"),
        (corpus(), {"settings": ["readability.tcav.set_size=10"], "encoder": "./absent"}, "does not exist"),
    ],
)
def test_what_cannot_be_probed_is_refused_before_any_work(table, options, message, capsys):
    with pytest.raises(UsageError, match=message):
        probe(table, "sentence", "level", **{"language": "en", "levels": LEVELS} | options)
    assert not capsys.readouterr().err


def prepare(monkeypatch, language, profile=None):
    monkeypatch.setattr(languages, "choose_parser", lambda *_: "stanza")
    monkeypatch.setattr(languages, "input_limit", lambda *_: 128)
    monkeypatch.setattr(probing, "other_language", lambda *_: None)
    monkeypatch.setattr(probing, "_head", lambda *_: ([], ""))
    columns, small = Columns("sentence", "level"), ["readability.tcav.set_size=10"]
    return probing.prepare(corpus(), columns, language, LEVELS, "any", True, None, profile, small, Workspace())


def test_a_language_outside_the_paper_has_every_step(monkeypatch):
    tasks = plan(prepare(monkeypatch, "de").tasks)
    assert not [task.name for task in tasks if task.left_out]
    assert {task.settings["max_tokens"].value for task in tasks if task.step.endswith("tokens")} == {128}


def test_the_default_encoder_knows_the_language():
    defaults, paper = load_settings([]), load_settings([], "paper")
    assert "all-MiniLM" in languages.choose_encoder(defaults, "en")
    assert all("multilingual" in languages.choose_encoder(defaults, code) for code in ("fr", "de", "zh-hans"))
    assert [languages.choose_encoder(paper, code).partition("@")[0] for code in ("fr", "ta")] == [
        "almanach/camembert-base",
        "FacebookAI/xlm-roberta-base",
    ]
    with pytest.raises(UsageError, match="not trained on 'ta'"):
        languages.choose_encoder(defaults, "ta")


def test_a_languages_own_encoder_setting_is_obeyed():
    assignments = ["readability.encoders.models.fr=almanach/camembert-base"]
    assert languages.choose_encoder(load_settings(assignments), "fr", assignments) == "almanach/camembert-base"


def test_no_profile_brings_lftks_slips_back(monkeypatch):
    assert prepare(monkeypatch, "en", "paper").settings["readability.features.keep_slips"].value is False
