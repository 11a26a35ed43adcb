"""Hypothesis as claims use it: seeded, quick, and leaving nothing behind."""

import tempfile

from hypothesis import HealthCheck, Phase, settings
from hypothesis.configuration import set_hypothesis_home_dir

# Hypothesis would otherwise leave a folder wherever the run starts.
SCRATCH = tempfile.TemporaryDirectory(prefix="replication-")
set_hypothesis_home_dir(SCRATCH.name)

settings.register_profile(
    "claims",
    max_examples=25,
    derandomize=True,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # examples come from seeds, which shrink to nothing simpler
    deadline=None,
    report_multiple_bugs=False,
    # The second is about replaying from a database, and there is none.
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.differing_executors],
)
settings.load_profile("claims")
