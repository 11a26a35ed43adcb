import pytest

from replication.engine.executor import Executor
from replication.engine.store.store import Store
from replication.studies.readability.neural.toy_encoder import save_toy_encoder

from .commands import tasks_of


def short_name(task):
    step = task.step.removeprefix("readability.")
    return f"{step}@{task.scope['rate']}" if "rate" in task.scope else step


@pytest.fixture
def tune(tmp_path):
    toy = save_toy_encoder(tmp_path / "toy", layers=1)
    common = ["epochs=1", f"models.en={toy}", f"models.multilingual={toy}", "roles=[specific, multilingual]"]

    def tune(*changes, role="specific", cache="cache"):
        assignments = ["device=cpu", *(f"readability.encoders.{each}" for each in (*common, *changes))]
        tasks = tasks_of("quick", *assignments)
        executor = Executor(Store(tmp_path / cache))
        executor.run(task for task in tasks if task.name == f"readability.predictions[en-{role}]")
        return {short_name(task): built for task, built in executor.outcomes.items()}

    return tune


def test_a_further_rate_that_loses_is_all_that_is_trained(tune):
    tune("rates=[1e-2]")
    steps = tune("rates=[1e-2, 1e-12]")
    assert steps["rate-search"].artifact["history"]["kept"].tolist() == [True, False]
    assert {name for name, built in steps.items() if not built.reused} == {"tuning@1e-12", "rate-search", "encoder"}


def test_one_encoder_can_skip_the_search_and_only_it_rests_on_that(tune):
    changes = "rates=[1e-2, 1e-3]", "all_rates.multilingual=false"
    for role, rates in {"specific": [1e-2, 1e-3], "multilingual": [1e-2]}.items():
        steps = tune(*changes, role=role)
        assert steps["rate-search"].artifact["history"]["rate"].tolist() == rates
        assert any("all_rates" in each.name for each in steps["predictions"].stand_ins) == (role == "multilingual")


def test_a_rate_trains_the_same_alone_as_after_another(tune):
    after, alone = tune("rates=[1e-2, 1e-3]"), tune("rates=[1e-3]", cache="other")
    assert not alone["tuning@0.001"].reused
    assert after["tuning@0.001"].artifact.checksum == alone["tuning@0.001"].artifact.checksum


def test_a_rate_given_twice_is_tried_once(tune):
    assert tune("rates=[1e-2, 0.01]")["rate-search"].artifact["history"]["rate"].tolist() == [1e-2]
