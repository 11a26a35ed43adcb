"""The inputs in tests/cases/, on the real word lists."""

import json
import math
import re
from pathlib import Path

import pandas as pd
import pytest

from replication.engine.profiles import load_profile
from replication.resources.data import DataFolder
from replication.resources.stanza_models import find_stanza
from replication.studies.readability.linguistic import steps
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.measures.glossary import meaning_of
from replication.studies.simplification.own_data.correlating import rated_pairs
from replication.userdata import UsageError, Workspace, correlate, measure, read_table

from .commands import USERS_DATA, pins, tasks_of
from .own_data import run

FILES = Path(__file__).with_name("cases")
CASES = json.loads((FILES / "measures.json").read_text(encoding="utf-8"))
DATA = DataFolder(USERS_DATA, download=False)
PAIR = ["source", "output"]


def cases(command, column=".*"):
    own = [case for case in CASES if case["command"] == command and re.fullmatch(column, case["column"])]
    return pytest.mark.parametrize("case", own, ids=[case["kind"] for case in own])


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return Workspace(USERS_DATA, download=False, cache=tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def measured(workspace):
    texts = list({case["input"]: None for case in CASES if case["command"] == "measure"})
    return measure(pd.DataFrame({"text": texts}), "text", workspace=workspace).set_index("text")


@pytest.mark.slow
class TestOnTheRealLists:
    @cases("measure")
    def test_measure(self, measured, case):
        right = math.nan if case["right"] is None else case["right"]
        assert measured.loc[case["input"], case["column"]] == pytest.approx(right, abs=1e-3, nan_ok=True)

    def test_the_tools_count_the_same_words(self, measured):
        assert measured["nwords"].equals(measured["Word Count"])

    def test_every_measure_has_a_meaning_of_its_own_in_words(self, measured):
        meanings = {name.rpartition(":")[2]: meaning_of(name) for name in measured.columns}
        assert [meaning for meaning in meanings.values() if re.search("[a-z]_[a-z]|None|^$", meaning)] == []
        assert len(set(meanings.values())) == len(meanings) - 1, "but for the two word counts"

    @cases("probe", "t_syll.?|t_word")
    def test_probes_counts(self, case):
        corpus, dictionary = {"sentences": pd.DataFrame({"text": [case["input"]]})}, DATA.obtain(pins()["cmudict"])
        table = steps.features(corpus, "en_core_web_sm", "en", "skip", False, {}, dictionary=dictionary)["table"]
        assert table[case["column"]].item() == case["right"]

    @cases("correlate", "r .*")
    def test_rounding_errors_have_no_correlation(self, workspace, case):
        found = correlate(pd.DataFrame(case["input"]), "original", "simplified", "rating", workspace=workspace)
        of_lists = found.coefficients.query("mode == 'delta' and measure.str.match('[OP]LD|SUBTLEX|MRC|WN_|LD_')")
        assert (len(of_lists) > 50, of_lists["r"].count()) == (True, 0)

    def test_random_ratings_give_no_finding(self, workspace):
        targets = [f"random{number}" for number in range(10)]
        table = read_table(FILES / "tiny-n.csv", PAIR, numbers=targets)
        found = correlate(table, *PAIR, targets, workspace=workspace)
        assert (found.top_ten.empty, found.coefficients["p"].count() > 1000) == (True, True)

    def test_other_languages_are_left_out_and_listed(self, workspace):
        where = "--data", USERS_DATA, "--cache", workspace.cache, "--no-download", "--out", "out"
        assert run("measure", FILES / "non-english.csv", "--text", "text", *where) == 0
        assert pd.read_csv("out/left-out.csv")["row"].tolist() == [3, 4, 5, 6]
        assert pd.read_csv("out/measures.csv")["Word Count"].count() == 1

    def test_like_tools_on_simplicity_da_is_the_replication(self, workspace):
        names = [f"simplification.correlations[simplicity-da-pairs-{family}]" for family in FAMILIES]
        wanted = [task for task in tasks_of("quick", data=USERS_DATA) if task.name in names]
        built = workspace.build(wanted, load_profile("quick").settings)
        theirs = pd.concat(
            each["coefficients"].assign(tool=FAMILIES[task.scope["family"]].tool) for task, each in built.items()
        )
        table = read_table(
            DATA.obtain(pins()["simplicity-da"]).paths["simplicity_DA.csv"], ["orig_sent"], numbers=["meaning"]
        )
        ours = correlate(table, "orig_sent", "simp_sent", "meaning", like_tools=True, workspace=workspace).coefficients
        ours["measure"] = ours["measure"].str.rpartition(":")[2]
        both = ours.merge(theirs.rename(columns={"p": "plain_p"}), on=["measure", "tool", "mode", "target"])
        assert len(both) == len(ours) > 1000
        for column in ("r", "n", "plain_p", "low", "high"):
            # We give no interval where a measure varies in a single original.
            own = both.dropna(subset="low_x") if column in ("low", "high") else both
            assert own[f"{column}_x"].tolist() == pytest.approx(own[f"{column}_y"].tolist(), abs=1e-9, nan_ok=True)


@cases("probe", "t_n_ent")
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_contraction_keeps_its_entities(stanza_folder, case):
    corpus, parser = {"sentences": pd.DataFrame({"text": [case["input"]]})}, find_stanza("fr", str(stanza_folder))
    assert steps.features(corpus, parser.value, "fr", "skip", False, {})["table"]["t_n_ent"].item() == case["right"]


@cases("correlate", "BLEU")
def test_a_full_stop_is_a_token(case):
    others = [{"original": "a b c d", "simplified": text, "references": ["a b c d e"]} for text in ("a b c d", "a")]
    table = pd.DataFrame([case["input"], *others])
    assert rated_pairs(table, "original", "simplified", [], ["references"], False).scores["BLEU"][0] == pytest.approx(
        100
    )


def pairs_in(name, targets=(), references=()):
    table = read_table(FILES / name, [*PAIR, *references], numbers=targets)
    return rated_pairs(table, *PAIR, targets, references, like_tools=False)


def test_a_list_in_a_cell_is_several_references():
    assert pairs_in("list-references.csv", references=["ref"]).scores["BLEU"][1] == pytest.approx(100)


def test_a_spreadsheets_error_is_no_text():
    pairs = pairs_in("error-cells.xlsx", ["score"])
    assert not any(text.startswith("#") for text in pairs.distinct)
    assert pairs.left_out["reason"].str.startswith("no text").any()


def test_a_merged_cell_is_on_each_of_its_rows():
    pairs = pairs_in("merged-originals.xlsx", ["score"])
    assert (pairs.left_out.empty, pairs.texts["original"].duplicated().any()) == (True, True)


def test_a_title_is_not_the_header():
    assert read_table(FILES / "title-equals-column.csv", ["text"])["text"].tolist() == ["Hello there", "Bye now"]


@pytest.mark.parametrize(
    ("name", "columns", "message"),
    [
        ("uncalculated-formulas.xlsx", [*PAIR, "score"], "row 3, column 'score': its formula was never calculated"),
        ("mac-roman.csv", ["text"], "row 2 is not text in UTF-8; .*--encoding .*cp1252"),
        ("czech-cp1250.csv", ["sentence"], "row 2 is not text in UTF-8; .*--encoding"),
        ("dialogue-lines.txt", ["text"], "row 2 opens a quote that closes on a later line"),
        ("damaged.xlsx", ["source"], "not a readable XLSX workbook"),
    ],
)
def test_what_is_ambiguous_or_damaged_is_refused(name, columns, message):
    with pytest.raises(UsageError, match=message):
        read_table(FILES / name, columns)
