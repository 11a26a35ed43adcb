"""`--printed`: an author's own numbers."""

import json
import shutil
import subprocess
from pathlib import Path

import pandas as pd
import pytest

from replication import printed_values
from replication.cli.app import invoke
from replication.resources.data import DataFolder
from replication.studies.readability.data.steps import corpus
from replication.studies.simplification.measures.names import MEASURES, short_name
from replication.studies.simplification.printed import Printed
from replication.studies.simplification.study import STUDY

from .commands import USERS_DATA, claims_in, pins, read_report, replication

PANEL = "simplification.tables.table2.panels.a"
ON_REAL_DATA = "--data", USERS_DATA, "--no-download"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simplifcation.d-wikipedia.pairs = 522", "'simplification'"),
        ("simplification.d-wikipedia.pair = 522", "simplification.d-wikipedia.pairs"),
        ('simplification.d-wikipedia.pairs = "522"', "must be a number"),
        ("", "gives no value"),
        ("simplification.tables = 1", "must be a table"),
        (f"{PANEL}.cells = []", "must be a list"),
        (f'{PANEL}.cells = [["nwords", 43.3]]', "is not a variable and its r"),
        (f'{PANEL}.cells = [["nwords", 0.4], ["nwords", 0.3]]', "has nwords twice"),
        (f'{PANEL}.cells = [["lexical_density_types", 0.4]]', "write TAALED:lexical_density_types or"),
        (f'{PANEL}.target = "fluency"', "one of its targets"),
        ("readability.scores.en.forrest.qwk = 0.7", "readability.scores.en.forrest"),
        ("readability.scores.en.forest.qwk = 76", "less than or equal to 1"),
        ('readability.top_features.en = ["t_chars"]', "none of LFTK's features"),
        ('readability.authors_split.en = "absent.csv"', "does not point to a file"),
    ],
)
def test_what_a_study_cannot_take_is_refused(line, message, capsys):
    Path("mine.toml").write_text(line)
    assert invoke(["run", "--printed", "mine.toml"]) == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert message in said


def test_every_measure_is_found_under_its_own_tool():
    paper = Printed(printed_values(STUDY))
    assert [name for name in MEASURES if paper.locate_among_all(short_name(name), MEASURES) != name] == []


@pytest.mark.slow
def test_table_2_as_it_comes_out_holds_when_it_is_given_as_printed():
    assert replication("run", "simplification.correlation.top-ten", *ON_REAL_DATA, "--out", "first").returncode == 0
    ours = pd.read_csv("first/tables/simplification-table-2-as-it-comes-out-on-the-public-file.csv")
    Path("mine.toml").write_text(
        "".join(
            f"simplification.tables.table2.panels.{panel[1]}.cells = "
            f"{json.dumps(cells[['variable', 'r']].round(3).to_numpy().tolist())}\n"
            for panel, cells in ours.groupby("panel")
        )
    )
    done = replication("run", "simplification", *ON_REAL_DATA, "--printed", "mine.toml", "--out", "out")
    assert done.returncode == 0, done.stdout
    claims, run = claims_in("out"), read_report("out")["run"]
    cells = [row for letter in "abcdef" for row in claims[f"simplification.table2.{letter}"]["rows"]]
    assert [row["verdict"] for row in cells] == ["holds"] * 60
    assert "The printed values were replaced" in run["notices"][0]
    assert "--printed mine.toml" in claims["simplification.table2.a"]["rerun"]

    if shutil.which("pdflatex"):
        for source in Path("out/tables").glob("*.tex"):
            subprocess.run(
                ["pdflatex", "-halt-on-error", source], check=True, capture_output=True, stdin=subprocess.DEVNULL
            )
        assert len(list(Path().glob("*.pdf"))) == 6


@pytest.mark.slow
def test_the_readability_papers_missing_values_and_its_own_split_are_checked():
    files = DataFolder(USERS_DATA, download=False).obtain(pins()["readme-fr"])
    table = corpus(files, "fr")["sentences"].sample(frac=1, random_state=0).sort_values("level", kind="stable")
    parts = ["train", "test", "train", "train", "dev", "train", "test", "train", "train", "test"]
    table.assign(sentence=table["text"], split=[parts[at % 10] for at in range(len(table))]).to_csv("split.csv")
    Path("mine.toml").write_text("""
        [readability]
        authors_split.fr = "split.csv"
        split_sizes.fr = { train = 1002, validation = 167, test = 500 }
        split_sizes.hi = { train = 1, test = 447 }
        scores.fr.forest.qwk = 0.1
        top_features.fr = ["t_char", "a_char_pw", "n_noun"]
    """)
    ids = [f"readability.{name}" for name in ("split", "classifiers.scores", "borda.top-features")]
    only_french = "--set", "readability.features.languages=[fr]"
    done = replication("run", *ids, *ON_REAL_DATA, *only_french, "--printed", "mine.toml", "--out", "out")
    assert done.returncode == 0, done.stdout
    rows = {(id.partition(".")[2], row["name"]): row for id, own in claims_in("out").items() for row in own["rows"]}
    assert rows["split.sizes", "fr"]["extra"]["sizes"] == {"train": 1002, "validation": 167, "test": 500}
    wanted = {
        ("split.sizes", "fr"): "holds",
        ("split.sizes", "hi"): "differs",
        ("split.sizes", "en"): "blocked",
        ("split.authors", "fr"): "holds",
        ("classifiers.scores", "fr"): "inconclusive",  # on spaCy
    }
    assert {row: rows[row]["verdict"] for row in wanted} == wanted
    assert len(rows["borda.top-features", "fr"]["extra"]["ours"]) == 3


def test_require_passes_over_rows_that_only_printed_values_could_unblock():
    assert invoke(["run", "--require", "readability.split.sizes", "readability.split.sizes", "--no-download"]) == 0
    assert claims_in("reports/selected")["readability.split.sizes"]["verdict"] == "blocked"
