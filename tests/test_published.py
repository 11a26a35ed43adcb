"""What is published under reports/ is small, and holds neither corpus text nor a path of the machine that made it."""

import re

import pytest

from replication.engine.paths import PACKAGE
from replication.harness.records import MATCHES
from replication.report import folder
from replication.report.headlines import blocked_reasons
from replication.tables.publishing import check_replaceable

from .commands import USERS_DATA
from .leaks import corpus_texts, local_paths, quoted, strings_in

UNPUBLISHED = ("latest", "selected")
PUBLISHED = [
    path.parent for path in PACKAGE.parent.glob("reports/*/report.json") if path.parent.name not in UNPUBLISHED
]
LONGEST_VALUE = 20  # words
each_report = pytest.mark.parametrize("published", PUBLISHED, ids=lambda path: path.name)


def test_the_quick_report_is_published():
    assert "quick" in [path.name for path in PUBLISHED]


@each_report
def test_it_is_under_15_mb_with_all_its_renderings(published, tmp_path):
    folder.publish(folder.read(published), tmp_path)
    for place in (published, tmp_path):
        assert sum(path.stat().st_size for path in place.rglob("*")) < 15_000_000


@each_report
def test_its_commands_download_what_a_reviewer_lacks(published):
    report = folder.read(published)
    commands = [report.run.command, *(claim.rerun for claim in report.claims)]
    assert [command for command in commands if "--no-download" in command] == []


@each_report
def test_a_run_may_replace_it(published):
    check_replaceable(published, folder.FILES)


@each_report
def test_it_names_no_local_path(published):
    assert local_paths(strings_in(published)) == []


@each_report
def test_no_value_in_it_could_be_a_text(published):
    """Holds without the corpora at hand."""
    claims = folder.read(published).claims
    tables = [each for claim in claims for each in claim.attachments]
    values = [cell for table in tables if table.kind == "table" for row in table.rows for cell in row]
    values += [cell for figure in tables if figure.kind == "figure" for cell in re.split("[,\n]", figure.csv)]
    assert [value for value in values if len(str(value).split()) > LONGEST_VALUE] == []
    arabic_cyrillic_or_devanagari = "[\u0600-\u06ff\u0400-\u04ff\u0900-\u097f]{2}"
    assert [text for text in strings_in(published) if re.search(arabic_cyrillic_or_devanagari, text)] == []


@pytest.mark.slow
@each_report
def test_it_quotes_no_corpus(published, tmp_path):
    texts = corpus_texts(USERS_DATA, tmp_path, real_only=True)
    if not texts:
        pytest.skip("the data folder has no corpus; run `replication data fetch`")
    assert quoted(texts, strings_in(published)) == []


@pytest.mark.parametrize(
    ("text", "is_local"),
    [
        ("replication run a.b --data /home/ada/data", True),
        ("replication run a.b --profile quick --cache 'my cache'", True),
        ('outputs.lens: "/srv/runs/lens.csv" in place of ""', True),
        (r"C:\Users\ada\data", True),
        ("~/stanza_resources", True),
        ("google-bert/bert-base-uncased is split 60/10/30, see https://example.org/a/b", False),
    ],
)
def test_a_local_path_is_recognised(text, is_local):
    assert bool(local_paths([text])) == is_local


def test_a_quotation_is_recognised_in_part_and_in_another_case():
    texts = ["The old ferry crosses the river twice a day in summer.", "Nobody came."]
    assert quoted(texts, ["longest: 'the old ferry crosses the river twice a day...'"]) == texts[:1]


@each_report
def test_each_cause_of_blocked_rows_is_listed_once(published):
    causes = [each.reason.partition("Remedy:")[0] for each in blocked_reasons(folder.read(published).claims)]
    assert len(causes) == len(set(causes))


@each_report
def test_no_published_difference_turns_into_a_match_under_an_alternative(published):
    claims = folder.read(published).claims
    differing = [(claim, row) for claim in claims for row in claim.rows if row.verdict == "differs"]
    assert all(claim.alternatives is not None for claim, _ in differing)
    overturned = [
        (claim.id, row.name, alternative.assignment)
        for claim, row in differing
        for alternative in claim.alternatives
        if alternative.changed_rows.get(row.name) in MATCHES
    ]
    assert overturned == []


def test_the_calibrated_test_has_power_and_keeps_its_level_on_the_quick_profile():
    claims = {claim.id: claim for claim in folder.read(PACKAGE.parent / "reports" / "quick").claims}
    (power,), (alarms,) = (claims[f"readability.calibration.{name}"].decided for name in ("power", "false-alarms"))
    assert (power.observed >= 0.8, alarms.observed <= 0.02) == (True, True)
    assert "2,000 fresh placebos" in alarms.tolerance


@each_report
def test_no_statement_holds_while_a_part_of_it_is_inconclusive(published):
    """A table's panel may, since its cells are no one statement."""
    claims = folder.read(published).claims
    holding = [claim for claim in claims if claim.verdict in MATCHES and not claim.panel]
    assert [claim.id for claim in holding if any(row.verdict == "inconclusive" for row in claim.rows)] == []
