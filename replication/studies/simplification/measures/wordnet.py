"""TAALES's polysemy and hypernymy. NLTK's reader wants the whole database on its own search path, so we read ours."""

import functools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from replication.studies.simplification.measures.arithmetic import Arithmetic
from replication.studies.simplification.measures.parsing import Word

PARTS = {"NN": "noun", "VB": "verb", "MD": "verb", "JJ": "adj", "RB": "adv"}
# WordNet's rules of detachment, as suffix>ending.
DETACHMENTS = {
    "noun": "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y",
    "verb": "s> ies>y es>e es> ed>e ed> ing>e ing>",
    "adj": "er> est> er>e est>e",
    "adv": "",
}
HYPERNYM_POINTERS = ("@", "@i")
DEPTHS = ("S1_P1", "Sav_P1", "Sav_Pav")  # the first sense or the mean of all, by the shortest path or the mean of all


class WordNet:
    def __init__(self, files: Mapping[str, Path]) -> None:
        self._senses = {
            part: {line[0]: line[-int(line[2]) :] for line in _lines(files[f"index.{part}"])} for part in DETACHMENTS
        }
        self._irregular = {part: {line[0]: line[1:] for line in _lines(files[f"{part}.exc"])} for part in DETACHMENTS}
        self._hypernyms = {
            (part, line[0]): [line[at + 1] for at, field in enumerate(line) if field in HYPERNYM_POINTERS]
            for part in ("noun", "verb")
            for line in _lines(files[f"data.{part}"])
        }
        self.paths = functools.cache(self._paths)

    def senses(self, form: str, part: str) -> list[str]:
        """Those of the form, then those of each base form, the most frequent first."""
        rules = (rule.split(">") for rule in DETACHMENTS[part].split())
        regular = (form.removesuffix(suffix) + ending for suffix, ending in rules if form.endswith(suffix))
        forms = dict.fromkeys([form, *self._irregular[part].get(form, regular)])
        return [sense for each in forms for sense in self._senses[part].get(each, ())]

    def _paths(self, part: str, sense: str) -> list[int]:
        """The number of links on each way up to a root."""
        return [links + 1 for above in self._hypernyms[part, sense] for links in self.paths(part, above)] or [0]


def _lines(path: Path) -> Iterator[list[str]]:
    # The licence at the top is indented, and a gloss follows a bar.
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))


@dataclass(frozen=True)
class Semantics(Arithmetic):
    wordnet: WordNet
    root_depth: int

    def measure(self, tokens: Iterable[Word]) -> dict[str, float]:
        known = [
            (part, senses)
            for word in tokens
            if (part := PARTS.get(word.tag[:2])) and (senses := self.wordnet.senses(word.form, part))
        ]
        values = {"content_poly": self.mean(len(senses) for _, senses in known)}
        for wanted in DETACHMENTS:
            values[f"poly_{wanted}"] = self.mean(len(senses) for part, senses in known if part == wanted)
        depths = [(part, self._depths(part, senses)) for part, senses in known if part in ("noun", "verb")]
        for parts in ("noun", "verb", "verb_noun"):
            for kind in DEPTHS:
                values[f"hyper_{parts}_{kind}"] = self.mean(depth[kind] for part, depth in depths if part in parts)
        values["hyper_verb_noun_s1_p1"] = values.pop("hyper_verb_noun_S1_P1")  # as TAALES spells it
        return values

    def _depths(self, part: str, senses: list[str]) -> dict[str, float]:
        paths = [self.wordnet.paths(part, sense) for sense in senses]
        links = min(paths[0]), fmean(map(min, paths)), fmean(map(fmean, paths))
        return {kind: self.root_depth + count for kind, count in zip(DEPTHS, links, strict=True)}
