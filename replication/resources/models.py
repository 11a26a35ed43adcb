"""Finding a pretrained encoder, on the Hugging Face hub or in a folder."""

import contextlib
from pathlib import Path
from typing import Any

from replication.engine.checksums import digest, file_checksum
from replication.engine.downloads import WouldDownload, downloads_are_postponed
from replication.engine.errors import Unavailable, is_disk_full
from replication.engine.tasks import Resource

CONFIG_AND_TOKENIZER = ["*.json", "*.txt", "*.model"]
WEIGHTS = ["model.safetensors", "pytorch_model.bin"]  # in order of preference


def find_encoder(name: str) -> Resource:
    """`name` is a folder, a hub name, or a hub name with `@REVISION`. The value is a local folder."""
    return _find(name, WEIGHTS)


def find_encoder_without_weights(name: str) -> Resource:
    """For its configuration and tokenizer."""
    return _find(name, ["config.json"])


def _find(name: str, any_of: list[str]) -> Resource:
    if (folder := Path(name)).is_dir():
        files = {path.name: file_checksum(path) for path in folder.iterdir() if path.is_file()}
        return Resource(folder, {folder.resolve().name: digest(files)}, private=True)

    from huggingface_hub.errors import HfHubHTTPError, HFValidationError

    repository, _, revision = name.partition("@")
    remedy = "check the name and the connection, or give a folder in place of the name"
    for needed in any_of:
        try:
            snapshot = _snapshot(repository, revision or None, needed)
        except (OSError, HfHubHTTPError, HFValidationError) as error:
            if is_disk_full(error):
                raise
            cause = f"The encoder {repository} is not a folder and can't be had from the hub"
            raise Unavailable(f"{cause} ({_describe(error)})", remedy) from error
        if snapshot and (snapshot / needed).is_file():
            return Resource(snapshot, {repository: snapshot.name})
    raise Unavailable(f"The encoder {repository} has no {' or '.join(any_of)}", remedy)


def _snapshot(repository: str, revision: str | None, needed: str) -> Path | None:
    """From the hub, or from the disk if the hub can't be asked. None if the hub has no such file."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import DryRunError, LocalEntryNotFoundError
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]  # the one that it uses
    from huggingface_hub.utils.tqdm import disable_progress_bars

    patterns = {"allow_patterns": [*CONFIG_AND_TOKENIZER, needed], "ignore_patterns": ["*/*"]}
    wanted: dict[str, Any] = {"revision": revision, **patterns}
    with disable_progress_bars():
        try:
            if not downloads_are_postponed():
                return Path(snapshot_download(repository, **wanted))
            with contextlib.suppress(DryRunError):
                listed = snapshot_download(repository, dry_run=True, **wanted)
                if all(file.filename != needed for file in listed):
                    return None
                if missing := [file.file_size or 0 for file in listed if file.will_download]:
                    raise WouldDownload(repository, sum(missing))
        except httpx.TransportError as error:  # such as a proxy's refusal, which the library passes on
            with contextlib.suppress(LocalEntryNotFoundError):
                return Path(snapshot_download(repository, local_files_only=True, **wanted))
            raise ConnectionError(f"{type(error).__name__}: {error}") from error
        return Path(snapshot_download(repository, local_files_only=True, **wanted))


def _describe(error: Exception) -> str:
    """The library's own messages run to several lines."""
    return str(error) if type(error) is ConnectionError else type(error).__name__
