"""A short way for a study to declare its tasks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from replication.runtime.errors import Unavailable
from replication.runtime.tasks import Parts, Resource, Setting, Settings, Task


@dataclass
class _Named:
    """Finds its resource once, so that all steps of a run get the same revision. A worker finds its own."""

    setting: Setting
    find: Callable[[Any], Resource]
    found: Resource | None = field(default=None, compare=False)

    def __call__(self) -> Resource:
        self.found = self.found or replace(self.find(self.setting.value), named_by=(self.setting,))
        return self.found

    def __hash__(self) -> int:
        return hash((self.setting.name, self.find))

    def __reduce__(self) -> tuple[type["_Named"], tuple[Setting, Callable[[Any], Resource]]]:
        return _Named, (self.setting, self.find)


@dataclass
class Wiring:
    """The tasks of one scope of a study, such as one language."""

    study: str
    settings: Settings
    scope: dict[str, str] = field(default_factory=dict)
    left_out: Unavailable | None = None
    chosen_by: Sequence[str] = ()
    tasks: list[Task] = field(default_factory=list)
    _by_step: dict[str, Task] = field(default_factory=dict)

    def narrowed(self, **scope: str) -> "Wiring":
        """A scope inside this one, whose tasks may read this one's."""
        return replace(self, scope=self.scope | scope, tasks=[], _by_step=dict(self._by_step))

    def setting(self, key: str) -> Setting:
        """The study's own setting, else a shared one such as the seed."""
        return self.settings.get(f"{self.study}.{key}") or self.settings[key]

    def resource(self, key: str, find: Callable[[Any], Resource]) -> Callable[[], Resource]:
        """The resource that a setting names. Its contents enter the task's key, and its name does not."""
        return _Named(self.setting(key), find)

    def add(
        self,
        build: Callable[..., Parts],
        *inputs: str,
        step: str | None = None,
        settings: Sequence[str] = (),
        resources: Mapping[str, Callable[[], Resource]] | None = None,
        constants: Mapping[str, Any] | None = None,
        libraries: Sequence[str] = (),
        left_out: Unavailable | None = None,
        chosen_by: Sequence[str] = (),
        resumable: bool = False,
    ) -> None:
        """The step is named after `build`.

        An input or a setting reaches `build` under the last part of its name, or as given by `keyword=name`.
        A resumable step also gets `saved: MutableMapping[str, Parts]`, for its work in progress.
        """
        step = step or build.__name__.replace("_", "-")
        named = tuple(each.setting.name for each in (resources or {}).values() if isinstance(each, _Named))
        self._by_step[step] = task = Task(
            step=f"{self.study}.{step}",
            build=build,
            scope=self.scope,
            inputs={keyword: self._by_step[name] for keyword, name in map(_keyword_and_name, inputs)},
            settings={keyword: self.setting(name) for keyword, name in map(_keyword_and_name, settings)},
            resources=resources or {},
            constants=constants or {},
            indirect_libraries=tuple(libraries),
            left_out=left_out or self.left_out,
            chosen_by=tuple(self.setting(key).name for key in (*self.chosen_by, *chosen_by)) + named,
            resumable=resumable,
        )
        self.tasks.append(task)


def _keyword_and_name(spec: str) -> tuple[str, str]:
    keyword, _, name = spec.rpartition("=")
    return keyword or name.rpartition(".")[2].replace("-", "_"), name
