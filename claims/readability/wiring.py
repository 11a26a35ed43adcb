"""The study's task graph under the paper profile, for claims about what can reach what."""

from pathlib import Path

from replication.profiles.loading import load_profile
from replication.readability import study
from replication.resources.data import DataFolder
from replication.runtime.executor import plan


def paper_tasks(step=None):
    tasks = study.tasks(load_profile("paper").settings, DataFolder(Path(), download=False))
    return [task for task in tasks if step is None or task.step == f"readability.{step}"]


def ancestors(task):
    return plan([task])[:-1]
