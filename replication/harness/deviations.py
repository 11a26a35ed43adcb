"""Planted deviations: plausible wrong implementations, each of which a method claim must catch."""

import ast
import contextlib
import inspect
import pkgutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType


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
        function = inspect.unwrap(pkgutil.resolve_name(self.target))
        original: CodeType = function.__code__
        path = Path(original.co_filename)
        source = self._edit(path.read_text(encoding="utf-8"), original)
        # Swapping the code object also reaches those who imported the function by name.
        function.__code__ = next(
            code for code in _nested(compile(source, path, "exec")) if code.co_qualname == original.co_qualname
        )
        try:
            yield {path: source}
        finally:
            function.__code__ = original

    def _edit(self, source: str, code: CodeType) -> str:
        """Matches on unparsed source, so that line breaks and the kind of quotes don't matter."""
        module = ast.parse(source)
        for node in ast.walk(module):
            if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
                if min([node.lineno, *(each.lineno for each in node.decorator_list)]) != code.co_firstlineno:
                    continue
                text, old = ast.unparse(node), self.old.replace('"', "'")
                if text.count(old) != 1:
                    raise LookupError(f"{self.old!r} occurs {text.count(old)} times in {self.target}, not once")
                (edited,) = ast.parse(text.replace(old, self.new)).body
                assert isinstance(edited, ast.FunctionDef)
                node.body = edited.body
                return ast.unparse(module)
        raise LookupError(f"{self.target} is not in its source file as it was loaded")


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested(constant)
