"""`measure` and `correlate`, on the small word lists."""

import os
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from replication.engine.profiles import load_profile
from replication.resources.batching import batch_size
from replication.resources.data import DataFolder
from replication.resources.pins import Files
from replication.studies.simplification.own_data import measuring
from replication.tables.publishing import publishing
from replication.userdata import UsageError, Workspace, correlate, measure

from .commands import USERS_DATA, replication, tasks_of
from .own_data import SMALL, documented, pairs, run

PAIR = ["--original", "source", "--simplified", "output"]


@pytest.fixture
def small_lists(monkeypatch, english, tmp_path_factory):
    """The small lists pass for the pinned ones, and the tests share a cache and a loaded parser."""

    def obtain(_folder, pin):
        return Files({path.name: path for path in pin.small})

    monkeypatch.setattr(DataFolder, "obtain", obtain)
    monkeypatch.setattr(DataFolder, "_checksum", lambda _folder, file: file.saved_as)
    monkeypatch.setattr("replication.resources.parsers.load_parser", lambda _name: english)
    monkeypatch.setenv("REPLICATION_CACHE", str(tmp_path_factory.getbasetemp() / "own-measures"))


@pytest.mark.usefixtures("small_lists")
class TestMeasure:
    def test_the_documented_examples_agree_and_keep_the_table(self, capsys):
        Path("sentences.csv").write_text(
            'id,sentence,=nwords\n007,Dogs bark.,-1\n8,,@x\n9,"=SUM(1,2)",\n10,Dogs bark.,\n'
        )
        assert run(*shlex.split(documented("measure", "sh"))[1:]) == 0
        assert "Left out 1 row with no text in 'sentence': row 3" in capsys.readouterr().out
        written = pd.read_csv("measured/measures.csv", dtype={"id": str})
        assert written.iloc[:, :3].fillna("").to_dict("list") == {
            "id": ["007", "8", "9", "10"],
            "sentence": ["Dogs bark.", "", "'=SUM(1,2)", "Dogs bark."],
            "'=nwords": ["-1", "'@x", "", ""],
        }
        assert written.iloc[1, 3:].isna().all()
        assert written["Word Count"][[0, 3]].tolist() == [2, 2]
        exec(documented("measure", "python"), example := {})
        np.testing.assert_allclose(example["table"].iloc[:, 3:], written.iloc[:, 3:])

    def test_the_tools_quirks_are_not_imitated(self):
        texts = ["bridge doctor", "doctor bridge", "(doctor) [bridge]", "cats and and dogs", "Dogs", "?!"]
        table = measure(pd.DataFrame({"text": texts, "NWords": 0}), "text")
        assert (
            table["Brysbaert_Concreteness_Combined_AW"][:3].tolist()
            == [table["Brysbaert_Concreteness_Combined_CW"][0]] * 3
        )
        assert (table["conjunctions"][3], table["lemma_ttr"][4]) == (0.5, 1)
        assert table.loc[5, ["root_ttr_aw", "Kuperman_AoA_AW", "flesch_reading_ease", "smog_index"]].isna().all()
        assert {"NWords", "TAASSC:nwords", "TAACO:lexical_density_types"} < set(table)

    def test_a_dry_run_foretells_the_run_and_writes_nothing(self, capsys):
        pairs().head(5).to_csv("pairs.csv", index=False)
        for name, columns in {"measure": ["--text", "ref"], "correlate": [*PAIR, "--target", "meaning"]}.items():
            command = [name, "pairs.csv", *columns, "--out", name]
            assert run(*command, "--dry-run") == 0
            assert "simplification.parses[yours]" in capsys.readouterr().out.partition("Would compute")[2]
            assert not Path(name).exists()
            assert run(*command) == run(*command, "--dry-run") == 0
            assert "Dry run: 0 to compute, 14 to reuse" in capsys.readouterr().out

    def test_a_folder_of_essays_with_a_paragraph_on_each_line(self):
        Path("essays").mkdir()
        Path("essays/a.txt").write_text("The doctor saw a bridge.\nThe bridge was old.\n")
        Path("essays/notes.docx").touch()
        assert run("measure", "essays", "--out", "out") == 0
        written = pd.read_csv("out/measures.csv", index_col="filename")
        assert written.loc["a.txt", ["Word Count", "adjacent_overlap_binary_noun_para"]].tolist() == [9, 1]
        assert pd.read_csv("out/left-out.csv")["row"].tolist() == ["notes.docx"]
        assert pd.read_csv("out/columns.csv")["column"].tolist() == ["filename", *written, "row", "reason"]

    def test_chunks_change_nothing(self, monkeypatch):
        table = pd.DataFrame({"text": ["Dogs bark.", "The cost was enormous.", "", None]}, index=[5, 5, 1, 0])
        whole = measure(table, "text")
        monkeypatch.setattr(measuring, "CHUNK_TEXTS", 2)
        pd.testing.assert_frame_equal(measure(table, "text"), whole)
        assert whole.index.tolist() == [5, 5, 1, 0]


