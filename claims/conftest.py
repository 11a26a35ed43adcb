"""Makes bare `pytest claims` go through the same planner as `replication run`."""

from pathlib import Path

import pytest

from replication.engine.errors import UsageError
from replication.engine.graph import all_tasks
from replication.engine.profiles import load_profile
from replication.engine.study import installed_studies
from replication.harness.plugin import PLUGIN_NAME, ClaimRunner
from replication.resources.workspace import Workspace


def pytest_addoption(parser):
    group = parser.getgroup("replication")
    group.addoption("--profile", default="quick", help="quick, paper or a TOML file")
    group.addoption("--set", action="append", default=[], metavar="KEY=VALUE", help="change one setting")
    group.addoption("--data", type=Path, help="the data folder")
    group.addoption("--no-download", action="store_true", help="use only what the data folder has")
    group.addoption("--cache", type=Path, help="the artifact cache")


class BuildingRunner(ClaimRunner):
    def __init__(self, tasks, executor):
        super().__init__(tasks, executor.outcomes)
        self.tasks, self.executor = tasks, executor

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        if not (session.config.option.collectonly or session.testsfailed):
            with self.executor:
                self.executor.run(self.needed_by(self.claims, self.tasks))


def pytest_configure(config):
    if config.pluginmanager.has_plugin(PLUGIN_NAME):
        return
    option = config.getoption
    try:
        settings = load_profile(option("--profile"), option("--set")).settings
        workspace = Workspace(option("--data"), not option("--no-download"), option("--cache"))
        tasks = all_tasks(installed_studies(), settings, workspace.data_folder())
        config.pluginmanager.register(BuildingRunner(tasks, workspace.executor(settings)))
    except UsageError as error:
        raise pytest.UsageError(str(error)) from error
