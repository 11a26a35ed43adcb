"""How a study describes its work: tasks, and the settings and resources that they rest on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from replication.runtime.errors import Unavailable

# Named parts, each a DataFrame, an array, a dict of arrays or anything that JSON holds.
Parts = Mapping[str, Any]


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
    named_by: tuple[Setting, ...] = ()
    private: bool = False  # a user's own, so that what is made from it is for that user alone


@dataclass(frozen=True, eq=False)
class Task:
    """One cacheable step. `build` gets each input, setting, resource and constant as a keyword."""

    step: str
    build: Callable[..., Parts]
    scope: Mapping[str, str] = field(default_factory=dict)
    inputs: Mapping[str, "Task"] = field(default_factory=dict)
    settings: Mapping[str, Setting] = field(default_factory=dict)
    resources: Mapping[str, Callable[[], Resource]] = field(default_factory=dict)  # may raise Unavailable
    constants: Mapping[str, Any] = field(default_factory=dict)
    indirect_libraries: tuple[str, ...] = ()  # those that shape the result without our importing them
    left_out: Unavailable | None = None  # why the profile does not run it
    chosen_by: tuple[str, ...] = ()  # settings that decide whether it runs, and on which inputs and resources
    resumable: bool = False  # `build` also gets `saved`, a mapping from names to parts that outlives a kill

    @property
    def name(self) -> str:
        return self.step + (f"[{'-'.join(self.scope.values())}]" if self.scope else "")

    def within(self, scope: Mapping[str, object]) -> bool:
        return all(scope.get(axis, value) == value for axis, value in self.scope.items())
