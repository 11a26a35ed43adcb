"""The artifact store: one folder per key, written atomically and checked before it is reused."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import safetensors.numpy
from filelock import FileLock, Timeout

from replication.runtime.progress import say
from replication.runtime.tasks import Parts

MANIFEST = "_checksums.json"


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def file_checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class Artifact(Mapping[str, Any]):
    """A task's stored parts. Each access reads afresh, so one reader can't change what another sees."""

    def __init__(self, folder: Path) -> None:
        self._checksums: dict[str, str] = json.loads((folder / MANIFEST).read_bytes())
        self._files = {name.partition(".")[0]: folder / name for name in self._checksums}

    @property
    def checksum(self) -> str:
        return digest(self._checksums)

    def is_intact(self) -> bool:
        return all(file_checksum(path) == self._checksums[path.name] for path in self._files.values())

    def __getitem__(self, part: str) -> Any:
        return _decode(self._files[part])

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root

    def obtain(self, step: str, key: str, build: Callable[[], Parts], fresh: bool) -> tuple[Artifact, bool]:
        """The artifact, and whether it was reused. Nothing is stored when `build` raises."""
        folder = self.root / step / key
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_suffix(".lock"))
        try:
            lock.acquire(blocking=False)
        except Timeout:
            say(f"    waiting for another run that is building {step}")
            lock.acquire()
        try:
            if not fresh and (artifact := _open_intact(folder)) is not None:
                return artifact, True
            _write(folder, build())
            return Artifact(folder), False
        finally:
            lock.release()


def _open_intact(folder: Path) -> Artifact | None:
    try:
        artifact = Artifact(folder)
        return artifact if artifact.is_intact() else None
    except (FileNotFoundError, ValueError, TypeError):
        return None


def _write(folder: Path, parts: Parts) -> None:
    staging = folder.with_suffix(".partial")
    shutil.rmtree(staging, ignore_errors=True)
    staging.mkdir()
    try:
        checksums = {}
        for part, value in parts.items():
            suffix, content = _encode(value)
            (staging / (part + suffix)).write_bytes(content)
            checksums[part + suffix] = hashlib.sha256(content).hexdigest()
        (staging / MANIFEST).write_text(json.dumps(checksums))
        shutil.rmtree(folder, ignore_errors=True)
        staging.rename(folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _encode(value: Any) -> tuple[str, bytes]:
    if isinstance(value, pd.DataFrame):
        return ".parquet", value.to_parquet()
    if isinstance(value, np.ndarray):
        return ".array.safetensors", _encode({"array": value})[1]
    if isinstance(value, dict) and any(isinstance(item, np.ndarray) for item in value.values()):
        # safetensors writes a strided view's underlying buffer, not its values.
        contiguous = {name: np.asarray(array, order="C") for name, array in value.items()}
        return ".safetensors", safetensors.numpy.save(contiguous)
    return ".json", json.dumps(value, allow_nan=False).encode()


def _decode(path: Path) -> Any:
    if path.suffix == ".parquet":
        return pd.read_parquet(path)
    if path.suffix == ".safetensors":
        arrays = safetensors.numpy.load_file(path)
        return arrays["array"] if ".array" in path.suffixes else arrays
    return json.loads(path.read_bytes())
