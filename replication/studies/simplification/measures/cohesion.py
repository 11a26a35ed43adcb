"""TAACO 2.1's indices of cohesion, except those that need its semantic spaces or its lists of connectives."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from replication.studies.simplification.measures.arithmetic import Arithmetic, ngrams
from replication.studies.simplification.measures.parsing import Parsed, Word, sentences, words

Classes = dict[str, list[str]]

PUNCTUATION_TAGS = {".", ",", ":", "-LRB-", "-RRB-", "SYM", "_SP"}
THIRD_PERSON = {"he", "him", "his", "himself", "she", "her", "herself", "it", "its"}
THIRD_PERSON |= {"they", "them", "their", "themselves"}
# Each word class as the overlap indices name it, and as the type-token ratios do.
CLASSES = {
    "all": "lemma",
    "cw": "content",
    "fw": "function",
    "noun": "noun",
    "verb": "verb",
    "adj": "adj",
    "adv": "adv",
    "pronoun": "prp",
    "argument": "argument",
}
DEMONSTRATIVES = {"this", "that", "these", "those"}
CLOSED_CLASSES = {
    "basic_connectives": {"and", "but", "nor", "or", "so", "yet"},
    "conjunctions": {"and", "but"},
    "disjunctions": {"or"},
    "determiners": DEMONSTRATIVES | {"a", "an", "the"},
    "all_demonstratives": DEMONSTRATIVES,
}


@dataclass(frozen=True)
class Cohesion(Arithmetic):
    adjectives: Collection[str]
    synonyms: Mapping[str, Mapping[str, Collection[str]]]  # by word class, then by lemma
    skip_repeats: bool  # "and and" is one connective

    def measure(self, text: Parsed) -> dict[str, float]:
        text = [[[w for w in sentence if w.tag not in PUNCTUATION_TAGS] for sentence in part] for part in text]
        tokens = list(words(text))
        whole = self._classify(tokens)
        values = dict(self._variety(whole)) | dict(self._connectives(tokens)) | dict(self._givenness(tokens, whole))
        segments = {
            "sent": [self._classify(sentence) for sentence in sentences(text)],
            "para": [self._classify(list(words([paragraph]))) for paragraph in text],
        }
        for unit, classified in segments.items():
            for name in CLASSES:
                values.update(self._overlap([set(segment[name]) for segment in classified], f"{name}_{unit}"))
            for name, synonyms in self.synonyms.items():
                values[f"syn_overlap_{unit}_{name}"] = self.mean(
                    sum(lemma in synonyms.get(later, [later]) for lemma in set(first[name]) for later in second[name])
                    for first, second in pairwise(classified)
                )
        return values

    def _classify(self, tokens: Sequence[Word]) -> Classes:
        classes: Classes = {name: [] for name in CLASSES}
        for word in tokens:
            for name in ("all", *self._classes_of(word)):
                classes[name].append(word.lemma.lower())
            if _stands_alone(word):
                classes["pronoun"].append(word.lemma.lower())
        return classes

    def _classes_of(self, word: Word) -> tuple[str, ...]:
        if word.tag.startswith("NN"):
            return "cw", "noun", "argument"
        if word.tag.startswith("JJ"):
            return "cw", "adj"
        if word.tag.startswith(("VB", "MD")) and not word.is_auxiliary:
            return "cw", "verb"
        if word.tag.startswith("RB"):
            lemma = word.lemma.lower()
            return "cw" if lemma in self.adjectives or lemma.removesuffix("ly") in self.adjectives else "fw", "adv"
        return ("fw", "pronoun", "argument") if word.tag.startswith("PRP") else ("fw",)

    def _variety(self, whole: Classes) -> Iterator[tuple[str, float]]:
        for name, prefix in CLASSES.items():
            yield f"{prefix}_ttr", self.simple_ttr(whole[name])
        for name in ("all", "fw"):
            yield f"{CLASSES[name]}_mattr", self.windowed_ttr(whole[name], stride=1)
        for name, length in {"bigram": 2, "trigram": 3}.items():
            yield f"{name}_lemma_ttr", self.simple_ttr(ngrams(whole["all"], length))
        yield "lexical_density_tokens", self.ratio(len(whole["cw"]), len(whole["all"]))
        yield "lexical_density_types", self.ratio(len(set(whole["cw"])), len(set(whole["all"])))

    def _overlap(self, segments: Sequence[set[str]], suffix: str) -> Iterator[tuple[str, float]]:
        """The types of each segment that recur in the next one, and in the next two."""
        for reach, infix in {1: "", 2: "2_"}.items():
            firsts = segments[:-reach]
            shared = [len(first & set().union(*segments[at + 1 : at + 1 + reach])) for at, first in enumerate(firsts)]
            yield f"adjacent_overlap_{infix}{suffix}", self.ratio(sum(shared), sum(map(len, firsts)))
            yield f"adjacent_overlap_{infix}{suffix}_div_seg", self.mean(shared)
            yield f"adjacent_overlap_binary_{infix}{suffix}", self.mean(map(bool, shared))

    def _connectives(self, tokens: Sequence[Word]) -> Iterator[tuple[str, float]]:
        forms = [word.form for word in tokens]
        spaced = f" {' '.join(forms)} "
        for name, members in CLOSED_CLASSES.items():
            # TAACO searches the text. That uses up the space after a hit, and so misses an immediate repeat.
            count = sum(spaced.count(f" {word} ") if self.skip_repeats else forms.count(word) for word in members)
            yield name, self.ratio(count, len(tokens))
        yield "lexical_subordinators", self.ratio(sum(word.relation == "mark" for word in tokens), len(tokens))

    def _givenness(self, tokens: Sequence[Word], whole: Classes) -> Iterator[tuple[str, float]]:
        alone = [word.form for word in tokens if _stands_alone(word)]
        attended = sum(word.form in DEMONSTRATIVES for word in tokens) - len(alone)
        pronouns = [lemma for lemma in whole["all"] if lemma in THIRD_PERSON] + alone
        counts = {
            "attended_demonstratives": attended,
            "unattended_demonstratives": len(alone),
            "pronoun_density": len(pronouns),
            "repeated_content_lemmas": _repeated(whole["cw"]),
            "repeated_content_and_pronoun_lemmas": _repeated(whole["cw"]) + _repeated(pronouns),
        }
        yield from ((name, self.ratio(count, len(tokens))) for name, count in counts.items())
        yield "pronoun_noun_ratio", self.ratio(len(pronouns), len(whole["noun"]))


def _stands_alone(word: Word) -> bool:
    return word.form in DEMONSTRATIVES and word.relation != "det"


def _repeated(lemmas: Sequence[str]) -> int:
    return sum(count for count in Counter(lemmas).values() if count > 1)