@pytest.mark.usefixtures("small_lists")
class TestCorrelate:
    @pytest.mark.slow
    def test_the_documented_examples_agree(self):
        pairs().to_csv("pairs.csv", index=False)
        assert run(*shlex.split(documented("correlate", "sh"))[1:]) == 0
        exec(documented("correlate", "python"), example := {})
        written = pd.read_csv("correlated/correlations.csv")
        pd.testing.assert_frame_equal(written, example["result"].coefficients, check_dtype=False)
        assert list(written)[:6] == ["measure", "mode", "target", "r", "p", "n"]
        assert set(written["target"]) == {"simplicity", "meaning", "BLEU", "SARI"}
        top = example["result"].top_ten
        assert top.query("target == 'simplicity' and mode == 'simp'")["measure"].iloc[0] == "Word Count"
        assert "meaning" not in set(top["target"])

    def test_coefficients_are_scipys_on_the_rows_that_are_defined(self):
        table = pairs()
        table.loc[3, "simplicity"] = None
        result = correlate(table, "source", "output", ["simplicity"])
        assert result.left_out["row"].tolist() == [3]
        delta = result.coefficients.query("mode == 'delta'").dropna(subset="r").set_index("measure")
        tested = delta.dropna(subset="p")
        np.testing.assert_allclose(tested["corrected_p"], stats.false_discovery_control(tested["p"]))
        assert ((tested["p"] >= tested["plain_p"]) & (tested["n"] >= 12)).all()
        change = measure(table, "source")["av_dobj_deps"] - measure(table, "output")["av_dobj_deps"]
        both = pd.concat([change, table["simplicity"]], axis=1).dropna()
        assert len(both) < len(table) - 1
        expected = [*stats.pearsonr(*both.to_numpy().T), len(both)]
        assert delta.loc["av_dobj_deps", ["r", "plain_p", "n"]].tolist() == pytest.approx(expected)

    @pytest.mark.parametrize(("method", "reference"), [("spearman", stats.spearmanr), ("kendall", stats.kendalltau)])
    def test_rank_coefficients_are_scipys(self, method, reference):
        result = correlate(pairs(), "source", "output", "meaning", method=method)
        ours = result.coefficients.query("mode == 'delta'").set_index("measure").loc["av_dobj_deps"]
        both = pd.concat([result.values["delta"]["av_dobj_deps"].round(9), result.targets], axis=1).dropna()
        assert [ours["r"], ours["plain_p"]] == pytest.approx(list(reference(*both.to_numpy().T)))

    def test_copies_of_a_row_add_no_evidence(self):
        once, copied = (correlate(pd.concat([pairs()] * times), "source", "output", "simplicity") for times in (1, 5))
        assert (copied.coefficients["p"] >= once.coefficients["p"] / 1e3).sum() > 0.9 * once.coefficients["p"].count()

    def test_with_like_tools_it_is_the_replication(self):
        workspace = Workspace()
        tasks = tasks_of("quick")
        wanted = [task for task in tasks if task.name == "simplification.correlations[simplicity-da-pairs-diversity]"]
        (executor := workspace.executor(load_profile("quick").settings)).run(wanted)
        theirs = executor.outcomes[wanted[0]].artifact["coefficients"].query("target == 'meaning'")
        table = pd.read_csv(SMALL / "simplicity_DA.csv")
        ours = correlate(table, "orig_sent", "simp_sent", ["meaning"], like_tools=True)
        both = theirs.merge(ours.coefficients, on=["measure", "mode"])
        assert len(both) == 2 * 36
        np.testing.assert_allclose(both["r_x"], both["r_y"])
        assert ours.coefficients[["p", "low"]].isna().all(axis=None), "four originals give no test and no interval"

    def test_references_may_be_lists_and_may_be_missing(self):
        table = pairs()
        table["ref"] = [[], ["Something else.", table["output"][1]], *([text] for text in table["ref"][2:])]
        result = correlate(table, "source", "output", references=["ref"])
        assert result.targets["BLEU"][1] == pytest.approx(100)
        assert (result.left_out["row"].tolist(), result.coefficients["n"].max()) == ([0], len(table) - 1)

    def test_a_targets_name_stays_text(self):
        name = "=<script>$\\bad{$"
        pairs().rename(columns={"simplicity": name}).to_csv("pairs.csv", index=False)
        assert run("correlate", "pairs.csv", *PAIR, "--target", name, "--out", "out") == 0
        page = Path("out/index.html").read_text(encoding="utf-8")
        assert ("<script>" in page, "&lt;script&gt;" in page, "<img" in page) == (False, True, True)
        assert set(pd.read_csv("out/correlations.csv")["target"]) == {f"'{name}"}


