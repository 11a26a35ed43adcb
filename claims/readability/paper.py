from ..papers import printed

PAPER = printed("readability")
LANGUAGES = PAPER["corpus"]["languages"]
LEVELS = PAPER["corpus"]["levels"]
ENCODERS = ["specific", "multilingual"]
FAMILIES = ["logistic", "svm", "forest"]
