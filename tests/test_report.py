import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pytest

from replication.report import findings, folder, headlines
from replication.report.cells import printed_tables
from replication.report.papers import papers
from replication.report.plot import SIDE, plot
from replication.report.rendering import render, render_claim
from replication.report.text import wrap

from .commands import visible_files
from .toy_report import publish_toy_report


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    return publish_toy_report(tmp_path_factory.mktemp("report"))


@pytest.fixture
def report(published):
    return folder.read(published)


def test_matches_on_stand_ins_are_counted_apart(report):
    counts = dict(zip(headlines.COLUMNS, headlines.tallies(report)[0].counts, strict=True))
    assert {name: n for name, n in counts.items() if n} == {"holds on stand-ins": 1, "differs": 5, "blocked": 1}


def test_a_paper_is_scored_on_its_own_claims_and_not_on_our_bugs_or_controls(report):
    (paper,) = papers(report)
    assert paper.headline == "Its main conclusion holds on stand-ins."
    assert (
        paper.verdict == "We found 3 distinct problems: 2 with a sign or an inference, 1 with a number or a statement."
    )
    assert {section.title: {name: n for name, n in section.score.items() if n} for section in paper.scored} == {
        "Abstract": {"came out on stand-ins": 1},
        "Data": {"differs": 1},
        "Results": {"came out": 1, "close": 1, "differs": 2},
        "Section 9": {"not checked": 1},
    }
    assert [section.conformance for section in paper.scored] == ["", "0 of 1, 1 failed", "", ""]


@pytest.mark.parametrize(
    ("names", "verdict"),
    [
        (["small", "ours"], "We found no problem in the results that we could decide."),
        (["absent", "ours"], "This run decided none of the paper's results."),
        (["small", "count"], "We found 1 distinct problem: 1 with a number or a statement."),
    ],
)
def test_without_a_main_conclusion_the_card_says_no_more_than_was_checked(report, names, verdict):
    claims = {claim.id: claim for claim in report.claims}
    report.claims, report.outlines = [claims[f"toy.{name}"] for name in names], {}
    assert (papers(report)[0].headline, papers(report)[0].verdict) == ("", verdict)


def test_findings_that_the_outline_names_as_one_problem_count_once_but_never_hide_our_bug(report):
    report.outlines["toy"].problems = {"The scale": ["reversed", "table", "ours"]}
    assert papers(report)[0].verdict.startswith("We found 2 distinct problems")
    bug, problem, _ = (finding for group in findings.by_gravity(report).values() for finding in group)
    assert ([claim.id for claim in bug.claims], problem.title) == (["toy.ours"], "The scale")
    assert problem.sentence.startswith("Length comes out on a reversed scale. In Table 1")


def test_a_control_of_our_own_work_is_listed_and_is_no_problem_of_the_paper(report):
    report.outlines["toy"].about_us = ["reversed", "ours"]
    assert papers(report)[0].verdict.startswith("We found 2 distinct problems")
    groups = findings.by_gravity(report)
    assert [finding.claims[0].id for finding in groups[findings.OUR_LIMITS]] == ["toy.reversed"]
    assert [finding.claims[0].id for finding in groups[findings.OUR_BUGS]] == ["toy.ours"]


def test_proofreading_is_counted_apart(report):
    report.claims[0].kind = "consistency"
    (paper,) = papers(report)
    assert paper.verdict.endswith(
        "2 with a sign or an inference. Proofreading, apart from that: 1 slip in 1 statement."
    )
    assert not any(paper.sections[1].score.values())


def test_the_card_says_how_much_was_run(report):
    report.outlines["toy"].coverage = {"sevens": ["small", "absent"], "cells": ["table"]}
    assert papers(report)[0].coverage == "Run: 1 of 2 sevens (1 on stand-ins); 4 of 4 cells."


def test_claims_follow_the_outline_and_one_that_it_omits_comes_last(report):
    ids = [claim.id.removeprefix("toy.") for section in papers(report)[0].sections for claim in section.claims]
    assert ids == ["small", "count", "ours", "table.a", "table.b", "reversed", "absent"]


def test_the_gravest_finding_comes_first_and_a_table_is_one_finding(report):
    found = [finding for group in findings.by_gravity(report).values() for finding in group]
    assert [[claim.id for claim in finding.claims] for finding in found] == [
        ["toy.ours"],
        ["toy.table.a", "toy.table.b"],
        ["toy.reversed"],
        ["toy.count"],
    ]
    assert [finding.is_our_addition for finding in found] == [False, False, True, False]
    bug, table, control, count = (finding.sentence for finding in found)
    assert bug.startswith("Our code fails this check, which says nothing about the paper")
    assert table == (
        "In Table 1, we get another value for 2 of the 4 cells that we could decide, and the opposite sign for 1. "
        "The widest gap is length in 1a: printed 0.400, ours -0.400."
    )
    assert control == "Length comes out on a reversed scale."
    assert count.endswith("does not hold (count: observed 7, reported 8).")


def test_the_plot_has_the_printed_value_across_and_ours_up(report):
    drawn = plot(printed_tables(report.claims).values())
    points = {point.cell.row.name: point for point in drawn.points}
    assert (points["length"].x, SIDE - points["length"].y) == pytest.approx((drawn.ticks["0.4"], drawn.ticks["-0.4"]))
    assert SIDE - points["length"].revisited[0] == pytest.approx(drawn.ticks["0.4"], abs=1)
    assert points["rarity"].x == pytest.approx(SIDE - points["rarity"].y)
    assert all(0 < place < SIDE for point in drawn.points for place in (point.x, point.y))


