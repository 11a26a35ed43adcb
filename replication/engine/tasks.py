"""Planned work: tasks, and the settings and resources that they rest on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from replication.engine.errors import Unavailable

# Named parts, each a DataFrame, an array, a dict of arrays or anything that JSON holds.
Parts = Mapping[str, Any]

DEVICE = "device"  # the resource that marks a task as one for a GPU
MEMBER = "/"  # in the name of an input, between a parameter that gathers several and this one's key there


@dataclass(frozen=True)
class StandIn:
    """Anything other than the paper's own data, tool, model or setting."""

    name: str
    detail: str
    # Set for made-up data, on which no result can be judged: why the real data is missing, and the remedy.
    blocks_results: Unavailable | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.name}: {self.detail}"


@dataclass(frozen=True)
class Assumed:
    """Marks a setting that fills a gap in the paper."""

    reason: str
    fitted: bool = False  # chosen because it fits the printed numbers
    # The other values that the paper's text allows. For a table of settings, a list under each key that has any.
    alternatives: Sequence[Any] | Mapping[str, Sequence[Any]] = field(default=(), hash=False)


@dataclass(frozen=True)
class Setting:
    name: str
    value: Any
    assumed: Assumed | None = None
    stand_in: StandIn | None = None


Settings = Mapping[str, Setting]


@dataclass(frozen=True)
class Resource:
    """Something from outside the code, once found: files, a parser, a model, a device."""

    value: Any
    checksums: Mapping[str, str]
    stand_ins: tuple[StandIn, ...] = ()
    private: bool = False  # a user's own, so that what is made from it is for that user alone


Find = Callable[[], Resource]  # may raise Unavailable


@dataclass(frozen=True)
class Finder:
    """A call that equals another of the same function and arguments, so that a run makes it once."""

    find: Callable[..., Resource]
    arguments: tuple[Any, ...]

    def __call__(self) -> Resource:
        return self.find(*self.arguments)


@dataclass(frozen=True, eq=False)
class Task:
    """A step within one scope. `build` gets each input, setting, resource and constant as a keyword."""

    step: str
    build: Callable[..., Parts]
    scope: Mapping[str, Any] = field(default_factory=dict)
    inputs: Mapping[str, "Task"] = field(default_factory=dict)
    gathered: tuple[str, ...] = ()  # the parameters that take several inputs
    settings: Mapping[str, Setting] = field(default_factory=dict)
    resources: Mapping[str, Find] = field(default_factory=dict)
    constants: Mapping[str, Any] = field(default_factory=dict)
    libraries: tuple[str, ...] = ()
    left_out: Unavailable | None = None  # why the profile does not run it
    rests_on: tuple[Setting, ...] = ()  # settings that shape its result through its inputs or resources
    chosen_by: frozenset[str] = frozenset()  # settings that decide whether it runs, and on what
    seconds: float = 0
    gigabytes: float = 0
    trains: bool = False

    @property
    def name(self) -> str:
        return self.step + (f"[{'-'.join(map(str, self.scope.values()))}]" if self.scope else "")

    def within(self, scope: Mapping[str, object]) -> bool:
        return all(scope.get(axis, value) == value for axis, value in self.scope.items())
