"""Reruns papers and checks each of their claims. These are the names for writing a study; see docs/tutorial.md."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from replication.engine.devices import device as device
    from replication.engine.errors import Unavailable as Unavailable
    from replication.engine.progress import say as say
    from replication.engine.progress import track as track
    from replication.engine.sections import Section as Section
    from replication.engine.steps import Context as Context
    from replication.engine.steps import step as step
    from replication.engine.study import Study as Study
    from replication.engine.tasks import Assumed as Assumed
    from replication.engine.tasks import Parts as Parts
    from replication.engine.tasks import StandIn as StandIn
    from replication.harness.claim import claim as claim
    from replication.harness.claim import for_each as for_each
    from replication.harness.claim import within as within
    from replication.harness.deviations import Deviation as Deviation
    from replication.harness.tolerances import AtLeast as AtLeast
    from replication.harness.tolerances import Correlation as Correlation
    from replication.harness.tolerances import Exactly as Exactly
    from replication.harness.tolerances import OverSeeds as OverSeeds
    from replication.harness.tolerances import Readings as Readings
    from replication.harness.tolerances import RoundsTo as RoundsTo
    from replication.resources.files import local_file as local_file
    from replication.resources.files import users_file as users_file
    from replication.resources.pins import Files as Files
    from replication.resources.pins import pinned as pinned
    from replication.resources.printed import printed_values as printed_values

# Imported on first use, so that a step needs no pytest, and a neural one no pydantic.
_HOMES = {
    "engine.devices": ["device"],
    "engine.errors": ["Unavailable"],
    "engine.progress": ["say", "track"],
    "engine.sections": ["Section"],
    "engine.steps": ["Context", "step"],
    "engine.study": ["Study"],
    "engine.tasks": ["Assumed", "Parts", "StandIn"],
    "harness.claim": ["claim", "for_each", "within"],
    "harness.deviations": ["Deviation"],
    "harness.tolerances": ["AtLeast", "Correlation", "Exactly", "OverSeeds", "Readings", "RoundsTo"],
    "resources.files": ["local_file", "users_file"],
    "resources.pins": ["Files", "pinned"],
    "resources.printed": ["printed_values"],
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
