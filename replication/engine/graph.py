"""From a study's declarations and a profile's settings to tasks. A wrong name fails here, before any work."""

import functools
import importlib
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from replication.engine.checksums import parts_checksum
from replication.engine.errors import UsageError, unknown
from replication.engine.steps import DECLARED, Context, Step
from replication.engine.study import Study
from replication.engine.tasks import MEMBER, Parts, Resource, Settings, Task

if TYPE_CHECKING:
    from replication.resources.data import DataFolder

Declared = tuple[Step, Callable[..., Parts]]


class BadDeclaration(UsageError):
    """The message names the step."""


class Graph:
    """`given` has parts that take the place of the steps of those names. They are private to the user.

    `instead` has declared functions that take the place of the study's own steps of their names.
    """

    def __init__(
        self,
        study: Study,
        settings: Settings,
        data: "DataFolder",
        given: Mapping[str, Parts] | None = None,
        instead: Iterable[Any] = (),
    ) -> None:
        self._context = Context(study, settings, data, given or {})
        self._declared: dict[str, list[Declared]] = {}
        self._tasks: dict[tuple[object, ...], Task | None] = {}  # None while it is being planned
        for module in map(importlib.import_module, study.steps):
            for build in vars(module).values():
                if inspect.isfunction(build) and build.__module__ == module.__name__:
                    for declared in getattr(build, DECLARED, ()):
                        self._declared.setdefault(declared.name, []).append((declared, build))
        self._declared |= {each.name: [(each, build)] for build in instead for each in getattr(build, DECLARED)}

    def tasks(self) -> list[Task]:
        return [
            self.task(name, context.scope)
            for name, declarations in self._declared.items()
            for declared, _ in declarations
            for context in _contexts(declared, self._context.within(), fixed={})
        ]

    def task(self, name: str, scope: Mapping[str, Any]) -> Task:
        """The scope may have more axes than the step, and values that the step does not list."""
        declared, build = self._declaration(name, scope)
        if unfixed := [axis for axis in declared.per if axis not in scope]:
            raise UsageError(f"the step {name!r} varies by {unfixed[0]}; add that to `per`, or name it in `across`")
        (context,) = _contexts(declared, self._context.within(), scope)
        key = name, *context.scope.values()
        if key not in self._tasks:
            self._tasks[key] = None
            try:
                self._tasks[key] = self._plan(declared, build, context)
            except BadDeclaration:
                raise
            except UsageError as error:
                raise BadDeclaration(f"step {name!r} in {build.__module__}: {error}") from error
        if (task := self._tasks[key]) is None:
            raise UsageError(f"the step {name!r} needs itself")
        return task

    def _declaration(self, name: str, scope: Mapping[str, Any]) -> Declared:
        """Several steps may share a name, each for its own values of an axis."""
        if name not in self._declared:
            raise unknown("step", name, self._declared)
        found = self._declared[name]
        if len(found) > 1 and name not in self._context.given:
            found = [each for each in found if self._covers(each[0], scope)]
            if len(found) != 1:
                raise UsageError(f"{len(found)} steps are named {name!r} for {dict(scope)}, and there must be one")
        return found[0]

    def _covers(self, declared: Step, scope: Mapping[str, Any]) -> bool:
        return any(each.scope.items() <= scope.items() for each in _contexts(declared, self._context.within(), {}))

    def _plan(self, declared: Step, build: Callable[..., Parts], context: Context) -> Task:
        step = f"{context.study.name}.{declared.name}"
        if (parts := context.given.get(declared.name)) is not None:
            found = Resource(parts, {"given": parts_checksum(parts)}, private=True)
            return Task(step, as_given, context.scope, resources={"parts": lambda: found})

        parameters = _parameters(build)
        keys = _evaluated(declared.settings, context)
        settings = {key.partition(".{")[0].rpartition(".")[2]: context.setting(key) for key in keys}
        constants = {axis: value for axis, value in context.scope.items() if axis in parameters}
        passed = [*settings, *declared.resources, *constants, *declared.constants, *declared.inputs]
        for name in passed:
            if name not in parameters:
                raise unknown("parameter", name, parameters)
            if passed.count(name) > 1 or len(settings) < len(keys):
                raise UsageError(f"a parameter is declared twice among {', '.join(passed)}")
        sources = {
            name: declared.inputs.get(name, name.replace("_", "-"))
            for name, parameter in parameters.items()
            if name in declared.inputs or (name not in (*passed, "saved") and parameter.default is parameter.empty)
        }
        inputs = dict(self._inputs(sources, declared.across, context))
        resources = {name: find for name, need in declared.resources.items() if (find := need(context))}
        absent = {name: task.left_out for name, task in inputs.items() if task.left_out}
        needed_but_absent = next((why for name, why in absent.items() if MEMBER not in name), None)
        return Task(
            step=step,
            build=build,
            scope=context.scope,
            inputs={name: task for name, task in inputs.items() if name not in absent},
            gathered=tuple(name for name in sources if name not in inputs),
            settings=settings,
            resources=resources,
            constants=constants | dict(declared.constants),
            libraries=tuple(declared.libraries),
            left_out=declared.left_out(context) or needed_but_absent,
            rests_on=tuple(context.rests_on.values()),
            chosen_by=frozenset(context.asked.keys() - {each.name for each in settings.values()}).union(
                *(inputs[name].chosen_by for name in absent)
            ),
            seconds=_evaluated(declared.seconds, context.within()),
            gigabytes=_evaluated(declared.gigabytes, context.within()),
            trains=declared.trains,
        )

    def _inputs(self, sources: Mapping[str, Any], across: str, context: Context) -> Iterator[tuple[str, Task]]:
        for parameter, source in sources.items():
            if not isinstance(source, str):
                yield from ((f"{parameter}{MEMBER}{name}", self.task(name, context.scope)) for name in source)
            elif across in (declared := self._declaration(name := context.fill(source), context.scope)[0]).per:
                for value in _evaluated(declared.per[across], context):
                    yield f"{parameter}{MEMBER}{value}", self.task(name, context.scope | {across: value})
            else:
                yield parameter, self.task(name, context.scope)


def all_tasks(studies: Iterable[Study], settings: Settings, data: "DataFolder") -> list[Task]:
    return [task for study in studies for task in Graph(study, settings, data).tasks()]


def as_given(parts: Parts) -> Parts:
    return parts


def _contexts(declared: Step, context: Context, fixed: Mapping[str, Any]) -> list[Context]:
    """One for each combination of the axes. An axis may depend on those before it."""
    contexts = [context]
    for axis, values in declared.per.items():
        contexts = [
            outer.within(**{axis: value})
            for outer in contexts
            for value in ([fixed[axis]] if axis in fixed else _evaluated(values, outer))
        ]
    return contexts


def _evaluated(declared: Any, context: Context) -> Any:
    return declared(context) if callable(declared) else declared


@functools.cache
def _parameters(build: Callable[..., Parts]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(build).parameters
