"""What the claims state, read from their files in a fraction of the time that collecting them takes.

Most of that time goes to importing numerical libraries, which only a running check uses. So a process of its own
imports the claim files with placeholders for those, as Sphinx does. Nothing is kept, so nothing can be stale.
"""

import importlib
import json
import subprocess
import sys
from collections.abc import Iterator
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

UNUSED = ("hypothesis", "matplotlib", "pandas", "scipy", "sklearn")


class Listed(NamedTuple):
    id: str
    kind: str
    statement: str
    source: str

    @property
    def study(self) -> str:
        return self.id.partition(".")[0]


def read_claims(folder: Path) -> dict[str, Listed]:
    # The child finds modules where we do, and not in whatever folder it starts in.
    script = f"import sys; sys.path[:] = {sys.path!r}; import {__name__} as listing; listing.print_claims()"
    child = subprocess.run([sys.executable, "-c", script, folder], capture_output=True, check=False)
    if child.returncode == 0:
        return {fields[0]: Listed(*fields) for fields in json.loads(child.stdout.splitlines()[-1])}

    # A claim file that computes while it is imported needs the real libraries. One that is broken gets pytest's error.
    from replication.harness.session import collect_claims

    return {id: Listed(id, claim.kind, claim.statement, claim.source) for id, claim in collect_claims(folder).items()}


def print_claims() -> None:
    sys.meta_path.insert(0, _Placeholders())
    print(json.dumps(list(_declared(Path(sys.argv[1])))))


def _declared(folder: Path) -> Iterator[Listed]:
    for path in sorted(folder.rglob("test_*.py")):
        root = next(parent for parent in path.parents if not (parent / "__init__.py").is_file())
        if str(root) not in sys.path:
            sys.path.insert(0, str(root))
        module = importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
        for name, check in vars(module).items():
            for mark in getattr(check, "pytestmark", ()) if name.lower().startswith("test") else ():
                if mark.name == "claim":
                    yield Listed(*(getattr(mark.kwargs["claim"], field) for field in Listed._fields))


class _Placeholder(ModuleType):
    """Serves as a module, a type, a strategy or a decorator. It has no value, so it can't get into a statement."""

    def __getattr__(self, name: str) -> "_Placeholder":
        if name.startswith("_") or name == "pytestmark":
            raise AttributeError(name)
        return _Placeholder(name)

    def __call__(self, *arguments: object, **_: object) -> object:
        decorates = len(arguments) == 1 and getattr(arguments[0], "__name__", "").startswith("test")
        return arguments[0] if decorates else self

    def __or__(self, _: object) -> "_Placeholder":
        return self

    __ror__ = __getitem__ = __or__

    def __str__(self) -> str:
        raise TypeError(f"{self.__name__} is a placeholder")

    def __bool__(self) -> bool:
        raise TypeError(f"{self.__name__} is a placeholder")


class _Placeholders:
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, is_package=True) if name.partition(".")[0] in UNUSED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Placeholder(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is nothing to run."""
