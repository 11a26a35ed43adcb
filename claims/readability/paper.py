from replication import printed_values
from replication.studies.readability import names
from replication.studies.readability.study import STUDY

PAPER = printed_values(STUDY)
LANGUAGES = PAPER["corpus"]["languages"]
LANGUAGE_NAMES = names.LANGUAGES
LEVELS = PAPER["corpus"]["levels"]
ENCODERS = ["specific", "multilingual"]
FAMILIES = ["logistic", "svm", "forest"]
