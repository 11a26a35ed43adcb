"""TAALED 1.4.1's 38 indices of lexical diversity."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from replication.studies.simplification.measures.arithmetic import WINDOW, Arithmetic
from replication.studies.simplification.measures.parsing import Word

Words = Sequence[str]

HDD_SAMPLE = 42
MTLD_THRESHOLD = 0.72
MTLD_SHORTEST_FACTOR = 10

PUNCTUATION_TAGS = {"``", "''", ".", ",", ":", "-LRB-", "-RRB-", "SYM"}
SUBJECT_FORMS = {"me": "i", "him": "he", "her": "she"}


@dataclass(frozen=True)
class Lexicon:
    real_words: Collection[str]
    adjectives: Collection[str]


def word_classes(tokens: Iterable[Word], lexicon: Lexicon) -> dict[str, list[str]]:
    """The types of all words (`aw`), content words (`cw`) and function words (`fw`), in text order."""
    words: dict[str, list[str]] = {"aw": [], "cw": [], "fw": []}
    for token in tokens:
        if token.form in lexicon.real_words and token.tag not in PUNCTUATION_TAGS:
            kind = _kind(token, lexicon)
            form = SUBJECT_FORMS.get(token.form, token.form) if token.tag.startswith("PRP") else token.lemma
            for word_class in ("aw", "fw" if kind == "function" else "cw"):
                words[word_class].append(f"{form}/{kind}")
    return words


def _kind(token: Word, lexicon: Lexicon) -> str:
    """Words of one lemma and different kinds are different types."""
    tag, lemma = token.tag, token.lemma
    if tag.startswith("NN"):
        return "noun"
    if tag.startswith(("VB", "MD")) and token.relation != "aux" and lemma != "be":
        return "verb"
    stems = [lemma.removesuffix(suffix) for suffix in ("ly", "ally") if lemma.endswith(suffix)]
    if tag.startswith("JJ") or (tag.startswith("RB") and any(stem in lexicon.adjectives for stem in stems)):
        return "modifier"
    return "function"


@dataclass(frozen=True)
class Indices(Arithmetic):
    empty_root_ttr: float

    def measure(self, words: dict[str, list[str]]) -> dict[str, float]:
        values: dict[str, float] = {}
        for word_class, prefix in {
            "aw": "basic_n",
            "cw": "basic_ncontent_",
            "fw": "basic_nfunction_",
        }.items():
            values[f"{prefix}tokens"] = len(words[word_class])
            values[f"{prefix}types"] = len(set(words[word_class]))
        for unit in ("types", "tokens"):
            values[f"lexical_density_{unit}"] = self.ratio(values[f"basic_ncontent_{unit}"], values[f"basic_n{unit}"])
        indices: dict[str, Callable[[Words], float]] = {
            "simple_ttr": self.simple_ttr,
            "root_ttr": self.root_ttr,
            "log_ttr": self.log_ttr,
            "maas_ttr": self.maas_ttr,
            f"mattr{WINDOW}": lambda text: self.windowed_ttr(text, stride=1),
            f"msttr{WINDOW}": lambda text: self.windowed_ttr(text, stride=WINDOW),
            f"hdd{HDD_SAMPLE}": self.hdd,
            "mtld_original": lambda text: fmean(map(self.mtld, (text, text[::-1]))),
            "mtld_ma_bi": lambda text: fmean(self.moving_mtld(one, len(text)) for one in (text, text[::-1])),
            "mtld_ma_wrap": lambda text: self.moving_mtld([*text, *text], len(text)),
        }
        return values | {
            f"{name}_{word_class}": index(text) for name, index in indices.items() for word_class, text in words.items()
        }

    def root_ttr(self, text: Words) -> float:
        return len(set(text)) / math.sqrt(len(text)) if text else self.empty_root_ttr

    def log_ttr(self, text: Words) -> float:
        return math.log(len(set(text)), len(text)) if len(text) > 1 else self.undefined

    def maas_ttr(self, text: Words) -> float:
        if len(text) < 2:
            return self.undefined
        return math.log10(len(text) / len(set(text))) / math.log10(len(text)) ** 2

    def hdd(self, text: Words) -> float:
        """The expected TTR of a sample drawn without replacement."""
        samples = math.comb(len(text), HDD_SAMPLE)
        with_type = sum(samples - math.comb(len(text) - count, HDD_SAMPLE) for count in Counter(text).values())
        return self.ratio(with_type, samples * HDD_SAMPLE)

    def mtld(self, text: Words) -> float:
        """Words per factor. The last stretch counts by how far its TTR has fallen, even past the threshold."""
        factors, start = 0, 0
        while (length := _factor_length(text, start)) and start + length < len(text):
            factors, start = factors + 1, start + length
        rest = (1 - self.simple_ttr(text[start:])) / (1 - MTLD_THRESHOLD) if text else 0
        return self.ratio(len(text), factors + rest)

    def moving_mtld(self, text: Words, starts: int) -> float:
        """The mean length of the complete factors that begin at each word."""
        return self.mean(length for start in range(starts) if (length := _factor_length(text, start)))


def _factor_length(text: Words, start: int) -> int | None:
    """How many words it takes from `start` for the TTR to fall below the threshold."""
    types = set()
    for length, at in enumerate(range(start, len(text)), start=1):
        types.add(text[at])
        if length >= MTLD_SHORTEST_FACTOR and len(types) / length < MTLD_THRESHOLD:
            return length
    return None
