"""The way out to the real tools and back, and the study's whole run."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pandas as pd
import pytest

from replication.cli.app import invoke
from replication.engine.errors import UsageError
from replication.engine.paths import bundled
from replication.resources.pins import Files
from replication.studies.simplification.data.corpora import name_of, pair_names
from replication.studies.simplification.data.exchange import read_scores
from replication.studies.simplification.data.steps import document_pairs
from replication.studies.simplification.metrics import score_lens
from replication.studies.simplification.metrics import steps as metrics

from .commands import claims_in, replication

SMALL = Files({path.name: path for path in (bundled("fixtures") / "small").iterdir()})
CSV = "Filename,Word Count,KF\nb.txt,2,0.5\nother.txt,9,9\na.txt,1,1e3\n"


def read(content):
    Path("results.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_scores(Path("results.csv"), "filename", ["a", "b"])


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.replace("\n", "\r\n").encode("utf-8-sig"),
        CSV.replace("\n", "\r"),
        CSV.replace(",", ";"),
        CSV.replace(",", "\t"),
        CSV.replace(",", ", ").replace("Filename", "filename"),
        CSV.replace("\n", ",\n"),
        CSV.replace("a.txt", "C:\\parsed_files\\a.txt"),
        CSV.replace("\n", ",note\n"),
        CSV.replace(",", ";").replace("0.5", "0,5"),
        CSV.encode("utf-16"),
        f"Results\n\n{CSV},,\n",
    ],
    ids=[
        "plain",
        "Excel",
        "CR",
        "semicolons",
        "tabs",
        "TAASSC",
        "trailing comma",
        "folder",
        "remarks",
        "decimal comma",
        "UTF-16",
        "title and empty rows",
    ],
)
def test_rows_are_joined_by_name(content):
    assert read(content).to_dict("split") == {
        "index": ["a", "b"],
        "columns": ["Word Count", "KF"],
        "data": [[1, 1000], [2, 0.5]],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CSV.replace("a.txt", "c.txt"), "no row for 1 of 2 names, such as a;"),
        (CSV.replace("other", "b"), "'b' is in both row 2 and row 3"),
        (CSV.replace("Filename", "Text"), "no column 'filename'"),
        (CSV.replace("0.5", "nan"), "row 2, column 'KF': it has no number"),
        (CSV.replace("0.5", "0,5"), "row 2 has 4"),
        (CSV.removesuffix(",1e3\n"), "row 4 has 2"),
        (CSV.replace("KF", "Word Count"), "two columns are named 'Word Count'"),
        ("Filename\na.txt\nb.txt\n", "no column of numbers"),
        ("", "it is empty"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(UsageError, match=cause) as error:
        read(content)
    assert str(error.value).startswith("'results.csv'")


def test_decimal_commas_in_one_column_make_a_point_in_another_a_thousands_separator():
    assert read("Filename;Word Count;KF\na.txt;1.200;4,25\nb.txt;7;3\n").to_numpy().tolist() == [[1200, 4.25], [7, 3]]


def test_export_never_writes_the_made_up_corpus(capsys):
    assert invoke(["export", "--out", "texts", "--no-download"]) == 2
    assert "lacks Simplicity-DA" in capsys.readouterr().err
    assert not Path("texts").exists()


def test_export_writes_each_text_once_under_its_name(small_as_real):
    assert invoke(["export", "--out", "texts"]) == 0
    files = list(Path("texts").glob("*.txt"))
    assert len(files) == 4 + 12 + 3 + 9
    assert all(path.stem == name_of(path.read_text(encoding="utf-8")) for path in files)


def test_lens_scores_come_back_to_their_pairs(small_as_real, monkeypatch):
    def score(originals, outputs, references, devices):
        return [len(output) for output in outputs]

    lens = SimpleNamespace(download_model=str, LENS=lambda _, rescale: SimpleNamespace(score=score))
    monkeypatch.setitem(sys.modules, "lens", lens)
    invoke(["export", "--out", "texts"])
    pairs_file = Path("texts/pairs.jsonl")
    pairs_file.write_text("\n".join(reversed(pairs_file.read_text().splitlines())))
    score_lens.main([str(pairs_file), "lens.csv"])
    pairs = document_pairs(SMALL, "simplicity-overall")
    scores = metrics.lens(pairs, Path("lens.csv"))["targets"]["LENS"]
    assert scores.tolist() == pairs["texts"]["simplified"].str.len().tolist()


def test_lens_loads_a_checkpoint_that_was_saved_on_a_gpu(monkeypatch):
    import torch

    with mock.patch("torch.serialization.location_tag", return_value="cuda:0"):
        torch.save(torch.tensor([50.0]), "model.ckpt")

    def load(path, rescale):
        weights = torch.load(path, map_location=None)  # as LENS has Lightning do
        return SimpleNamespace(score=lambda *_, devices: weights.tolist())

    monkeypatch.setitem(sys.modules, "lens", SimpleNamespace(download_model=str, LENS=load))
    Path("pairs.jsonl").write_text(json.dumps({"pair": "a", "original": "", "simplified": "", "references": []}))
    for _ in range(2):
        score_lens.main(["pairs.jsonl", "lens.csv", "--model", "model.ckpt"])
    assert Path("lens.csv").read_text().split() == ["pair,LENS", "a,50.0"]
    with pytest.raises(SystemExit):
        score_lens.main(["pairs.jsonl", "pairs.jsonl", "--model", "model.ckpt"])


@pytest.mark.parametrize("scores", [{"SARI": range(9)}, {"LENS": range(-1, 8)}, {"LENS": 50}], ids=str)
def test_other_scores_do_not_pass_for_lens(scores):
    pairs = document_pairs(SMALL, "simplicity-overall")
    pd.DataFrame({"pair": pair_names(pairs["texts"]), **scores}).to_csv("lens.csv", index=False)
    with pytest.raises(UsageError, match="needs a column 'LENS' that varies"):
        metrics.lens(pairs, Path("lens.csv"))


@pytest.mark.slow
def test_a_tools_output_unblocks_its_cells_and_is_no_stand_in(small_as_real):
    invoke(["export", "--out", "texts"])
    lengths = {path.name: len(path.read_text()) for path in sorted(Path("texts").glob("*.txt"))}
    pd.Series(lengths, name="McD_CD_FW").rename_axis("Filename").to_csv("taales.csv")
    cells = []
    for options in ([], ["--set", "simplification.outputs.taales=taales.csv"]):
        assert invoke(["run", "simplification.table1.a", *options]) == 0
        rows = claims_in("reports/selected")["simplification.table1.a"]["rows"]
        cells.append(next(row for row in rows if row["name"] == "McD_CD_FW"))
    rated = pd.read_csv(SMALL.paths["simplicity_DA.csv"])
    assert cells[0]["verdict"] == "blocked"
    assert cells[1]["observed"] == pytest.approx(rated["simp_sent"].str.len().corr(rated["simplicity"]))
    assert cells[1]["stand_ins"] == []


@pytest.mark.slow
def test_with_no_data_methods_hold_results_are_blocked_and_the_prose_is_audited():
    assert replication("run", "simplification", "--no-download").returncode == 0
    claims = claims_in("reports/selected")
    not_run = {"simplification.metrics.bertscore", "simplification.metrics.lens"}
    not_run |= {f"simplification.measures.{tool}" for tool in ("taaled", "taaco", "textstat")}
    not_run |= {"simplification.metrics.d-sari-script", "simplification.metrics.published"}
    for id, claim in claims.items():
        if claim["kind"] in ("result", "control") or id in not_run:
            assert all(row["verdict"] == "blocked" and "Remedy: " in row["reason"] for row in claim["rows"]), id
        elif id != "simplification.prose.dwiki-tools":  # our inference, so never decided
            assert claim["verdict"] in (["holds"] if claim["kind"] == "method" else ["holds", "differs"]), id
    assert sum(len(claim["rows"]) for id, claim in claims.items() if id.startswith("simplification.table")) == 254
    assert "remote valley" not in json.dumps(claims)
