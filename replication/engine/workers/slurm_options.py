"""What each Slurm job asks for. It shapes no result, so it is no setting and never a stand-in."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from replication.engine.errors import UsageError, unknown

Name = Annotated[str, Field(pattern=r"^\S+$")]


class SlurmOptions(BaseModel):
    """None leaves the choice to the cluster."""

    model_config = ConfigDict(frozen=True)

    partition: Name | None = None
    cpu_partition: Name | None = None  # for the steps that use no GPU; else `partition`
    # In minutes. Slurm warns a job up to 150 s before its end, and the job then requeues itself.
    time: Annotated[int, Field(ge=5)] = 240
    # N or TYPE:N. None is one, if the partition has any.
    gpus: Annotated[str, Field(pattern=r"^([\w.-]+:)?\d+$")] | None = None
    memory: Annotated[str, Field(pattern=r"^\d+[KMGT]B?$")] | None = None
    cpus: Annotated[int, Field(ge=1)] | None = None
    account: Name | None = None
    qos: Name | None = None
    constraint: Name | None = None
    max_jobs: Annotated[int, Field(ge=1)] = 20


EXAMPLES = {"time": "minutes, 5 or more", "gpus": "N or TYPE:N", "memory": "a size such as 16G"}


def parse_slurm_options(assignments: Iterable[str]) -> SlurmOptions:
    given = {}
    for assignment in assignments:
        key, equals, value = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise UsageError(f"--slurm takes KEY=VALUE, not {assignment!r}")
        if key not in SlurmOptions.model_fields:
            raise unknown("Slurm option", key, SlurmOptions.model_fields)
        given[key] = value
    try:
        return SlurmOptions.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        key = str(first["loc"][0])
        hint = f"it takes {EXAMPLES[key]}" if key in EXAMPLES else first["msg"]
        raise UsageError(f"Slurm option {key} can't be {first['input']!r}: {hint}") from error
