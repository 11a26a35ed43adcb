"""Both studies' methods on a researcher's own tables."""

from replication.runtime.errors import UsageError
from replication.userdata.building import Workspace
from replication.userdata.correlating import Correlations, correlate
from replication.userdata.measuring import measure
from replication.userdata.probing import Probe, probe
from replication.userdata.reading import read_table

__all__ = ["Correlations", "Probe", "UsageError", "Workspace", "correlate", "measure", "probe", "read_table"]
