"""Which language a text is in, by py3langid."""

import re
from collections import Counter
from collections.abc import Sequence

import py3langid

# In natural logarithms of the likelihood. Chosen on ReadMe++'s and CEFR-SP's English, and its French.
CLEAR_LEAD = 10
READS_AS_ENGLISH = "pcm"  # Nigerian Pidgin, for which short English sentences pass
OTHER_SCRIPTS = re.compile(r"[^\W\d_a-zA-Z\u00c0-\u024f\u1e00-\u1eff]")
CHARACTERS_READ = 2000
TEXTS_READ = 300
# Stanza's and spaCy's codes, where py3langid has another.
CODES = {"nb": "no", "zh-hans": "zh", "zh-hant": "zh"}


def is_foreign(text: str) -> bool:
    """Whether it is clearly not English. A few words are seldom enough to tell, and then it is not."""
    text = text[:CHARACTERS_READ]
    latin, others = OTHER_SCRIPTS.subn("", text)
    if others > sum(map(str.isalpha, latin)):
        return True
    if py3langid.classify(latin)[0] == "en":
        return False
    scores = dict(py3langid.rank(latin))
    return bool(max(score for code, score in scores.items() if code != READS_AS_ENGLISH) > scores["en"] + CLEAR_LEAD)


def other_language(texts: Sequence[str], language: str) -> str | None:
    """The commonest language of the texts, if in most of them another clearly leads the one that is named."""
    rankings = [py3langid.rank(text[:CHARACTERS_READ]) for text in texts[:: max(1, len(texts) // TEXTS_READ)]]
    code = CODES.get(language, language)
    if code not in dict(rankings[0]):
        return None
    others = Counter(ranking[0][0] for ranking in rankings if ranking[0][1] > dict(ranking)[code] + CLEAR_LEAD)
    return str(others.most_common(1)[0][0]) if others.total() > len(rankings) / 2 else None
