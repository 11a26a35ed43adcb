"""A task with all its arguments at hand, which any process that sees the store can build."""

import inspect
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from replication.engine.checksums import digest
from replication.engine.store.artifact import Artifact
from replication.engine.store.store import Store, is_private_artifact, private_key
from replication.engine.tasks import DEVICE, MEMBER, Parts, Resource


@dataclass(frozen=True)
class Finished:
    artifact: Artifact
    device: Resource | None
    seconds: float = 0.0
    reused: bool = True


@dataclass(frozen=True)
class Job:
    step: str
    build: Callable[..., Parts]
    code: Mapping[str, Any]
    values: Mapping[str, Any]
    inputs: Mapping[str, Artifact]
    resources: Mapping[str, Resource]

    def on(self, device: Resource | None) -> "Job":
        return replace(self, resources={**self.resources, DEVICE: device}) if device else self

    @property
    def is_resumable(self) -> bool:
        return "saved" in inspect.signature(self.build).parameters

    @property
    def key(self) -> str:
        inputs = [(name, artifact.checksum) for name, artifact in self.inputs.items()]
        resources = {name: dict(resource.checksums) for name, resource in self.resources.items()}
        key = digest([self.code, self.values, inputs, resources])
        has_private_resource = any(each.private for each in self.resources.values())
        return private_key(key) if has_private_resource or any(map(is_private_artifact, self.inputs.values())) else key

    def obtain(self, store: Store, fresh: bool, announce: Callable[[str], None]) -> Finished:
        def build() -> Parts:
            announce("computing, from its saved work" if store.has_saved(self.step, self.key) else "computing")
            arguments = {name: resource.value for name, resource in self.resources.items()} | dict(self.values)
            for name, artifact in self.inputs.items():
                parameter, is_gathered, member = name.partition(MEMBER)
                arguments[parameter] = arguments[parameter] | {member: artifact} if is_gathered else artifact
            if self.is_resumable:
                arguments["saved"] = store.saved(self.step, self.key)
            return self.build(**arguments)

        started = time.monotonic()
        artifact, reused = store.obtain(self.step, self.key, build, fresh)
        return Finished(artifact, self.resources.get(DEVICE), time.monotonic() - started, reused)
