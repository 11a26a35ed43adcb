"""What the paper profile would do, read off its graph. A smaller profile never runs most of it."""

import pytest

from replication import claim

from .paper import ENCODERS, LANGUAGES, PAPER
from .wiring import paper_tasks

STATED = {
    "split.validation": PAPER["split"]["validation"],
    "split.test": PAPER["split"]["test"],
    "pool.added_share": 1,
    "selection.cut": PAPER["selection"]["cut"],
    "classifiers.folds": PAPER["classifiers"]["folds"],
    "encoders.epochs": PAPER["encoders"]["epochs"],
    "encoders.rates": PAPER["encoders"]["rates"],
    "encoders.max_tokens": PAPER["encoders"]["input_limit"],
    "borda.concepts_per_end": PAPER["borda"]["concepts_per_end"],
    "tcav.set_size": PAPER["tcav"]["set_size"],
    "significance.alpha": PAPER["significance"]["alpha"],
    "features.keep_slips": True,
}


@pytest.fixture(scope="module")
def tasks():
    return paper_tasks()


def tasks_of(tasks, language, *steps):
    found = [task for task in tasks if task.step.partition(".")[2] in steps and task.scope["language"] == language]
    assert found
    assert not any(task.left_out for task in found)
    return found


@claim("readability.protocol.settings", kind="method", source="Throughout", checks=["features", "tokens"])
class TestProtocol:
    """The paper profile has the paper's numbers, and gives each language its own data, parser, encoders and number
    of random sets."""

    def test_numbers(self, protocol):
        assert {name: protocol[name] for name in STATED} == STATED

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_data_and_parser(self, tasks, language):
        (corpus,) = tasks_of(tasks, language, "corpus")
        assert corpus.resources["files"].arguments[0].name == f"readme-{language}"
        (added,) = tasks_of(tasks, language, "added")
        titles = [find.arguments[0].title for find in added.resources.values()]
        assert [PAPER["pool"]["added"][language] in title for title in titles] == [True] * (language in ("en", "ar"))
        for task in tasks_of(tasks, language, "features", "pool-features"):
            parser = task.resources["parser"]
            assert (parser.find.__name__, parser.arguments[0]) == ("find_stanza", language)

    @pytest.mark.parametrize("encoder", ENCODERS)
    @pytest.mark.parametrize("language", LANGUAGES)
    def test_encoder(self, tasks, language, encoder):
        stated = PAPER["encoders"]["specific"][language] if encoder == "specific" else PAPER["encoders"][encoder]
        steps = "architecture", "lengths", "tokens", "pool-tokens", "tuning", "predictions", "activations", "gradients"
        own = [task for task in tasks_of(tasks, language, *steps) if task.scope["encoder"] == encoder]
        (name,) = {task.resources["model"].arguments[0] for task in own}
        assert name.partition("@")[0].rpartition("/")[2] in stated

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_random_sets(self, tasks, language):
        for task in tasks_of(tasks, language, "concept-sets", "placebo-sets"):
            assert task.settings["random_sets"].value == PAPER["tcav"]["random_sets"][language]
