"""Both studies' methods on a researcher's own tables."""

from replication.engine.errors import UsageError
from replication.resources.workspace import Workspace
from replication.studies.readability.own_data.probing import Probe, probe
from replication.studies.simplification.own_data.correlating import Correlations, correlate
from replication.studies.simplification.own_data.measuring import measure
from replication.tables.reading import read_folder, read_table

__all__ = [
    "Correlations",
    "Probe",
    "UsageError",
    "Workspace",
    "correlate",
    "measure",
    "probe",
    "read_folder",
    "read_table",
]
