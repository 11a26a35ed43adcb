"""Makes bare `pytest claims` go through the same planner as `replication run`."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.configuration import set_hypothesis_home_dir

from replication.harness.plugin import PLUGIN_NAME
from replication.profiles.loading import load_profile
from replication.runtime.errors import UsageError
from replication.studies import open_data, prepare_runner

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


def pytest_addoption(parser):
    group = parser.getgroup("replication")
    group.addoption("--profile", default="quick", help="quick, paper or a TOML file")
    group.addoption("--set", action="append", default=[], metavar="KEY=VALUE", help="change one setting")
    group.addoption("--data", type=Path, help="the data folder")
    group.addoption("--no-download", action="store_true", help="use only what the data folder has")
    group.addoption("--cache", type=Path, help="the artifact cache")


def pytest_configure(config):
    if config.pluginmanager.has_plugin(PLUGIN_NAME):
        return
    option = config.getoption
    try:
        profile = load_profile(option("--profile"), option("--set"))
        data = open_data(option("--data"), download=not option("--no-download"))
        config.pluginmanager.register(prepare_runner(profile, data, option("--cache")))
    except UsageError as error:
        raise pytest.UsageError(str(error)) from error
