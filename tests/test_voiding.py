"""Our fault is never the paper's."""

import pytest

from replication import Deviation
from replication.cli.app import invoke
from replication.engine.graph import all_tasks
from replication.engine.profiles import load_profile
from replication.engine.resolving import plan
from replication.harness.voiding import checked_steps
from replication.resources.workspace import Workspace

from .commands import claims_in
from .toy import check, task

CLAIMS = """
@claim("toy.middle", kind="method", source="", needs=["first", "middle"])
def test_middle(results):
    "It is right."
    assert results["middle"]["value"] == RIGHT

@claim("toy.sizes", kind="result", source="", needs=["first", "last"])
@pytest.mark.parametrize("step", ["first", "last"])
def test_sizes(results, row, step):
    "It is 8."
    row.compare(results[step]["value"], 8, Exactly())
"""


@pytest.mark.parametrize(("right", "verdicts"), [(7, ["differs", "differs"]), (0, ["differs", "blocked"])])
def test_a_failed_method_claim_voids_what_rests_on_its_step_and_nothing_before_it(tmp_path, right, verdicts):
    first = task("first")
    middle = task("middle", inputs={"first": first})
    tasks = [first, middle, task("last", inputs={"middle": middle})]
    (_, sizes), _ = check(tmp_path, f"RIGHT = {right}" + CLAIMS, tasks)
    assert [row.verdict for row in sizes.rows] == verdicts
    assert ("see toy.middle" in sizes.rows[1].reason) == ("last" not in sizes.finding) == (right == 0)


@pytest.mark.usefixtures("small_as_real")
def test_a_run_of_one_result_runs_the_method_claims_under_it():
    swapped = 'original=rows["simp_sent"], simplified=rows["orig_sent"]'
    right = 'original=rows["orig_sent"], simplified=rows["simp_sent"]'
    target = "replication.studies.simplification.data.corpora:read_simplicity_da"
    with Deviation("sides swapped", target, right, swapped).planted():
        assert invoke(["run", "simplification.da.originals", "--no-download", "--jobs", "1"]) == 1
    claims = claims_in("reports/selected")
    assert claims["simplification.reading.pairs"]["verdict"] == "differs"
    assert claims["simplification.da.originals"]["verdict"] == "blocked"
    assert not any(id.startswith("simplification.measures") for id in claims)


def test_a_method_claim_checks_every_step_that_computes_something(catalogue):
    tasks = all_tasks(catalogue.studies, load_profile("paper").settings, Workspace(download=False).data_folder())
    methods = [claim for claim in catalogue.claims.values() if claim.kind == "method"]
    unchecked = {each.step for each in tasks}.difference(*(checked_steps(claim, tasks) for claim in methods))
    drawings = {step for step in unchecked if step.endswith(("figure", "dendrogram"))}
    assert unchecked - drawings == set()


def test_the_method_claims_under_a_result_train_only_if_it_does(catalogue):
    tasks = all_tasks(catalogue.studies, load_profile("quick").settings, Workspace(download=False).data_folder())

    def trains(ids):
        return any(each.trains and not each.left_out for each in plan(catalogue.needed_by(ids, tasks)))

    untrained = [id for id, claim in catalogue.claims.items() if claim.kind != "method" and not trains([id])]
    assert [id for id in catalogue.methods_under(untrained, tasks) if trains([id])] == []
