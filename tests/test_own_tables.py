"""Reading tables as people save them."""

import csv
import io
import json
import math
import tracemalloc
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from replication.studies.readability.own_data.levels import NO_LABEL, ordered
from replication.tables import cells
from replication.tables.columns import column
from replication.tables.texts import cleaned
from replication.userdata import UsageError, read_folder, read_table

TEXTS = ['The café\'s owner said "no", and left; so did we.', "NA", "2024"]
SCORES = [1.5, 2.25, 1300.0]
ROWS = [["text", "score"], *map(list, zip(TEXTS, SCORES, strict=True))]


def delimited(rows=ROWS, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


def workbook(**sheets):
    book, buffer = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def read(name, content, **options):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(name, ["text"], numbers=["score"], **options)


SAVED = {
    "clean.csv": delimited(),
    "bom.csv": delimited().encode("utf-8-sig"),
    "unicode.txt": delimited(delimiter="\t").encode("utf-16"),
    "curly.CSV": delimited().replace("'", "\u2019"),
    "long-note.csv": delimited([[*row, "note"] for row in ROWS]).replace("1.5,note", "1.5," + "n" * 200_000),
    "mac.csv": delimited(lineterminator="\r").replace("é", "e\u0301"),
    "german.csv": "sep=;\n"
    + delimited(delimiter=";").replace("1.5", "1,5").replace("2.25", "2,25").replace("1300.0", "1.300"),
    "title.csv": delimited([['"Ratings" of May, 2024'], [], ["By", "us"], *ROWS]),
    "gaps.csv": delimited([[*row, ""] for row in [*ROWS[:2], ["", ""], *ROWS[2:]]]) + " \n\n",
    "headers.csv": delimited([[" TEXT ", "Score\xa0"], *ROWS[1:]]),
    "wrapped.csv": delimited().replace("owner said", "owner\r\nsaid"),
    "unquoted.tsv": "".join(f"{text}\t{score}\n" for text, score in ROWS),
    "book.xlsx": workbook(
        notes=[["About"]], data=[["Title"], [], *([None, *row] for row in ROWS[:3]), [None, 2024, 1300]]
    ),
    "wrapped.xlsx": workbook(data=[ROWS[0], [TEXTS[0].replace(" said", "_x000D_\nsaid"), "1,5"], *ROWS[2:]]),
    "merged.jsonl": "\n".join(
        json.dumps({key: text, "score": score})
        for key, (text, score) in zip(["text", "TEXT", "text "], ROWS[1:], strict=True)
    ),
    "lines.jsonl": "\r\n\n".join(json.dumps({"score": score, "Text": text}) for text, score in ROWS[1:]),
}


@pytest.mark.parametrize("name", SAVED)
def test_each_way_of_saving_gives_the_clean_table(name):
    table = read(name, SAVED[name])
    assert table.drop(columns="note", errors="ignore").shape == (3, 2)
    assert (cells.texts(column(table, "text")), column(table, "score").tolist()) == (TEXTS, SCORES)


REFUSED = [
    ("a.csv", "Title\nid;sentence;score\n1;a, b;2\n", "no column 'text'; the columns are 'id', 'sentence', 'score'"),
    ("a.csv", "text,score\na,1\n\nb,good\n", "row 4, column 'score': 'good' is not a number"),
    ("a.csv", "text,score\na,inf\n", "row 2, column 'score': 'inf' is not a number"),
    ("a.csv", "text;score\na;1,250\n", "row 2, column 'score': '1,250' may be 1250 or 1.25; .* --decimal"),
    ("a.csv", "text;score\na;1.250\n", "may be 1.25 or 1250"),
    ("a.csv", "text;score\na;1.5\nb;2,5\n", "row 3, column 'score': '2,5' is not a number with the decimal mark '.'"),
    ("a.csv", "text,score\nOne, two,3\n", "the header has 2 cells and row 2 has 3"),
    ("a.csv", "text,score\nOne\ntwo,3\n", "row 2 has 1;"),
    ("a.csv", 'text,score\na,1\n"b,2\nc,3\n', "row 3: a quote is unmatched"),
    ("a.csv", "text,score,text\na,1,b\n", "columns 1 and 3 are both named 'text'"),
    ("a.csv", "text,score\n", "no rows below the header"),
    ("a.csv", "", "it is empty"),
    ("a.csv", "text,score\n Это очень простое предложение,1\n".encode("cp1251"), "--encoding"),
    ("a.csv", 'text;score\n"One\ntwo";1\ncafé;2\n'.encode("cp1252"), "row 3 is not text in UTF-8"),
    ("a.csv", "text,score\na,1\n".encode("utf-16-le"), "row 1 is not text in UTF-8"),
    ("a.xlsx", workbook(train=ROWS, test=ROWS), "'train', 'test' all have these columns; .* choose one with --sheet"),
    ("a.xlsx", "text,score\n", "not a readable XLSX workbook"),
    ("a.jsonl", '{"text": "a", "score": 1}\n[1]\n', "row 2 is not a JSON object"),
    ("a.xls", "text,score\n", "must end in one of"),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSED, ids=[case[2][:30] for case in REFUSED])
def test_a_refusal_names_the_cause(name, content, message):
    with pytest.raises(UsageError, match=message):
        read(name, content)


def test_options_settle_what_is_ambiguous():
    assert read("a.csv", "text;score\na;1,250\n", decimal=",")["score"].item() == 1.25
    assert read("a.csv", "text,score\n Это,1\n".encode("cp1251"), encoding="cp1251")["text"].item() == "Это"
    assert len(read("a.xlsx", workbook(train=ROWS, test=ROWS[:2]), sheet="TEST")) == 1


def test_a_quote_in_an_unquoted_tsv_swallows_no_row():
    table = read("a.tsv", 'text\tscore\n"Stop, he said.\t1\nGo on.\t2\nNow."\t3\n')
    assert table["text"].tolist() == ['"Stop, he said.', "Go on.", 'Now."']


@pytest.mark.parametrize("texts", [["One, two.", "Three."], ['"No," he said.', "Yes; no, or both."]])
def test_a_single_column_needs_no_quotes(texts):
    Path("a.csv").write_text("\n".join(["text", *texts]))
    assert read_table("a.csv", ["text"])["text"].tolist() == texts


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text("ab ,;\t\n\"'", max_size=8), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_comes_back(texts, delimiter):
    table = read("a.csv", delimited([ROWS[0], *([text, 1] for text in texts)], delimiter=delimiter))
    assert cells.texts(table["text"]) == list(map(cleaned, texts))


def test_missing_numbers_are_nan():
    assert list(map(math.isnan, cells.numbers(pd.Series(["", "NA", None, math.nan, "0"])))) == [True] * 4 + [False]


def test_spacing_and_invisible_characters_are_dropped():
    assert cleaned(" \x1b[32mOne\x1b[0m\r\ntwo.\r\n \r\nThree\xa0four.\x00 ") == "One two.\nThree four."


def is_a_table_or_one_line(name, content):
    try:
        return len(cells.texts(column(read(name, content), "text"))) > 0
    except UsageError as error:
        return 0 < len(str(error)) < 2000


PIECES = [
    "text",
    "score",
    ",",
    ";",
    "\t",
    '"',
    "\n",
    "\r",
    "1",
    "\0",
    "{",
    "}",
    "[",
    ":",
    "\ufeff",
    "é",
    "\\ud800",
    " ",
]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(sorted(SAVED)),
    st.integers(0, 10_000),
    st.integers(0, 20),
    st.binary(max_size=20) | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()),
)
def test_any_bytes_give_a_table_or_one_line(name, at, dropped, inserted):
    good = SAVED[name].encode() if isinstance(SAVED[name], str) else SAVED[name]
    at %= len(good)
    for content in (inserted, good[:at], good[:at] + inserted + good[at + dropped :]):
        assert is_a_table_or_one_line(name, content)


