"""What a function's result depends on in code: its source, ours that it reaches, and library versions.

Modules are read and never imported, so a cached run pays for none of their imports.
"""

import ast
import functools
import hashlib
import importlib.metadata
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

Import = ast.Import | ast.ImportFrom


def fingerprint(
    function: Callable[..., Any], indirect_libraries: Iterable[str] = (), edited: Mapping[Path, str] | None = None
) -> dict[str, Any]:
    """Covers the function, what it names in its own module, and whole each module of ours that those import.

    `edited` gives the source that is running in place of a file's.
    """

    def parse(path: Path) -> ast.Module:
        return _parse((edited or {}).get(path) or path.read_text(encoding="utf-8"))

    package = function.__module__.partition(".")[0]
    root = Path(str(sys.modules[package].__file__)).parents[1]
    own_module = parse(Path(str(sys.modules[function.__module__].__file__)))

    code = _reached_from(function.__name__, own_module)
    pending = [name for node in code for name in _imported(node)]
    seen: set[str] = set()
    while pending:
        name = pending.pop()
        if name not in seen:
            seen.add(name)
            for path in _source_files(root, name) if name.partition(".")[0] == package else ():
                code.append(parse(path))
                pending.extend(_imported(code[-1]))

    imported = {name.partition(".")[0] for name in seen} - {package}
    libraries = {library for name in imported for library in _distributions().get(name, ())}
    source = "\n".join(sorted({_unparse(node) for node in code}))
    return {
        "source": hashlib.sha256(source.encode()).hexdigest(),
        "libraries": {name: importlib.metadata.version(name) for name in sorted({*libraries, *indirect_libraries})},
    }


def _reached_from(name: str, module: ast.Module) -> list[ast.AST]:
    bindings: dict[str, list[ast.AST]] = {}
    for statement in module.body:
        for bound, node in _bindings(statement):
            bindings.setdefault(bound, []).append(node)
    reached: list[ast.AST] = []
    pending = [name]
    while pending:
        for node in bindings.pop(pending.pop(), []):
            reached.append(node)
            pending.extend(used.id for used in ast.walk(node) if isinstance(used, ast.Name))
    return reached


def _bindings(statement: ast.stmt) -> Iterator[tuple[str, ast.AST]]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        yield statement.name, statement
    elif isinstance(statement, Import):
        # One name at a time, or a step would depend on whatever shares its import line.
        for alias in statement.names:
            alone = type(statement)(**{**dict(ast.iter_fields(statement)), "names": [alias]})
            yield alias.asname or alias.name.partition(".")[0], alone
    else:
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                yield node.id, statement


def _imported(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if node.level:
                raise ValueError(f"a cached step must use absolute imports, not {ast.unparse(node)!r}")
            yield str(node.module)
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _source_files(root: Path, module: str) -> list[Path]:
    stem = root.joinpath(*module.split("."))
    return [path for path in (stem.with_suffix(".py"), stem / "__init__.py") if path.is_file()]


@functools.cache
def _parse(source: str) -> ast.Module:
    return ast.parse(source)


_unparse = functools.cache(ast.unparse)
_distributions = functools.cache(importlib.metadata.packages_distributions)
