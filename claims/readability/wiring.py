"""The study's task graph under the paper profile, for claims about what can reach what."""

from pathlib import Path

from replication.engine.graph import Graph
from replication.engine.profiles import load_profile
from replication.engine.resolving import plan
from replication.resources.data import DataFolder
from replication.studies.readability.study import STUDY


def paper_tasks(step=None):
    tasks = Graph(STUDY, load_profile("paper").settings, DataFolder(Path(), download=False)).tasks()
    return [task for task in tasks if step is None or task.step == f"readability.{step}"]


def ancestors(task):
    return plan([task])[:-1]
