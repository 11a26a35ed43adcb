"""TAASSC 1.3.8's indices of clause and phrase complexity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from replication.studies.simplification.measures.arithmetic import Arithmetic
from replication.studies.simplification.measures.dependencies import Edge, edges, whole_words
from replication.studies.simplification.measures.parsing import Parsed, Sentence, sentences

NOT_WORDS = {".", ",", "-LRB-", "-RRB-", "SYM"}
LONGEST_SENTENCE = 100
AUXILIARIES = ("aux", "auxpass", "modal")
NOT_CLAUSES = {*AUXILIARIES, "nsubj", "dobj", "iobj", "amod"}
CLAUSE_DEPENDENTS = (
    *("acomp", "advcl", "advmod", "agent", "cc", "ccomp", "conj", "csubj", "csubjpass", "dep", "discourse", "dobj"),
    *("expl", "iobj", "mark", "ncomp", "neg", "nsubj", "nsubjpass", "parataxis", "pcomp", "prep", "prepc", "prt"),
    *("tmod", "xcomp", *AUXILIARIES),
)
# The relations that make a nominal, and each one's role in the indices' names.
ROLES = {
    "nsubj": "nsubj",
    "nsubjpass": "nsubj_pass",
    "agent": "agents",
    "dobj": "dobj",
    "pobj": "pobj",
    "prep": "pobj",
    "prepc": "pobj",
    "iobj": "iobj",
    "ncomp": "ncomp",
}
ITEMISED_ROLES = {"nominal": "all_nominal", "nsubj": "nsubj", "dobj": "dobj", "pobj": "pobj", "iobj": "iobj"}
PHRASE_DEPENDENTS = ("det", "amod", "prep", "poss", "vmod", "nn", "rcmod", "advmod", "conj_and", "conj_or")


class Nominal(NamedTuple):
    role: str
    tag: str
    dependents: list[str]


@dataclass(frozen=True)
class Syntax(Arithmetic):
    def measure(self, text: Parsed) -> dict[str, float]:
        clauses: list[list[str]] = []
        nominals: list[Nominal] = []
        length = 0
        for sentence in sentences(text):
            starts = set(whole_words(sentence))
            length += sum(sentence[at].tag not in NOT_WORDS for at in starts)
            if len(starts) <= LONGEST_SENTENCE:
                graph = edges(sentence)
                clauses += _clauses(sentence, graph)
                nominals += _nominals(sentence, graph)
        return {"nwords": length} | dict(self._clausal(clauses)) | dict(self._phrasal(nominals))

    def _clausal(self, clauses: Sequence[list[str]]) -> Iterator[tuple[str, float]]:
        sizes = [sum(relation not in AUXILIARIES for relation in clause) for clause in clauses]
        yield "cl_av_deps", self.mean(sizes)
        yield "cl_ndeps_std_dev", self.deviation(sizes)
        for relation in CLAUSE_DEPENDENTS:
            yield f"{relation}_per_cl", self.mean(clause.count(relation) for clause in clauses)

    def _phrasal(self, nominals: Sequence[Nominal]) -> Iterator[tuple[str, float]]:
        # The _NN indices leave out personal pronouns, and count the dependents of nouns only.
        without_pronouns = [
            nominal if nominal.tag.startswith(("NN", "VBG")) else nominal._replace(dependents=[])
            for nominal in nominals
            if nominal.tag != "PRP"
        ]
        for suffix, counted in {"": nominals, "_NN": without_pronouns}.items():
            for role in dict.fromkeys(["nominal", *ROLES.values()]):
                phrases = [nominal.dependents for nominal in counted if role in ("nominal", nominal.role)]
                sizes = list(map(len, phrases))
                yield f"av_{role}_deps{suffix}", self.mean(sizes)
                yield f"{'nominal_deps' if role == 'nominal' else role}{suffix}_stdev", self.deviation(sizes)
                for relation in PHRASE_DEPENDENTS if role in ITEMISED_ROLES else ():
                    name = f"{relation}_{ITEMISED_ROLES[role]}_deps{suffix}_struct"
                    yield name, self.mean(phrase.count(relation) for phrase in phrases)


def _clauses(sentence: Sentence, graph: Sequence[Edge]) -> Iterator[list[str]]:
    """The relations under each main verb. A bare gerund, infinitive or "be" is no clause."""
    excluded = {edge.dependent for edge in graph if edge.relation in NOT_CLAUSES}
    for at, word in enumerate(sentence):
        if word.tag.startswith("VB") and at not in excluded:
            relations = [edge.relation.partition("_")[0] for edge in graph if edge.head == at]
            is_infinitive = word.tag == "VB" and at > 0 and sentence[at - 1].tag == "TO"
            if set(relations) - set(AUXILIARIES) or not (word.tag == "VBG" or is_infinitive or word.lemma == "be"):
                yield relations


def _nominals(sentence: Sentence, graph: Sequence[Edge]) -> Iterator[Nominal]:
    for role, at in dict.fromkeys((ROLES[edge.relation], edge.dependent) for edge in graph if edge.relation in ROLES):
        dependents = ["prep" if edge.relation == "prepc" else edge.relation for edge in graph if edge.head == at]
        yield Nominal(role, sentence[at].tag, dependents)
