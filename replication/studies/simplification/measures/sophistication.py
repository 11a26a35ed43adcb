"""TAALES's indices that average a word list over a text: a family for each list, by word class and transform."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from replication.studies.simplification.measures.arithmetic import Arithmetic
from replication.studies.simplification.measures.lists import Norm

Words = Sequence[str]


@dataclass(frozen=True)
class Family:
    name: str  # with {} where the word class goes
    norm: Norm
    log_name: str | None = None
    all_words: str = "_AW"
    skips_after_hit: bool = False

    def transforms(self) -> Iterator[tuple[str, Norm]]:
        yield self.name, self.norm
        if self.log_name:
            yield self.log_name, {word: math.log10(value) for word, value in self.norm.items() if value > 0}


def frequency(name: str, norm: Norm) -> Family:
    return Family(f"{name}{{}}", norm, log_name=f"{name}{{}}_Log")


def mrc_families(columns: Mapping[str, Norm]) -> list[Family]:
    rated = {
        name: {word: value for word, value in norm.items() if value} for name, norm in columns.items()
    }  # 0 is none
    frequencies = {"KF_Freq": "KFFRQ", "TL_Freq": "T-LFRQ", "Brown_Freq": "BFRQ"}
    others = {
        "KF_Ncats": "KFCAT",
        "KF_Nsamp": "KFSMP",
        "MRC_Familiarity": "FAM",
        "MRC_Concreteness": "CNC",
        "MRC_Imageability": "IMG",
        "MRC_Meaningfulness": "CMEAN",
    }
    return [
        *(frequency(name, rated[column]) for name, column in frequencies.items()),
        *(Family(f"{name}{{}}", rated[column]) for name, column in others.items()),
    ]


def tokenize(text: str, separators: str) -> list[str]:
    spaced = text.lower().translate(dict.fromkeys(map(ord, separators), " "))
    return [word for token in spaced.split() if (word := token.strip("'"))]


@dataclass(frozen=True)
class Sophistication(Arithmetic):
    lemmas: Mapping[str, str]
    function_words: Collection[str]

    def means(self, texts: Sequence[Words], families: Iterable[Family]) -> dict[str, list[float]]:
        """Each index over all the texts."""
        content = [[word for word in text if word not in self.function_words] for text in texts]
        function = [[word for word in text if word in self.function_words] for text in texts]
        return {
            name.format(word_class): [
                self.mean(self._scores(text, norm, family.skips_after_hit and of_class is texts)) for text in of_class
            ]
            for family in families
            for name, norm in family.transforms()
            for word_class, of_class in {family.all_words: texts, "_CW": content, "_FW": function}.items()
        }

    def forms(self, texts: Sequence[Words]) -> set[str]:
        """All that a list could be asked for."""
        words = {word for text in texts for word in text}
        return words | {self.lemmas[word] for word in words if word in self.lemmas}

    def academic(self, texts: Sequence[Words], sublists: Mapping[int, set[str]]) -> dict[str, list[float]]:
        lists = {f"AWL_Sublist_{number}_Normed": listed for number, listed in sublists.items()}
        lists["All_AWL_Normed"] = set().union(*sublists.values())
        return {name: [self.mean(word in listed for word in text) for text in texts] for name, listed in lists.items()}

    def _scores(self, text: Words, norm: Norm, skips_after_hit: bool) -> Iterator[float]:
        """Each word's value, else its lemma's. An unknown word has none."""
        remaining = iter(text)
        for word in remaining:
            if word in norm:
                yield norm[word]
                if skips_after_hit:
                    next(remaining, None)
            elif (lemma := self.lemmas.get(word)) in norm:
                yield norm[lemma]