def test_a_stray_cell_in_the_last_column_costs_little():
    book = openpyxl.Workbook()
    for row in [ROWS[0], *[["a", 1]] * 2000]:
        book.active.append(row)
    book.active["XFD5"] = "stray"
    book.save("a.xlsx")
    tracemalloc.start()
    table = read_table("a.xlsx", ["text"])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (table.shape, peak < 20e6) == ((2000, 3), True)


def test_a_dotted_path_names_a_nested_field():
    ratings = [{"name": "meaning", "all": [1, 2]}, {"name": "grammar", "all": [4, 5]}]
    Path("a.jsonl").write_text(json.dumps({"pair": {"Text": "a"}, "ratings": ratings}))
    table = read_table("a.jsonl", ["pair.text"], numbers=["ratings.grammar.all.1", "ratings.0.all.0"])
    assert table.iloc[0, 2:].tolist() == ["a", 5, 1]
    with pytest.raises(UsageError, match=r"no column 'ratings\.fluency'"):
        read_table("a.jsonl", ["ratings.fluency"])


@pytest.mark.parametrize("cell", ["""['a, b', "it's"]""", """["a, b", "it's"]""", """['a, b'\n "it's"]"""])
def test_a_written_list_is_a_list(cell):
    assert cells.text_lists(pd.Series([cell, "[sic] a"])) == [["a, b", "it's"], ["[sic] a"]]


