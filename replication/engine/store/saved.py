"""A step's work in progress, which outlives a kill."""

import shutil
from collections.abc import Callable, Iterator, MutableMapping
from pathlib import Path
from urllib.parse import quote, unquote

from replication.engine.store.artifact import Artifact
from replication.engine.store.versions import add_version, newest_intact, versions
from replication.engine.tasks import Parts

ENTRY = "entry-"


class Saved(MutableMapping[str, Parts]):
    """Each assignment is atomic, and a damaged entry is absent. Only the holder of the artifact's lock uses it."""

    def __init__(self, folder: Path, after_saving: Callable[[], None] = lambda: None) -> None:
        self._folder, self._after_saving = folder, after_saving
        self._checked: dict[str, Artifact | None] = {}  # so that `in` and then `[]` hash an entry once

    def __getitem__(self, name: str) -> Parts:
        if (entry := self._intact(name)) is None:
            raise KeyError(name)
        # Read now, since the next assignment removes these files.
        return dict(entry)

    def __setitem__(self, name: str, parts: Parts) -> None:
        self._checked.pop(name, None)
        add_version(self._path(name), parts)
        self._after_saving()
        for older in versions(self._path(name))[:-1]:
            shutil.rmtree(older)

    def __delitem__(self, name: str) -> None:
        if not (found := versions(self._path(name))):
            raise KeyError(name)
        self._checked.pop(name, None)
        for version in found:
            shutil.rmtree(version)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._intact(name) is not None

    def __iter__(self) -> Iterator[str]:
        names = (unquote(path.name.removeprefix(ENTRY)) for path in self._folder.glob(f"{ENTRY}*"))
        return (name for name in sorted(names) if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def clear(self) -> None:
        self._checked.clear()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, name: str) -> Path:
        return self._folder / (ENTRY + quote(name, safe=""))

    def _intact(self, name: str) -> Artifact | None:
        if name not in self._checked:
            self._checked[name] = newest_intact(self._path(name))
        return self._checked[name]
