"""From the raw files to the study's tables, read here in another way: by column name, one cell at a time."""

import csv
import json
import math
from statistics import fmean

import numpy as np
import pytest

from replication import Files, claim, for_each, within
from replication.engine.profiles import load_profile
from replication.studies.simplification.data import steps as data
from replication.studies.simplification.measures import steps

from ..sampling import spread_over
from .examples import SMALL
from .paper import DATASETS, PAPER

SOURCE = "Section 3.1"


def records(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@claim("simplification.reading.protocol", kind="method", source="Sections 3 and 4", checks=["pairs"])
def test_protocol():
    """The paper profile takes the raw ratings, all references, the original less the simplification, and
    BERTScore as D-Wikipedia's code does."""
    settings = {
        name.removeprefix("simplification."): each.value for name, each in load_profile("paper").settings.items()
    }
    assert [settings[name] for name in ("ratings", "references", "delta")] == ["raw", "all", PAPER["method"]["delta"]]
    model = settings["bertscore.model"].partition("@")[0].rpartition("/")[2]
    assert {"model": model, "layer": settings["bertscore.layer"]} == PAPER["method"]["bertscore"]


@claim("simplification.reading.pairs", kind="method", source=SOURCE, needs=["pairs"])
class TestPairs:
    """Each row has its own original, simplification, ratings and published metrics, in the file's order."""

    @within(dataset="simplicity-da")
    def test_sentences(self, simplification, row):
        paths, made = simplification.resource("pairs", "files").paths, simplification["pairs"]
        rated, suffix = (
            records(paths["simplicity_DA.csv"]),
            "_zscore" * (row.assumed("simplification.ratings") != "raw"),
        )
        published = {
            (each["sent_id"], each["sys_name"]): each
            for each in records(paths["metrics_simplicity_DA.csv"])
            if each["test_set"] == row.assumed("simplification.references")
        }
        sides = made["texts"][["original", "simplified"]].to_numpy().tolist()
        assert sides == [[each["orig_sent"], each["simp_sent"]] for each in rated]
        for name, ours in made["targets"].items():
            if name in PAPER["simplicity-da"]["criteria"]:
                expected = [each[name + suffix] for each in rated]
            else:
                expected = [published[each["sent_id"], each["sys_name"]][name] for each in rated]
            np.testing.assert_allclose(ours, np.array(expected, float), err_msg=name)

    @within(dataset="d-wikipedia")
    def test_documents(self, simplification, row):
        lines = simplification.resource("pairs", "files").paths["dwiki_final.jsonl"].read_bytes().splitlines()
        rows, made = list(map(json.loads, lines)), simplification["pairs"]
        texts = [(original, simplified, list(wanted)) for original, simplified, wanted in made["texts"].to_numpy()]
        assert texts == [(each["original"], each["simplification"], each["references"]) for each in rows]
        names = {"simplicity": row.assumed("simplification.simplicity"), "grammar": "grammar", "meaning": "meaning"}
        single = made["ratings"].groupby(["criterion", "row"])["rating"].agg(list)
        for ours, name in names.items():
            given = [next(rating for rating in each["ratings"] if rating["name"] == name) for each in rows]
            assert made["targets"][ours].tolist() == [rating["agg_value"] for rating in given]
            assert single[name].tolist() == [rating["value"] for rating in given]

    @for_each(dataset=DATASETS)
    def test_a_name_leads_to_its_text(self, simplification):
        made = simplification["pairs"]
        assert made["names"].map(made["distinct"].get).equals(made["texts"][["original", "simplified"]])


@claim("simplification.reading.raters", kind="method", source=SOURCE, checks=["raters"])
def test_raters(tmp_path):
    """Each single rating is read once, with its own output."""
    (path := tmp_path / "simplicity_DA_ratings.csv").write_text(
        "sent_id,sys_name,rater,simplicity\n1,A,7,40\n1,A,8,40\n"
    )
    assert data.raters(Files({path.name: path}))["ratings"].to_numpy().tolist() == [[1, "A", 40]] * 2


@claim("simplification.reading.tool-output", kind="method", source="Section 3.2", checks=["tool-output"])
def test_tool_output(tmp_path):
    """A real tool's values are matched with our texts by file name, never by position."""
    (path := tmp_path / "taales.csv").write_text("Filename,Word Count\ntb.txt,2\nother.txt,9\nta.txt,1\n")
    table = data.tool_output({"distinct": {"ta": "One", "tb": "Two words"}}, path)["table"]
    assert list(table["Word Count"].items()) == [("ta", 1), ("tb", 2)]


# By family: each measure, the resource and file that it comes from, and its column there.
COLUMNS = {
    "norms": {
        "Kuperman_AoA": ("ratings", "AoA_ratings_Kuperman.csv", "Rating.Mean"),
        "Brysbaert_Concreteness_Combined": ("ratings", "Conc_Brysbaert.csv", "Conc.M"),
        "SUBTLEXus_Freq": ("subtlex", "SUBTLEXUS_lower.txt", 1),
        "SUBTLEXus_Range": ("subtlex", "SUBTLEXUS_lower.txt", 2),
    },
    "mrc": {
        name: ("database", "mrc.csv", column)
        for name, column in {
            **{"KF_Freq": "KFFRQ", "KF_Ncats": "KFCAT", "KF_Nsamp": "KFSMP", "TL_Freq": "T-LFRQ", "Brown_Freq": "BFRQ"},
            **{"MRC_Familiarity": "FAM", "MRC_Concreteness": "CNC", "MRC_Imageability": "IMG"},
            "MRC_Meaningfulness": "CMEAN",
        }.items()
    },
    "coca": {"COCA_mag_news_Frequency": ("frequencies", "mag_news_word_list_lemma_freq.csv", 2)},
}


def entries_of(path, words):
    """Each entry of these words, with its cells under their names or positions."""
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    separator = "\t" if "\t" in lines[0] else ","
    own = [line for line in lines if line.partition(separator)[0].lower() in words]
    rows = [line.split("\t") for line in own] if separator == "\t" else list(csv.reader(own))
    names = range(9) if separator == "\t" else lines[0].split(",")
    return [(cells[0].lower(), dict(zip(names, cells, strict=False))) for cells in rows]


def norm_of(entries, column):
    cells = ((word, entry.get(column, "").replace(",", "")) for word, entry in entries)
    return {word: float(cell) for word, cell in cells if cell.strip("-").replace(".", "").isdigit()}


@claim(
    "simplification.reading.word-lists",
    kind="method",
    source="Section 3.2",
    needs=["pairs", *COLUMNS],
    checks=["words", *COLUMNS],
)
@pytest.mark.parametrize("family", COLUMNS)
@within(dataset="simplicity-da")
def test_word_lists(simplification, row, family):
    """A text's value on a word list is the mean, over its content words or their lemmas, of that list's own column."""
    table, lists = simplification[family]["table"], simplification.resource(family, "lists").paths
    texts, marks = simplification["pairs"]["distinct"], row.assumed("simplification.taales.separators")
    function_words = set(lists["function_word_stop_list.txt"].read_text(encoding="utf-8").split())
    families = (line.split("\t") for line in lists["e_lemma_lower_clean.txt"].read_text(encoding="utf-8").splitlines())
    lemmas = {form: forms[0] for forms in families for form in forms}

    def content_words(text):
        words = "".join(" " if letter in marks else letter for letter in text.lower()).split()
        return [word for word in (each.strip("'") for each in words) if word and word not in function_words]

    sample = {name: content_words(texts[name]) for name in table.index[spread_over(table, 60)]}
    vocabulary = {form for words in sample.values() for word in words for form in (word, lemmas.get(word))}
    files = {where[:2]: simplification.resource(family, where[0]).paths[where[1]] for where in COLUMNS[family].values()}
    entries = {where: entries_of(path, vocabulary) for where, path in files.items()}
    compared = 0
    for measure, (*where, column) in COLUMNS[family].items():
        norm = {
            word: value for word, value in norm_of(entries[tuple(where)], column).items() if value or family != "mrc"
        }
        for name, words in sample.items():
            if values := [norm[form] for word in words if (form := word if word in norm else lemmas.get(word)) in norm]:
                assert table.loc[name, f"{measure}_CW"] == pytest.approx(fmean(values)), measure
                if (logged := f"{measure}_CW_Log") in table:
                    assert table.loc[name, logged] == pytest.approx(fmean(map(math.log10, values))), logged
                compared += 1
    assert compared


ELP = {name: name for name in ("OLD", "OLDF", "PLD", "PLDF", "BG_Mean")}
ELP |= {"LD_Mean_RT": "I_Mean_RT", "LD_Mean_RT_Zscore": "I_Zscore", "LD_Mean_RT_SD": "I_SD"}
ELP |= {"LD_Mean_Accuracy": "I_Mean_Accuracy", "WN_Mean_RT": "I_NMG_Mean_RT", "WN_Zscore": "I_NMG_Zscore"}
ELP |= {"WN_SD": "I_NMG_SD", "WN_Mean_Accuracy": "I_NMG_Mean_Accuracy"}


def elp_of(word, og_n_h_slip=False):
    items, words = (Files({name: SMALL[name]}) for name in ("Items.csv", "WUsLData.csv"))
    pairs, variables = {"distinct": {"text": word}}, steps.elp_variables(items, words, "all")
    return steps.elp(pairs, variables, og_n_h_slip, Files(SMALL), "omit", steps.words(pairs, "."))["table"].iloc[0]


@claim("simplification.reading.elp", kind="method", source="Section 3.2", checks=["elp-variables", "elp"])
class TestElp:
    """Each of TAALES's names for lexical decision (LD) and word naming (WN) has its own column of the English Lexicon
    Project, and a word's neighbours are those one letter or one phoneme away."""

    def test_columns(self):
        (entry,) = (each for each in records(SMALL["Items.csv"]) if each["Word"] == "Storm")
        assert elp_of("storm")[list(ELP)].tolist() == [float(entry[name].replace(",", "")) for name in ELP.values()]

    def test_neighbours(self):
        # One letter from "rise" are rose, wise, risk and ryse. Rose, wise and rhyme are one phoneme away, and ryse has
        # the same three.
        expected = {"Ortho_N": 4, "Phono_N": 3, "Phono_N_H": 6, "OG_N": 2, "OG_N_H": 5}
        expected |= {"Freq_N_OG": math.log(1000 * 10) / 2, "Freq_N_OGH": math.log(1000 * 10 * 1) / 3}
        assert elp_of("rise")[list(expected)].to_dict() == pytest.approx(expected)
        assert elp_of("rise", og_n_h_slip=True)["OG_N_H"] == pytest.approx(expected["Freq_N_OGH"])


@claim("simplification.reading.bnc", kind="method", source="Section 3.2", checks=["bnc"])
def test_bnc():
    """A word's frequency in the BNC is per thousand words."""
    small, pairs = Files(SMALL), {"distinct": {"text": "The bridge"}}
    table = steps.bnc(pairs, small, small, "zero", steps.words(pairs, "."))["table"]
    assert table.loc["text", ["BNC_Written_Freq_FW", "BNC_Written_Freq_CW_Log"]].tolist() == pytest.approx([900, 1])
