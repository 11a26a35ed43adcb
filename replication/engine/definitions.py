"""A module's source as definitions, each without what can't change a result, and with the names that it uses."""

import ast
import functools
import importlib.util
import symtable
from collections.abc import Iterator
from dataclasses import dataclass, field

from replication.engine.errors import UsageError

Function = ast.FunctionDef | ast.AsyncFunctionDef
Import = ast.Import | ast.ImportFrom


@dataclass
class Module:
    name: str
    package: str
    bindings: dict[str, list["Definition"]] = field(default_factory=dict)
    on_import: list["Definition"] = field(default_factory=list)  # what runs for its effect, such as TABLE.update()
    imports: dict[str, str] = field(default_factory=dict)  # by local name


@dataclass
class Definition:
    module: Module
    statement: ast.stmt
    imported: str = ""  # if it is an import, of what

    @functools.cached_property
    def source(self) -> str:
        return ast.unparse(self._essence)

    def uses(self, attributes: str) -> list[str]:
        """As full dotted names. An import passes on the attributes that were asked of it."""
        return [f"{self.imported}.{attributes}".rstrip(".")] if self.imported else self._names

    @functools.cached_property
    def _essence(self) -> ast.AST:
        copy = ast.parse(ast.unparse(self.statement))
        return ast.fix_missing_locations(_Essence(self.module).generic_visit(copy))

    @functools.cached_property
    def _names(self) -> list[str]:
        outer = set(_globals(symtable.symtable(self.source, self.module.name, "exec")))
        inner = [pair for node in ast.walk(self._essence) for pair in _imported(node, self.module)]
        names = []
        for first, dot, rest in (chain.partition(".") for chain in _chains(self._essence)):
            names += [target + dot + rest for name, target in inner if name == first]
            if first in outer:
                prefix = f"{self.module.name}." if first in self.module.bindings else ""
                names.append(prefix + first + dot + rest)
        return names


@functools.cache
def read_module(source: str, name: str, is_package: bool) -> Module:
    module = Module(name, name if is_package else name.rpartition(".")[0])
    statements = ast.parse(source).body
    while statements:
        statement = statements.pop(0)
        if isinstance(statement, ast.If) and ast.unparse(statement.test).endswith("TYPE_CHECKING"):
            statements[:0] = statement.body + statement.orelse
        elif isinstance(statement, Import):
            # One name at a time, or a step would depend on whatever shares its import line.
            for local, target in _imported(statement, module):
                module.imports[local] = target
                alone = ast.Import([ast.alias(target, local)])
                module.bindings.setdefault(local, []).append(Definition(module, alone, target))
        elif not _is_text(statement):
            _add(Definition(module, statement))
    return module


def _add(definition: Definition) -> None:
    module, statement = definition.module, definition.statement
    if isinstance(statement, Function | ast.ClassDef):
        names = [statement.name]
        # A decorator from the same module may put the function in a registry.
        decorators = (chain.partition(".")[0] for each in statement.decorator_list for chain in _chains(_callee(each)))
        has_effect = any(name in module.bindings and name not in module.imports for name in decorators)
    else:
        nodes = list(ast.walk(statement))
        stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
        names = [node.id for node in stored if isinstance(node, ast.Name)]
        names += [node.name for node in nodes if isinstance(node, Function | ast.ClassDef)]
        names += [name for node in nodes for name, _ in _imported(node, module)]
        changes_an_object = any(isinstance(node, ast.Attribute | ast.Subscript) for node in stored)
        is_script = isinstance(statement, ast.If) and "__name__" in _chains(statement.test)
        has_effect = changes_an_object or not (is_script or isinstance(statement, ast.Assign | ast.AnnAssign))
    for name in names:
        module.bindings.setdefault(name, []).append(definition)
    if has_effect:
        module.on_import.append(definition)


def _imported(node: ast.AST, module: Module) -> Iterator[tuple[str, str]]:
    """Each name that an import binds, and the full name of what it stands for."""
    for alias in node.names if isinstance(node, Import) else ():
        if alias.name == "*":
            raise UsageError(f"a step's key can't follow `import *` in {module.name}; import the names")
        if isinstance(node, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * node.level + (node.module or ""), module.package)
            yield alias.asname or alias.name, f"{origin}.{alias.name}"
        else:
            package = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (package, package)


def _globals(table: symtable.SymbolTable) -> Iterator[str]:
    """The names that are looked up in the module. A parameter of the same name as a function is not."""
    for symbol in table.get_symbols():
        # A class body reads the module's name until it has bound its own.
        if symbol.is_referenced() and (symbol.is_global() or not isinstance(table, symtable.Function)):
            yield symbol.get_name()
    for child in table.get_children():
        yield from _globals(child)


def _chains(node: ast.AST) -> Iterator[str]:
    """The names that are read, each with its attributes, as in np.linalg.norm."""
    root = node
    while isinstance(root, ast.Attribute):
        root = root.value
    if not isinstance(root, ast.Name):
        for child in ast.iter_child_nodes(root):
            yield from _chains(child)
    elif isinstance(root.ctx, ast.Load):
        yield ast.unparse(node)


def _callee(node: ast.expr) -> ast.expr:
    return node.func if isinstance(node, ast.Call) else node


def _is_text(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr | ast.BinOp):
        return _is_text(node.value if isinstance(node, ast.Expr) else node.left)
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


class _Essence(ast.NodeTransformer):
    """Drops docstrings, functions' annotations, errors' messages, progress, and the declaration of a step."""

    def __init__(self, module: Module) -> None:
        self._imports = module.imports

    def _calls_ours(self, node: ast.expr, name: str) -> bool:
        target = self._imports.get(ast.unparse(_callee(node)), "") if isinstance(node, ast.Call) else ""
        return target.startswith("replication.") and target.endswith(f".{name}")

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, Function):
            node.returns = None
            node.decorator_list = [each for each in node.decorator_list if not self._calls_ours(each, "step")]
        elif isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.Assert):
            node.msg = None
        elif isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call):
            node.exc.args = [each for each in node.exc.args if not _is_text(each)]
        elif isinstance(node, ast.Call) and node.args and self._calls_ours(node, "track"):
            return self.generic_visit(node.args[0])
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, part, None), list) and block:
                # A class's annotations stay, since they are a dataclass's fields.
                kept = block if isinstance(node, ast.ClassDef) else map(_unannotated, block)
                setattr(node, part, [each for each in kept if not self._is_idle(each)] or [ast.Pass()])
        return super().generic_visit(node)

    def _is_idle(self, statement: ast.stmt) -> bool:
        return isinstance(statement, ast.Expr) and (_is_text(statement) or self._calls_ours(statement.value, "say"))


def _unannotated(statement: ast.stmt) -> ast.stmt:
    if not isinstance(statement, ast.AnnAssign):
        return statement
    return ast.Assign([statement.target], statement.value) if statement.value else ast.Expr(ast.Constant(""))
