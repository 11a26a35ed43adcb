"""What a function's result depends on in code: the definitions that it reaches, and library versions.

Modules are read and never imported, so a cached run pays for none of their imports.
"""

import functools
import importlib.metadata
import importlib.util
import inspect
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from replication.engine.checksums import digest
from replication.engine.definitions import Definition, Module, read_module
from replication.engine.errors import UsageError

# Parts are these libraries' objects, so a step runs their code without naming them.
ALWAYS = ("numpy", "pandas")
UNFOLLOWABLE = ("eval", "exec", "globals", "__import__", "__file__", "importlib.import_module")


class Fingerprints:
    """Reads each file once. `edited` gives the source that is running in place of a file's."""

    def __init__(self, edited: Mapping[Path, str] | None = None) -> None:
        self._edited = edited or {}
        self._module = functools.cache(self._read)
        self.of = functools.cache(self._of)

    def _of(self, function: Callable[..., Any], libraries: Iterable[str] = ()) -> dict[str, Any]:
        function = inspect.unwrap(function)
        home, name = getattr(function, "__module__", ""), getattr(function, "__qualname__", repr(function))
        if not (module := self._module(home)) or name not in module.bindings:
            raise UsageError(f"a step must be a function at the top level of a module, and {name} is not")
        own_packages = {"replication", home.partition(".")[0]}

        reached: set[tuple[str, str]] = set()
        used = {*ALWAYS, *libraries}
        pending, seen = [f"{home}.{name}"], set()
        while pending:
            if (dotted := pending.pop()) in seen:
                continue
            seen.add(dotted)
            package = dotted.partition(".")[0]
            if any(f"{dotted}.".startswith(f"{each}.") for each in UNFOLLOWABLE):
                raise UsageError(
                    f"the step {home}.{name} reaches {dotted}, which its key can't cover; "
                    "import the code by name, or declare the file as a resource"
                )
            if package not in own_packages and (package in sys.stdlib_module_names or package in _distributions()):
                used.update(_distributions().get(package, ()))
                continue
            for module_name, definition, rest in self._definitions(dotted):
                reached.add((module_name, definition.source))
                pending += definition.uses(rest)
        versions = {library: importlib.metadata.version(library) for library in sorted(used)}
        return {"source": digest(sorted(reached)), "libraries": versions}

    def _definitions(self, dotted: str) -> Iterable[tuple[str, Definition, str]]:
        """What a name such as package.module.function.attribute runs, each with the attributes asked of it."""
        name, *attributes = dotted.split(".")
        while module := self._module(name):
            yield from ((name, each, "") for each in module.on_import)
            if attributes and self._module(f"{name}.{attributes[0]}"):
                name = f"{name}.{attributes.pop(0)}"
                continue
            if attributes and attributes[0] in module.bindings:
                yield from ((name, each, ".".join(attributes[1:])) for each in module.bindings[attributes[0]])
            else:  # the module itself is handed on, so any of it may be used
                yield from ((name, each, "") for bound in module.bindings.values() for each in bound)
            return

    def _read(self, name: str) -> Module | None:
        package, *below = name.split(".")
        spec = importlib.util.find_spec(package) if package.isidentifier() and package != "__main__" else None
        if spec is None or not spec.origin:
            return None
        stem = Path(spec.origin).parent.joinpath(*below)
        if spec.submodule_search_locations is None:
            candidates = [] if below else [Path(spec.origin)]
        else:
            candidates = [stem / "__init__.py", *([stem.with_suffix(".py")] if below else [])]
        for path in filter(Path.is_file, candidates):
            source = self._edited.get(path) or path.read_text(encoding="utf-8")
            return read_module(source, name, is_package=path.stem == "__init__")
        return read_module("", name, is_package=True) if below and stem.is_dir() else None


_distributions = functools.cache(importlib.metadata.packages_distributions)
