import errno
from types import FunctionType

import pytest

from replication.engine.errors import Unavailable, UsageError
from replication.engine.executor import Executor
from replication.engine.store.store import Store
from replication.engine.tasks import Assumed, Resource, Setting, StandIn
from replication.harness.ids import select
from replication.harness.plugin import ClaimCollector, ClaimRunner
from replication.harness.records import Verdict
from replication.harness.session import run_pytest
from replication.harness.tolerances import Correlation, OverSeeds
from replication.harness.verdicts import overall

from .toy import check, crash, task, write_claims

MISSING = Unavailable("The corpus is missing", "fetch it")
TASKS = {
    "real": task(),
    "stand-in": task(settings={"size": Setting("size", 1, stand_in=StandIn("toy.size", "1 in place of 2"))}),
    "made up": task(resources={"data": lambda: Resource(None, {}, (StandIn("data", "small", MISSING),))}),
    "left out": task(left_out=MISSING),
    "crashes": task(build=crash),
}
MATCH = 'row.compare(results["number"]["value"], 7, Exactly())'
MISMATCH = 'row.compare(results["number"]["value"], 8, Exactly())'
FAILED_ASSERT = 'assert results["number"]["value"] == 8'


def one_claim(kind, body, options=""):
    return f"""
    @claim("toy.it", kind="{kind}", source="Table 1", needs=["number"], {options})
    def test_it(results, row):
        "The number is right."
        {body}
    """


@pytest.mark.parametrize(
    ("kind", "body", "source", "verdict", "severity"),
    [
        ("result", MATCH, "real", "holds", None),
        ("result", MATCH, "stand-in", "holds", None),
        ("result", MISMATCH, "real", "differs", "number"),
        ("control", MISMATCH, "real", "differs", "number"),
        ("result", MISMATCH, "stand-in", "inconclusive", None),
        ("result", MATCH, "made up", "blocked", None),
        ("control", MATCH, "made up", "blocked", None),
        ("result", MATCH, "left out", "blocked", None),
        ("result", MATCH, "crashes", "error", "bug"),
        ("result", FAILED_ASSERT, "real", "error", "bug"),
        ("result", 'results["number"]', "real", "error", "bug"),
        ("result", 'results["undeclared"]', "real", "error", "bug"),
        ("result", f"{MATCH}; {MATCH}", "real", "error", "bug"),
        ("result", "row.compare(-0.2, 0.2, Correlation(True))", "real", "differs", "conclusion"),
        ("result", "row.compare(0.21, 0.2, Correlation(True))", "real", "close", None),
        ("result", "row.compare(float('nan'), 0.2, Correlation(True))", "real", "error", "bug"),
        ("method", MATCH, "made up", "holds", None),
        ("method", FAILED_ASSERT, "real", "differs", "bug"),
        ("method", FAILED_ASSERT, "stand-in", "differs", "bug"),
        ("method", "1 / 0", "real", "error", "bug"),
        ("method", "pytest.skip('quietly')", "real", "error", "bug"),
    ],
)
def test_verdict(tmp_path, kind, body, source, verdict, severity):
    (record,), _ = check(tmp_path, one_claim(kind, body), [TASKS[source]])
    assert (record.verdict, record.severity) == (verdict, severity)
    assert (record.finding is not None) == (severity is not None)


def test_a_blocked_row_names_cause_and_remedy(tmp_path):
    (record,), _ = check(tmp_path, one_claim("result", MATCH), [TASKS["made up"]])
    assert record.rows[0].reason == "The corpus is missing. Remedy: fetch it."


def test_stand_ins_and_assumptions_follow_the_inputs(tmp_path):
    assumed = Setting("toy.batch", 16, Assumed("Not given.", fitted=True), StandIn("toy.batch", "16 in place of 8"))
    first = task("first", settings={"batch": assumed})
    (record,), _ = check(tmp_path, one_claim("result", MATCH), [first, task(inputs={"first": first})])
    assert record.rows[0].stand_ins == ["toy.batch: 16 in place of 8"]
    assert [(each.name, each.value, each.fitted) for each in record.assumptions] == [("toy.batch", 16, True)]


def test_a_claim_can_declare_that_a_stand_in_does_not_bear_on_it(tmp_path):
    source = one_claim("result", MISMATCH, 'unaffected_by={"toy": "Any size will do."}')
    (record,), _ = check(tmp_path, source, [TASKS["stand-in"]])
    assert record.verdict == "differs"
    assert record.rows[0].extra == {"unaffected by toy.size": "Any size will do."}


