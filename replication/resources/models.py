"""Finding a pretrained encoder, on the Hugging Face hub or in a folder."""

import contextlib
from pathlib import Path
from typing import Any

from replication.runtime.checksums import digest, file_checksum
from replication.runtime.downloads import WouldDownload, downloads_are_postponed
from replication.runtime.errors import Unavailable, is_disk_full
from replication.runtime.tasks import Resource

CONFIG_AND_TOKENIZER = ["*.json", "*.txt", "*.model"]
WEIGHTS = ["model.safetensors", "pytorch_model.bin"]  # in order of preference


def find_encoder(name: str) -> Resource:
    """`name` is a folder, a hub name, or a hub name with `@REVISION`. The value is a local folder."""
    if (folder := Path(name)).is_dir():
        files = {path.name: file_checksum(path) for path in folder.iterdir() if path.is_file()}
        return Resource(folder, {folder.resolve().name: digest(files)})

    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import DryRunError, HfHubHTTPError, HFValidationError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    repository, _, revision = name.partition("@")
    remedy = "check the name and the connection, or give a folder in place of the name"
    for weights in WEIGHTS:
        wanted: dict[str, Any] = {
            "revision": revision or None,
            "allow_patterns": [*CONFIG_AND_TOKENIZER, weights],
            "ignore_patterns": ["*/*"],
        }
        try:
            with disable_progress_bars():
                if downloads_are_postponed():
                    # Without the hub, a run would use what is on disk too.
                    with contextlib.suppress(DryRunError):
                        listed = snapshot_download(repository, dry_run=True, **wanted)
                        if all(file.filename != weights for file in listed):
                            continue
                        if missing := [file.file_size or 0 for file in listed if file.will_download]:
                            raise WouldDownload(repository, sum(missing))
                snapshot = snapshot_download(repository, local_files_only=downloads_are_postponed(), **wanted)
        except (OSError, HfHubHTTPError, HFValidationError) as error:
            if is_disk_full(error):
                raise
            cause = f"The encoder {repository} is not a folder and can't be had from the hub"
            raise Unavailable(f"{cause} ({type(error).__name__})", remedy) from error
        if (Path(snapshot) / weights).is_file():
            return Resource(Path(snapshot), {repository: Path(snapshot).name})
    raise Unavailable(f"The encoder {repository} has no PyTorch weights", remedy)
