"""The base of every group of settings in a profile."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo

from replication.engine.paths import missing_path


def _must_exist(name: str, info: ValidationInfo) -> str:
    if name and not (path := Path(name).expanduser()).exists():
        raise missing_path(f"the {info.field_name} path", path)
    return name


# Empty for none. Checked with the profile, so that a slip is refused before any work is done.
OptionalPath = Annotated[str, AfterValidator(_must_exist)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)
