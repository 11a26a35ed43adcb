"""`--baseline`, `diff` and `--seeds`."""

import json
from pathlib import Path

import pytest

from replication.cli.app import invoke
from replication.engine.executor import Executor
from replication.engine.store.store import Store
from replication.engine.tasks import Setting
from replication.harness.baseline import compare
from replication.harness.provenance import record_run
from replication.harness.records import ClaimRecord, Report, RowRecord, Verdict
from replication.harness.seeds import add_spread

from .commands import claims_in, read_report, visible_files

RUN = ["run", "readability.split", "--no-download"]
GATED = [*RUN, "--baseline", "old/report.json"]


def edit_baseline(edit):
    report = read_report("old")
    edit(report, {claim["id"].removeprefix("readability.split."): claim for claim in report["claims"]})
    Path("old/report.json").write_text(json.dumps(report))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda _, claims: claims["disjoint"]["rows"][0].update(verdict="differs"), "differs -> holds"),
        (lambda _, claims: claims["ratio"]["rows"][1]["observed"].update(test=116), "observed test: 116 -> test: 115"),
        (lambda _, claims: claims["repeats"]["rows"][0].update(verdict="holds"), "was holds, is now blocked"),
        (lambda _, claims: claims["ratio"].update(id="readability.split.gone"), "split.gone: the claim vanished"),
    ],
    ids=["verdict changes", "number moves", "row is blocked", "claim vanishes"],
)
def test_the_gate_turns_red(capsys, edit, message):
    invoke([*RUN, "--out", "old"])
    assert invoke(["diff", "old", "old"]) == 0
    edit_baseline(edit)
    edit_baseline(lambda report, _: report["run"]["versions"].update(pandas="0.1"))
    before = Path("old/report.json").read_bytes()
    capsys.readouterr()
    for command in (GATED, ["diff", "old/report.json", "reports/selected/report.json"]):
        assert invoke(command) == 1
        output = " ".join(capsys.readouterr().out.split())
        assert message in output
        assert "version pandas: 0.1 ->" in output
    assert Path("old/report.json").read_bytes() == before


def test_only_the_selected_claims_are_compared():
    invoke([*RUN, "--out", "old"])
    assert invoke(["run", "readability.split.ratio", *GATED[2:]]) == 0


def test_a_baseline_is_refused_when_it_is_of_another_profile_or_empty_or_would_be_overwritten(capsys):
    invoke([*RUN, "--out", "old"])
    assert invoke([*GATED, "--profile", "paper"]) == 2
    assert invoke(["run", "readability.split.repeats", *GATED[2:]]) == 2  # blocked in the baseline
    assert invoke(["run", "readability.pool.sources", *GATED[2:]]) == 2  # not in it
    assert invoke([*GATED, "--out", "reports/../old"]) == 2
    assert invoke([*RUN, "--baseline", "old/index.html"]) == 2
    assert invoke([*RUN, "--baseline", "old/repot.json"]) == 2
    assert "did you mean 'old/report.json'" in capsys.readouterr().err
    assert len(visible_files("old")) == 4


def claim_with(**row):
    row = {"name": "r", "verdict": "holds", "observed": 0.204, "reported": 0.2, "tolerance": "0.005"} | row
    texts = dict.fromkeys(["id", "statement", "source", "rerun", "code"], "toy")
    empty = {"finding": None, "severity": None, "assumptions": [], "attachments": []}
    return ClaimRecord(kind="result", verdict=row["verdict"], rows=[RowRecord(**row)], **texts, **empty)


def report_with(**row):
    run = record_run("run", None, "quick", {"seed": Setting("seed", 0)}, {}, Executor(Store(Path())), started=0)
    return Report(run=run, claims=[claim_with(**{"noise_band": 0.002} | row)])


@pytest.mark.parametrize(
    ("old", "new", "red"),
    [
        ({}, {"observed": 0.2055, "verdict": "close"}, False),
        ({}, {"observed": 0.201}, True),
        ({}, {"observed": 0.201, "noise_band": 1}, True),
        ({}, {"verdict": "differs"}, True),
        ({}, {"observed": 0.2045, "reported": 0.5, "verdict": "differs"}, True),
        ({}, {"observed": 0.2045, "verdict": "error"}, True),
        ({}, {"observed": None}, True),
        ({}, {"name": "other"}, True),
        ({"verdict": "differs"}, {"verdict": "differs"}, False),
        ({"observed": True, "noise_band": 1}, {"observed": False}, True),
        ({"tolerance": None}, {"tolerance": None, "observed": 0.2045, "verdict": "differs"}, True),
    ],
)
def test_noise_is_green_and_nothing_else(old, new, red):
    assert bool(compare(report_with(**old), report_with(**new)).regressions) == red


@pytest.mark.parametrize(
    ("observed", "spread"),
    [
        ([58, 59, 58], "58 to 59"),
        ([[58, 59], [57, 59], [58, 58]], "57 to 59"),
        ([{"a": 1, "b": "x"}, {"a": 1, "b": "y"}, {"a": 1, "b": "x"}], "a: 1, b: x or y"),
    ],
)
def test_spread_over_seeds(observed, spread):
    first, *others = (
        claim_with(observed=value, verdict=verdict)
        for value, verdict in zip(observed, ["holds", "differs", "holds"], strict=True)
    )
    add_spread(first, others)
    assert first.rows[0].spread == f"{spread} over 3 seeds; holds in 2 of 3"


def test_seeds_repeats_only_what_depends_on_a_seed(monkeypatch):
    from replication.resources import data

    # Let the small corpus count as real, so that results are judged.
    monkeypatch.setattr(data, "StandIn", lambda name, detail, _, real=data.StandIn: real(name, detail))
    assert invoke(["run", "readability.corpus.size", "readability.pool.size", "--no-download", "--seeds", "3"]) == 0
    claims = claims_in("reports/selected")
    assert claims["readability.corpus.size"]["rows"][0]["spread"] is None
    assert claims["readability.pool.size"]["rows"][0]["spread"] == "242 over 3 seeds; inconclusive in 3 of 3"
    built = {step: len(list(Path("cache", f"readability.{step}").glob("*/"))) for step in ("corpus", "split")}
    assert built == {"corpus": 5, "split": 5 + 2 * 2}  # the method claims check all five, at the first seed


@pytest.mark.parametrize(
    ("observed", "red"), [({"significant": 1100, "tests": 1440}, False), ({"significant": 1000, "tests": 1430}, True)]
)
def test_a_named_band_covers_only_its_own_number(observed, red):
    old = report_with(observed={"significant": 1000, "tests": 1440}, noise_band={"significant": 150})
    regressions = compare(old, report_with(observed=observed)).regressions
    assert ["observed tests: 1,440 -> tests: 1,430" in each.reason for each in regressions] == [True] * red


@pytest.mark.parametrize("change", [{"verdict": Verdict.BLOCKED}, {"kind": "control"}])
def test_a_claims_own_verdict_and_kind_are_gated(change):
    new = report_with()
    new.claims = [new.claims[0].model_copy(update=change)]
    assert compare(report_with(), new).regressions


def test_a_match_that_stops_being_at_risk_is_a_regression():
    assert compare(report_with(), report_with(not_at_risk="We fitted it.")).regressions