@pytest.mark.parametrize(
    ("change", "arguments", "message"),
    [
        ({}, ["--target", "fluency"], "'pairs.csv': there is no column 'fluency'; the columns are 'source', 'output'"),
        ({"meaning": "high"}, ["--target", "meaning"], "'pairs.csv': row 2, column 'meaning': 'high' is not a number"),
        ({"meaning": 3}, ["--target", "meaning"], "'meaning' is 3 in every row"),
        ({"output": ""}, ["--target", "meaning"], "0 rows have two English texts and 'meaning'"),
        ({}, ["--target", "meaning", "Meaning"], "asked for twice"),
        ({}, [], "give --target or --reference"),
        ({}, ["--target", "meaning", "--no-download"], "The data folder lacks"),
    ],
)
def test_bad_input_gets_one_line_and_no_output(change, arguments, message, capsys):
    pairs().assign(**change).to_csv("pairs.csv", index=False)
    assert run("correlate", "pairs.csv", *PAIR, *arguments, "--out", "out") == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not Path("out").exists()


@pytest.mark.slow
def test_a_terminal_that_lacks_a_columns_letters_gets_escapes():
    pairs().rename(columns={"meaning": "意思"}).assign(**{"意思": [None, *range(23)]}).to_csv("a.csv", index=False)
    arguments = "correlate", "a.csv", *PAIR, "--target", "意思", "--out", "out", "--data", USERS_DATA, "--no-download"
    done = replication(*arguments, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, "\\u610f" in done.stdout) == (0, True)


@pytest.mark.parametrize(("lengths", "size"), [([], 64), ([100] * 500, 64), ([9, *[100_000] * 5], 3), ([10**6], 1)])
def test_long_texts_reach_the_parser_a_few_at_a_time(lengths, size):
    assert batch_size(["a" * length for length in lengths], usual=64) == size


def publish(content):
    with publishing(Path("out"), ["a.csv"]) as staging:
        (staging / "a.csv").write_text(content.upper())


def test_only_our_own_unchanged_files_are_replaced():
    publish("first")
    Path("out/notes.txt").write_text("mine")
    publish("second")
    with pytest.raises(AttributeError):
        publish(None)
    assert {path.name: path.read_text() for path in Path("out").glob("[!.]*")} == {
        "a.csv": "SECOND",
        "notes.txt": "mine",
    }
    Path("out/a.csv").write_text("edited")
    with pytest.raises(UsageError, match="choose another --out"):
        publish("third")
    assert Path("out/a.csv").read_text() == "edited"


def test_one_command_does_not_replace_anothers_page():
    with publishing(Path("out"), ["correlations.csv", "index.html"]) as staging:
        for name in ("correlations.csv", "index.html"):
            (staging / name).write_text(name)
    with (
        pytest.raises(UsageError, match="not written by this command"),
        publishing(Path("out"), ["tcav.csv", "index.html"]),
    ):
        pass
