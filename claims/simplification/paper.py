from replication import printed_values
from replication.studies.simplification.printed import Printed
from replication.studies.simplification.study import STUDY

PRINTED_TABLES = Printed(printed_values(STUDY))
PAPER, PANELS = PRINTED_TABLES.values, PRINTED_TABLES.panels
measure_of = PRINTED_TABLES.measure_of
DATASETS = ["simplicity-da", "d-wikipedia"]
MODES = ["simp", "delta"]
DATASET_NAMES = {"simplicity-da": "Simplicity-DA", "d-wikipedia": "D-Wikipedia"}


def panels_of(*tables):
    return [panel for panel in PANELS.values() if panel.table in tables]


def claim_id(panel):
    return f"simplification.table{panel.table}.{panel.letter}"


def sign_of_delta(row):
    return 1 if row.assumed("simplification.delta") == "original-simplified" else -1
