"""A key covers the code that a step reaches, and no more."""

import functools
import importlib
import sys
import textwrap
import uuid
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from replication.engine.errors import UsageError
from replication.engine.fingerprint import Fingerprints
from replication.engine.graph import all_tasks
from replication.engine.paths import PACKAGE
from replication.engine.profiles import load_profile
from replication.engine.study import installed_studies
from replication.resources.data import DataFolder

from .toy import number

SOURCES = {
    "__init__": "from .deep import exported",
    "steps": """
        import numpy
        import scipy
        import PACKAGE.dotted
        from replication import say, step, track
        from . import exported, handed_on
        import LOOSE
        LIMIT = 1
        OTHER = 2
        DEFAULT = 3
        TABLE = {}
        TABLE["entry"] = 4
        Size = "annotated"
        def register(function):
            TABLE[function.__name__] = function
        @register
        def registered():
            return 5
        def helper(scale: Size = DEFAULT) -> Size:
            "What it does."
            total: Size = LIMIT + 10
            assert total, "asserted"
            if total < 0:
                raise ValueError(f"too small: {total}")
            say(f"progress {OTHER}")
            return [each for each in track(TABLE, "entries")]
        def earlier():
            return OTHER + 20
        def shadowed():
            return 21
        @step(seconds=7)
        def build(earlier):
            from PACKAGE import method
            shadowed = [helper() for _ in earlier]  # a remark
            return method.run(shadowed, numpy.pi, exported, PACKAGE.dotted.X, vars(handed_on), LOOSE.Y)
        if __name__ == "__main__":
            print(22, scipy)
    """,
    "method": "from PACKAGE.deep import Model, run\ndef walk(): return 29",
    "deep": """
        SCALE = 28
        class Model:
            SCALE = SCALE
            width: int = 27
            def fit(self): return "label"
        def run(*_): return Model(), 30
        def exported(): return 31
        def idle(): return 32
    """,
    "dotted": "X = 40\nUNUSED = 41",
    "handed_on": "ANY = 50",
    "../LOOSE": "Y = 60",
}


@pytest.fixture
def package(tmp_path, monkeypatch):
    (package := tmp_path / f"package_{uuid.uuid4().hex}").mkdir()
    for name, source in SOURCES.items():
        text = textwrap.dedent(source).replace("PACKAGE", package.name).replace("LOOSE", f"loose_{package.name}")
        (package / f"{name}.py".replace("LOOSE", f"loose_{package.name}")).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    return package


def keys_around(package, old, new):
    build = importlib.import_module(f"{package.name}.steps").build
    before = Fingerprints().of(build)
    (path,) = [path for path in package.parent.rglob("*.py") if old in path.read_text().replace(package.name, "")]
    path.write_text(path.read_text().replace(package.name, "\0").replace(old, new).replace("\0", package.name))
    return before, Fingerprints().of(build)


@pytest.mark.parametrize(
    "old",
    [
        *("method.run", "+ 10", "LIMIT = 1", "DEFAULT = 3", '"] = 4', "return 5", "total < 0", "ValueError"),
        *("SCALE = 28", "int = 27", "label", "(), 30", "return 31", "X = 40", "ANY = 50", "Y = 60"),
    ],
)
def test_what_can_change_the_result_changes_the_key(package, old):
    before, after = keys_around(package, old, f"{old}0" if old[-1].isalpha() or old[-1] != "0" else f"{old} + 1")
    assert before != after


@pytest.mark.parametrize(
    "old",
    [
        *("OTHER = 2", "+ 20", "return 21", "print(22", "return 29", "return 32", "UNUSED = 41", "seconds=7"),
        *("annotated", "scale: Size", "-> Size", "total: Size", "What it does", "a remark"),
        *("asserted", "too small", "progress", "entries"),
    ],
)
def test_nothing_else_does(package, old):
    before, after = keys_around(package, old, f"{old}0")
    assert before == after


def test_it_has_the_libraries_that_are_reached_and_imports_nothing(package):
    build = importlib.import_module(f"{package.name}.steps").build
    assert Fingerprints().of(build)["libraries"] == {"numpy": np.__version__, "pandas": pd.__version__}
    assert "scipy" in Fingerprints().of(build, ("scipy",))["libraries"]
    assert f"{package.name}.method" not in sys.modules


@pytest.mark.parametrize("new", ["eval('1')", "globals()['OTHER']", "__import__('x')", "open(__file__)"])
def test_code_that_cannot_be_followed_is_refused(package, new):
    with pytest.raises(UsageError, match="can't cover"):
        keys_around(package, "LIMIT + 10", new)


def test_so_is_a_star_import(package):
    with pytest.raises(UsageError, match=r"import \*"):
        keys_around(package, "import Model, run", "import *")


def closure():
    def inner():
        return {}

    return inner


@pytest.mark.parametrize("build", [lambda: {}, closure(), functools.partial(number, 1)])
def test_so_is_a_step_without_source_of_its_own(build):
    with pytest.raises(UsageError, match="top level of a module"):
        Fingerprints().of(build)


@pytest.mark.parametrize(
    ("file", "old", "new", "steps"),
    [
        ("studies/readability/neural/finetuning.py", "lower the rate", "try less", set()),
        ("engine/errors.py", "did you mean", "perhaps", set()),
        ("engine/progress.py", "= 10.0", "= 5.0", set()),
        ("studies/readability/neural/finetuning.py", "optim.Adam(", "optim.AdamW(", {"tuning"}),
        ("studies/readability/concepts/significance.py", "ddof=1", "ddof=0", {"significance", "placebo-tests"}),
        (
            "studies/readability/concepts/cav.py",
            "[1.0, -1.0]",
            "[-1.0, 1.0]",
            {"tcav", "placebo-tcav", "null-tcav", "trial-tcav"},
        ),
        (
            "studies/readability/linguistic/borda.py",
            "[-per_end:]",
            "[:per_end]",
            {"borda", "borda-reseeded", "parser-agreement"},
        ),
        ("studies/simplification/metrics/sari.py", " * split_otherwise", "", {"overlap"}),
    ],
)
def test_in_the_real_studies(file, old, new, steps):
    source = (PACKAGE / file).read_text(encoding="utf-8")
    assert old in source
    before, after = Fingerprints(), Fingerprints({PACKAGE / file: source.replace(old, new)})
    tasks = all_tasks(installed_studies(), load_profile("paper").settings, DataFolder(Path(), download=False))
    assert {task.step.partition(".")[2] for task in tasks if before.of(task.build) != after.of(task.build)} == steps