BY_LANGUAGE = """
@claim("toy.it", kind="method", source="", needs=["number"])
class TestIt:
    "It works."
    def test_property(self):
        assert True
    @for_each(language=["en", "fr"])
    def test_this_run(self, results, row):
        assert results["number"]["value"] == row.scope["language"]

@claim("toy.other", kind="result", source="", needs=["other"])
def test_other(results, row):
    "It differs."
    row.compare(results["other"]["value"], 8, Exactly())
"""


def by_language():
    numbers = [task(scope={"language": code}, constants={"value": code}) for code in ("en", "ru")]
    return [*numbers, task(scope={"language": "fr"}, left_out=MISSING), task("other")]


def test_only_what_the_selected_rows_need_is_built(tmp_path):
    (record,), executor = check(tmp_path, BY_LANGUAGE, by_language(), only={"toy.it"})
    rows = [(row.name, row.verdict) for row in record.rows]
    assert rows == [("property", "holds"), ("this run: en", "holds"), ("this run: fr", "blocked")]
    assert {each.name for each in executor.outcomes} == {"toy.number[en]", "toy.number[fr]"}


def test_pytest_sees_findings_as_expected_failures_and_blocked_rows_as_skips(tmp_path, capsys):
    (executor := Executor(Store(tmp_path / "store"))).run(tasks := by_language())
    runner = ClaimRunner(tasks, executor.outcomes)
    assert pytest.main([str(write_claims(tmp_path, BY_LANGUAGE)), "-q"], plugins=[runner]) == 0
    assert "2 passed, 1 skipped, 1 xfailed" in capsys.readouterr().out


def test_a_claim_file_that_does_not_import_is_no_empty_success(tmp_path):
    with pytest.raises(RuntimeError, match="no_such_module"):
        run_pytest([write_claims(tmp_path, "import no_such_module")], ClaimCollector(), "--collect-only")
    with pytest.raises(RuntimeError):
        check(tmp_path, "import no_such_module")


def test_an_id_is_used_once(tmp_path):
    source = one_claim("result", MATCH) + one_claim("result", MATCH).replace("test_it", "test_again")
    with pytest.raises(RuntimeError):
        check(tmp_path, source, [task()])


def fill_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def interrupt():
    raise KeyboardInterrupt


def interrupt_between_lines():
    """A signal can arrive at an instruction that has no line, such as a loop's jump back."""
    no_location = b"\xf8" * len(interrupt.__code__.co_code)
    FunctionType(interrupt.__code__.replace(co_linetable=no_location), {})()


@pytest.mark.parametrize(
    ("build", "error"),
    [(fill_disk, OSError), (interrupt, KeyboardInterrupt), (interrupt_between_lines, KeyboardInterrupt)],
)
def test_a_run_that_is_cut_short_gives_no_verdicts(tmp_path, build, error):
    with pytest.raises(error):
        check(tmp_path, one_claim("result", MATCH), [task(build=build)])


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        ("holds blocked inconclusive", "holds"),
        ("holds close", "close"),
        ("differs close holds", "differs"),
        ("differs error", "error"),
        ("blocked inconclusive", "inconclusive"),
        ("blocked", "blocked"),
    ],
)
def test_a_claim_takes_the_worst_of_its_decided_rows(rows, verdict):
    assert overall([Verdict(row) for row in rows.split()]) == verdict


@pytest.mark.parametrize(
    ("observed", "reported", "significant", "verdict"),
    [
        (0.204, 0.199, True, "holds"),
        (0.2041, 0.199, True, "close"),
        (0.169, 0.199, True, "close"),
        (0.1689, 0.199, True, "differs"),
        (0.19, 0.199, False, "differs"),
        (-0.01, 0.01, True, "differs"),
    ],
)
def test_correlation_bands(observed, reported, significant, verdict):
    assert Correlation(significant).judge(observed, reported).verdict == verdict


@pytest.mark.parametrize(
    ("ours", "verdict"), [([58, 59], "holds"), ([59, 61], "holds"), ([57, 58], "differs"), ([60, 61], "differs")]
)
def test_a_seeded_number_must_lie_in_our_range(ours, verdict):
    assert OverSeeds(8).judge(ours, [59, 59]).verdict == verdict


def test_selection_by_id_or_prefix():
    ids = ["a.borda.score", "a.borda.scores", "a.split.ratio"]
    assert select(ids, ["a.borda.score"]) == {"a.borda.score"}
    assert select(ids, ["a.borda"]) == select(ids, ["a.borda.*"]) == {"a.borda.score", "a.borda.scores"}
    with pytest.raises(UsageError, match=r"did you mean 'a\.borda'"):
        select(ids, ["borda"])