def test_a_run_of_any_one_claim_renders(report):
    for claim in report.claims[::3]:
        rendered = render(report.model_copy(update={"claims": [claim]}))
        assert f'id="{claim.id}"' in rendered["index.html"]
        assert ("None among the rows" in rendered["summary.md"]) == (claim.finding is None)


def test_the_summary_stands_alone(published):
    summary = (published / "summary.md").read_text(encoding="utf-8")
    assert "| Results |  | 1 |  | 1 |  | 2 |  |  |\n" in summary
    assert "- *Toy, our addition.* Length comes out on a reversed scale. (`toy.reversed`)\n" in summary
    for words in ("A toy paper", "We lack the appendix.", "Gone (1 row, in Welsh).", "caught 1 of 1", "A stand-in is"):
        assert words in summary
    assert r"\<script\>8\</script\> \| \*rows\*" in summary


@pytest.mark.parametrize(
    ("id", "details"),
    [
        (
            "count",
            ["stated: 8 | observed: 7", "Tolerance: - exactly", "Figures, in", "def test_count", "rerun toy.count"],
        ),
        ("small", ["holds on stand-ins", "1. size: smaller", "size = 1 (fitted). The paper gives no size."]),
        ("table.a", ["printed: 0.400 | observed: -0.400 scale reversed: 0.401", "See also: toy.reversed. Length"]),
        ("ours", ["Finding: Our code fails", "off by one: caught by test_ours"]),
        ("absent", ["Not checked: - Gone. Remedy: find it."]),
    ],
)
def test_the_terminal_gets_the_pages_detail(report, id, details):
    text = " ".join(render_claim(next(claim for claim in report.claims if claim.id == f"toy.{id}"), report).split())
    assert [detail for detail in details if detail not in text] == []
    assert "\x1b" not in text


def test_the_card_counts_the_sentences_with_a_check_and_asks_only_what_is_open(report):
    (paper,) = papers(report)
    assert paper.text_coverage == "1 of its 2 checkable sentences have a check; this run decided 1."
    assert paper.questions == {"toy.count": "Where is the eighth row?"}


def test_every_table_is_a_file_in_which_text_stays_text(published):
    files = visible_files(published / "tables")
    assert files["toy-scores.csv"] == b"model,r\n'=a_1 & 5% [b],-0.5\n"
    assert rb"=a\_\allowbreak{}1 \& 5\% {[}b] & $-0.500$ \\" in files["toy-scores.tex"]
    assert {f"toy-{name}" for name in ("rows.csv", "scorecard.csv", "table-1.csv", "table-1.tex")} < files.keys()
    assert sum(name.startswith("toy.count-") for name in files) == 2, "a table and a figure of the same title"


def test_a_large_table_is_compressed_and_its_text_stays_text(report, tmp_path):
    folder.publish(report, tmp_path, {"By text": pd.DataFrame({"text": ["=é"] * 10_000, "words": 3})})
    path = tmp_path / "tables" / "by-text.csv.gz"
    assert pd.read_csv(path).to_dict("list") == {"text": ["'=é"] * 10_000, "words": [3] * 10_000}
    assert path.stat().st_size < 1000


def test_a_command_is_never_wrapped():
    command = f"`pip install {'package ' * 40}`"
    assert wrap(f"Run {command} first.").splitlines() == ["Run", command, "first."]


def test_junit_fails_only_on_our_own_bugs(published):
    suites = ElementTree.parse(published / "junit.xml").getroot()
    outcomes = {suite.get("name"): [child.tag for case in suite for child in case] for suite in suites}
    skipped = {f"toy.{name}": ["skipped"] for name in ("count", "table.a", "table.b", "reversed", "absent")}
    assert outcomes == {"toy.ours": ["failure"], "toy.small": [], **skipped}
    assert [sum(int(suite.get(count)) for suite in suites) for count in ("tests", "failures", "skipped")] == [9, 1, 5]


def test_a_run_that_dies_hides_the_last_report_and_nothing_else(published, tmp_path):
    copy = shutil.copytree(published, tmp_path / "copy")
    (copy / "notes.txt").touch()
    with pytest.raises(KeyboardInterrupt), folder.setting_aside(copy):
        raise KeyboardInterrupt
    assert list(visible_files(copy)) == ["notes.txt"]
    assert visible_files(copy / ".previous") == visible_files(published)


def is_within(stored, read):
    if isinstance(stored, dict):
        return all(key in read and is_within(value, read[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(read) and all(map(is_within, stored, read))
    return stored == read


def test_a_report_of_the_first_release_opens_whole():
    """Five claims of its published quick report."""
    path = Path(__file__).with_name("report-0.1.0.json")
    report = folder.read(path)
    assert is_within(json.loads(path.read_bytes()), report.model_dump(mode="json"))
    (panel,) = printed_tables(report.claims)["Table 2"]
    assert panel.cells[0].revisited == {"rows shifted": pytest.approx(-0.433, abs=0.001)}
    assert all(f'id="{claim.id}"' in render(report)["index.html"] for claim in report.claims)


def test_one_row_on_a_stand_in_puts_the_claim_on_stand_ins(report):
    claim = next(claim for claim in report.claims if claim.id == "toy.small")
    claim.rows.append(claim.rows[0].model_copy(update={"stand_ins": []}))
    assert headlines.column_of(claim) == "holds on stand-ins"
