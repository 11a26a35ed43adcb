"""How a study declares a step, where the step is written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar

from replication.engine.errors import Unavailable, unknown
from replication.engine.tasks import Find, Finder, Parts, Resource, Setting, Settings

if TYPE_CHECKING:
    from replication.engine.study import Study
    from replication.resources.data import DataFolder

Build = TypeVar("Build", bound=Callable[..., Parts])

DECLARED = "declared_steps"  # the attribute of a function that lists them


@dataclass
class Context:
    """What a declaration may depend on. It notes the settings that were asked for."""

    study: "Study"
    settings: Settings
    data: "DataFolder"
    given: Mapping[str, Parts]
    scope: dict[str, Any] = field(default_factory=dict)
    asked: dict[str, Setting] = field(default_factory=dict)
    rests_on: dict[str, Setting] = field(default_factory=dict)

    def fill(self, name: str) -> str:
        """Puts the scope's values for the likes of `{language}`."""
        try:
            return name.format_map(self.scope)
        except KeyError as axis:
            raise unknown("axis", axis.args[0], self.scope) from None

    def setting(self, key: str) -> Setting:
        """The study's own, else a shared one such as the seed."""
        own = f"{self.study.name}.{self.fill(key)}"
        if not (found := self.settings.get(own) or self.settings.get(key)):
            raise unknown("setting", own, self.settings)
        return self.asked.setdefault(found.name, found)

    def __getitem__(self, key: str) -> Any:
        return self.setting(key).value

    def rest_on(self, key: str) -> Any:
        """The value of a setting that the step isn't passed, but whose stand-in or assumption it must carry."""
        setting = self.setting(key)
        return self.rests_on.setdefault(setting.name, setting).value

    def within(self, **scope: Any) -> "Context":
        return replace(self, scope=self.scope | scope, asked=dict(self.asked), rests_on=dict(self.rests_on))


Axis = Sequence[Any] | Callable[[Context], Sequence[Any]]
Need = Callable[[Context], Find | None]  # None leaves the parameter to its default


@dataclass(frozen=True)
class Step:
    """A function from its inputs' parts to its own. Each of its parameters is one of these, by name:

    - an axis of `per`. The step runs once for each combination of their values.
    - one of `settings`, under the last fixed part of its key: "sets.{language}" is `sets`.
    - one of `resources` or `constants`.
    - `saved`, a mapping from names to parts that outlives a kill.
    - otherwise, unless it has a default, the step of that name, or the one that `inputs` gives for it.

    A parameter gets a mapping of several steps' parts, without those that are left out, if `inputs` lists several
    for it, or if its step varies along the axis `across`.
    """

    name: str = ""  # by default the function's, with hyphens
    per: Mapping[str, Axis] = field(default_factory=dict)
    inputs: Mapping[str, str | Sequence[str]] = field(default_factory=dict)
    across: str = ""
    settings: Sequence[str] | Callable[[Context], Sequence[str]] = ()
    resources: Mapping[str, Need] = field(default_factory=dict)
    constants: Mapping[str, Any] = field(default_factory=dict)
    libraries: Sequence[str] = ()  # those that shape the result without the step's code naming them
    left_out: Callable[[Context], Unavailable | None] = lambda _: None  # why; steps that read it are left out too
    seconds: float | Callable[[Context], float] = 0  # roughly, on two CPU cores
    gigabytes: float | Callable[[Context], float] = 0.5  # roughly, of host memory beside the libraries
    trains: bool = False  # too slow to repeat under each alternative of an assumption

    def __post_init__(self) -> None:
        if not isinstance(self.name, str):
            raise TypeError("write @step(), with the brackets")

    def __call__(self, build: Build) -> Build:
        """Leaves the function as it is, so that it can be called and declared again."""
        named = replace(self, name=self.name or build.__name__.replace("_", "-"))
        vars(build).setdefault(DECLARED, []).insert(0, named)
        return build


step = Step


def named_by(key: str, find: Callable[[Any], Resource]) -> Need:
    """The resource that a setting names. Its contents enter the step's key, and its name does not."""
    return lambda context: Finder(find, (context.rest_on(key),))
