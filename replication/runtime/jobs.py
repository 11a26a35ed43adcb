"""A task with all its arguments at hand, which any process that sees the store can build."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from replication.runtime.artifact import Artifact
from replication.runtime.checksums import digest
from replication.runtime.store import Store, is_private_artifact, private_key
from replication.runtime.tasks import Parts, Resource, Task

# The name of the resource that marks a task as one for a GPU.
DEVICE = "device"


@dataclass(frozen=True)
class Finished:
    artifact: Artifact
    resources: Mapping[str, Resource]
    seconds: float
    reused: bool


@dataclass(frozen=True)
class Job:
    step: str
    build: Callable[..., Parts]
    resumable: bool
    code: Mapping[str, Any]
    scope: Mapping[str, str]
    values: Mapping[str, Any]
    inputs: Mapping[str, Artifact]
    resources: Mapping[str, Resource]

    @classmethod
    def of(
        cls, task: Task, code: Mapping[str, Any], inputs: Mapping[str, Artifact], resources: Mapping[str, Resource]
    ) -> "Job":
        values = {name: setting.value for name, setting in task.settings.items()} | dict(task.constants)
        return cls(task.step, task.build, task.resumable, code, task.scope, values, inputs, resources)

    def on(self, device: Resource) -> "Job":
        return replace(self, resources={**self.resources, DEVICE: device})

    @property
    def key(self) -> str:
        key = digest(
            {
                "code": self.code,
                "scope": dict(self.scope),
                "values": self.values,
                "inputs": {name: artifact.checksum for name, artifact in self.inputs.items()},
                "resources": {name: dict(resource.checksums) for name, resource in self.resources.items()},
            }
        )
        is_private = any(each.private for each in self.resources.values()) or any(
            map(is_private_artifact, self.inputs.values())
        )
        return private_key(key) if is_private else key

    def obtain(self, store: Store, fresh: bool, announce: Callable[[str], None]) -> Finished:
        def build() -> Parts:
            announce("computing, from its saved work" if store.has_saved(self.step, self.key) else "computing")
            found = {name: resource.value for name, resource in self.resources.items()}
            saved = {"saved": store.saved(self.step, self.key)} if self.resumable else {}
            return self.build(**self.inputs, **found, **self.values, **saved)

        started = time.monotonic()
        artifact, reused = store.obtain(self.step, self.key, build, fresh)
        return Finished(artifact, self.resources, time.monotonic() - started, reused)
