"""Planted deviations: plausible wrong implementations, each of which a method claim must catch."""

import ast
import contextlib
import inspect
import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType

from replication.engine.steps import DECLARED


@dataclass(frozen=True)
class Deviation:
    """Replaces `old` by `new` in the source of the function `target`, so the code under test needs no switch."""

    name: str
    target: str  # MODULE:FUNCTION or MODULE:CLASS.METHOD
    old: str
    new: str

    @contextlib.contextmanager
    def planted(self) -> Iterator[dict[Path, str]]:
        """Yields the module's source as edited, for the keys of what is built meanwhile."""
        try:
            function = inspect.unwrap(pkgutil.resolve_name(self.target))
        except (ImportError, AttributeError) as error:
            raise LookupError(f"there is no {self.target}") from error
        original: CodeType = function.__code__
        path = Path(original.co_filename)
        module = ast.parse(path.read_text(encoding="utf-8"))
        edited = self._edit(module, original)
        codes = _nested(compile(source := ast.unparse(module), path, "exec"))
        declared = getattr(function, DECLARED, None)
        try:
            # Swapping the code object also reaches those who imported the function by name.
            function.__code__ = next(code for code in codes if code.co_qualname == original.co_qualname)
            if declared:  # a step can be wired wrongly too
                setattr(function, DECLARED, [])
                for decorator in reversed(edited.decorator_list):
                    eval(ast.unparse(decorator), function.__globals__)(function)
            yield {path: source}
        finally:
            function.__code__ = original
            if declared:
                setattr(function, DECLARED, declared)

    def _edit(self, module: ast.Module, code: CodeType) -> ast.FunctionDef:
        """Matches on unparsed source, so that line breaks and the kind of quotes don't matter."""
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                if min([node.lineno, *(each.lineno for each in node.decorator_list)]) != code.co_firstlineno:
                    continue
                text, old = ast.unparse(node), self.old.replace('"', "'")
                if text.count(old) != 1:
                    raise LookupError(f"{self.old!r} occurs {text.count(old)} times in {self.target}, not once")
                (edited,) = ast.parse(text.replace(old, self.new)).body
                assert isinstance(edited, ast.FunctionDef)
                node.body, node.decorator_list = edited.body, edited.decorator_list
                return node
        raise LookupError(f"{self.target} is not in its source file as it was loaded")


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested(constant)
