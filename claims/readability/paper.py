from ..papers import printed

PAPER = printed("readability")
LANGUAGES = PAPER["corpus"]["languages"]
LANGUAGE_NAMES = {"ar": "Arabic", "en": "English", "fr": "French", "hi": "Hindi", "ru": "Russian"}
LEVELS = PAPER["corpus"]["levels"]
ENCODERS = ["specific", "multilingual"]
FAMILIES = ["logistic", "svm", "forest"]