def test_a_folder_of_texts(tmp_path):
    (folder := tmp_path / "essays").mkdir()
    for name, content in {"b.TXT": "é".encode("utf-16"), "a.txt": b"a", "._a.txt": b"\xff", "c.docx": b"\xff"}.items():
        (folder / name).write_bytes(content)
    assert read_folder(folder)["text"].to_dict() == {"a.txt": "a", "b.TXT": "é", "c.docx": None}
    (folder / "a.txt").write_bytes(b"one\ncaf\xe9")
    with pytest.raises(UsageError, match=r"line 2 of 'a\.txt' is not text in UTF-8"):
        read_folder(folder)


def test_input_past_a_limit_is_refused(monkeypatch):
    with pytest.raises(UsageError, match="row 0, column 't': the text has 100,001 characters"):
        cells.texts(pd.Series(["a" * 100_001], name="t"))
    packed = workbook(data=[ROWS[0], *[["a", 1]] * 1000])
    monkeypatch.setattr("replication.tables.rows.LARGEST_FILE", len(packed))
    with pytest.raises(UsageError, match="unpacked it has"):
        read("a.xlsx", packed)
    with pytest.raises(UsageError, match="and the limit is"):
        read("a.csv", " " * (len(packed) + 1))


@pytest.mark.parametrize(
    ("labels", "order", "places", "names"),
    [
        (["c1", " A2", "C1 ", "a2+", ""], (), [2, 0, 2, 1, NO_LABEL], ["A2", "A2+", "C1"]),
        (["10", 2, "2.0", "2,5", None], (), [2, 0, 0, 1, NO_LABEL], ["2", "2.5", "10"]),
        (["Grade 10", "grade 9", "GRADE  9"], (), [1, 0, 0], ["grade 9", "Grade 10"]),
        (["2nd", "1st"], (), [1, 0], ["1st", "2nd"]),
        (["Hard", "easy "], ["easy", " medium", "hard"], [1, 0], ["easy", "hard"]),
        ([1, 2], ["2", "1"], [1, 0], ["2", "1"]),
        (pd.Categorical(["a", "z"], ["z", "a"], ordered=True), (), [1, 0], ["z", "a"]),
    ],
)
def test_levels_are_put_in_order(labels, order, places, names):
    assert ordered(pd.Series(labels), order) == (places, names)


@pytest.mark.parametrize(
    ("labels", "order", "message"),
    [
        (["easy", "hard"], (), "no evident order: 'easy', 'hard'; .* --levels"),
        (["A1", "B2", "A1", "B2", "B7"], (), "row 4, column 'level': 'B7' has no evident place among 'A1', 'B2'"),
        (["easy", "hrad"], ["easy", "hard"], "row 1, column 'level': 'hrad' is not among"),
        (["easy"], ["easy", "Easy"], "repeated level"),
    ],
)
def test_an_order_is_never_guessed(labels, order, message):
    with pytest.raises(UsageError, match=message):
        ordered(pd.Series(labels, name="level"), order)
