"""Parts on disk: a folder of Parquet, safetensors and JSON files, with their checksums."""

import contextlib
import functools
import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import safetensors.numpy

from replication.engine.checksums import digest, file_checksum
from replication.engine.tasks import Parts

MANIFEST = "_checksums.json"
LARGEST_KEPT = 1_000_000  # bytes of a table


class Artifact(Mapping[str, Any]):
    """A task's stored parts. Each access gives a copy, so one reader can't change what another sees."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._checksums: dict[str, str] = json.loads((folder / MANIFEST).read_bytes())
        self._files = {name.partition(".")[0]: folder / name for name in self._checksums}

    @property
    def files(self) -> list[Path]:
        return list(self._files.values())

    @property
    def checksum(self) -> str:
        return digest(self._checksums)

    def is_intact(self) -> bool:
        return all(file_checksum(path) == self._checksums[path.name] for path in self._files.values())

    def __getitem__(self, part: str) -> Any:
        path = self._files[part]
        if path.suffix == ".parquet" and path.stat().st_size < LARGEST_KEPT:
            return _kept_table(path, self._checksums[path.name]).copy()
        return _read_part(path)

    def __contains__(self, part: object) -> bool:
        return part in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def open_intact(folder: Path) -> Artifact | None:
    try:
        artifact = Artifact(folder)
        return artifact if artifact.is_intact() else None
    except (FileNotFoundError, ValueError, TypeError):
        return None


def written_files(folder: Path) -> list[Path]:
    """Leaves out whatever someone else has put in the folder."""
    try:
        names = {MANIFEST, *json.loads((folder / MANIFEST).read_bytes())}
    except (OSError, ValueError, TypeError):
        # Unfinished or damaged, so go by the kind of file. safetensors writes to .tmpXXXXXX first.
        names = {path.name for kind in ("*.json", "*.parquet", "*.safetensors", ".tmp*") for path in folder.glob(kind)}
    return [path for path in folder.glob("*") if path.name in names]


def write_parts(folder: Path, parts: Parts) -> None:
    """A step that returns one of its inputs takes no further space."""
    (folder / MANIFEST).touch()
    if isinstance(parts, Artifact):
        with contextlib.suppress(OSError):  # a file system without hard links gets a copy
            for path in parts.files:
                (folder / path.name).hardlink_to(path)
            shutil.copyfile(parts.folder / MANIFEST, folder / MANIFEST)
            return
        for path in parts.files:
            (folder / path.name).unlink(missing_ok=True)
    files = [_write_part(folder, part, value) for part, value in parts.items()]
    for path in files:
        # safetensors makes its files private whatever the umask, and a cache may be shared.
        shutil.copymode(folder / MANIFEST, path)
    (folder / MANIFEST).write_text(json.dumps({path.name: file_checksum(path) for path in files}))


def _write_part(folder: Path, part: str, value: Any) -> Path:
    if isinstance(value, pd.DataFrame):
        (path := folder / f"{part}.parquet").write_bytes(value.to_parquet())
    elif isinstance(value, np.ndarray):
        _write_arrays(path := folder / f"{part}.array.safetensors", {"array": value})
    elif isinstance(value, dict) and any(isinstance(item, np.ndarray) for item in value.values()):
        _write_arrays(path := folder / f"{part}.safetensors", value)
    else:
        (path := folder / f"{part}.json").write_text(json.dumps(value, allow_nan=False))
    return path


def _write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    # safetensors writes a strided view's underlying buffer, not its values.
    contiguous = {name: np.asarray(array, order="C") for name, array in arrays.items()}
    try:
        safetensors.numpy.save_file(contiguous, path)
    except safetensors.SafetensorError as error:
        # It gives the system's error, such as a full disk, only in words.
        if found := re.search(r"os error (\d+)", str(error)):
            raise OSError(int(found[1]), os.strerror(int(found[1])), str(path)) from error
        raise


@functools.lru_cache(64)
def _kept_table(path: Path, _checksum: str) -> pd.DataFrame:
    """Hundreds of rows of a claim read the same few tables."""
    return pd.read_parquet(path)


def _read_part(path: Path) -> Any:
    if path.suffix == ".parquet":
        return pd.read_parquet(path)
    if path.suffix == ".safetensors":
        # Mapping the file would hold it in memory beside the arrays.
        arrays = safetensors.numpy.load_file(path, backend="pread")
        return arrays["array"] if ".array" in path.suffixes else arrays
    return json.loads(path.read_bytes())
