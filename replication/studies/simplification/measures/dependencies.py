"""From spaCy's dependencies to those that TAASSC counts: Stanford's, collapsed and spread over conjuncts."""

from collections.abc import Iterator
from typing import NamedTuple

from replication.studies.simplification.measures.parsing import Sentence

RENAMED = {
    "acl": "vmod",
    "attr": "ncomp",
    "compound": "nn",
    "dative": "iobj",
    "intj": "discourse",
    "nmod": "nn",
    "npadvmod": "tmod",
    "nummod": "num",
    "oprd": "xcomp",
    "relcl": "rcmod",
}
UNCOUNTED = {"ROOT", "punct", "case"}
NOMINAL_TAGS = ("NN", "PRP", "CD", "DT")
SUBJECTS = {"nsubj", "nsubjpass", "csubj", "csubjpass"}


class Edge(NamedTuple):
    head: int
    relation: str
    dependent: int


def edges(sentence: Sentence) -> list[Edge]:
    whole = whole_words(sentence)
    basic = [
        Edge(word.head, _relation(sentence, at), at)
        for at, word in enumerate(sentence)
        if word.relation not in UNCOUNTED and whole[at] != whole[word.head]
    ]
    return _spread(sentence, _under_complements(sentence, _collapse_prepositions(_join_conjuncts(sentence, basic))))


def whole_words(sentence: Sentence) -> list[int]:
    """Where each token's word starts. spaCy splits at a hyphen or slash, and CoreNLP 3.5.1 does not."""
    starts = list(range(len(sentence)))
    for at in range(1, len(sentence) - 1):
        if sentence[at].form in ("-", "/") and not (sentence[at - 1].space_after or sentence[at].space_after):
            starts[at] = starts[at + 1] = starts[at - 1]
    return starts


def _relation(sentence: Sentence, at: int) -> str:
    word = sentence[at]
    relation = RENAMED.get(word.relation, word.relation)
    if relation == "ncomp" and any(other.relation == "expl" and other.head == word.head for other in sentence):
        return "nsubj"
    if relation == "xcomp" and word.tag.startswith(NOMINAL_TAGS):
        return "ncomp"
    return "modal" if relation == "aux" and word.tag == "MD" else relation


def _join_conjuncts(sentence: Sentence, basic: list[Edge]) -> list[Edge]:
    """spaCy chains conjuncts. Stanford hangs all on the first, and the conjunction becomes the relation's name."""

    def first(at: int) -> int:
        return first(sentence[at].head) if sentence[at].relation == "conj" else at

    joined = {first(edge.dependent) for edge in basic if edge.relation == "conj"}
    conjunctions = {first(edge.head): sentence[edge.dependent].form for edge in basic if edge.relation == "cc"}
    return [
        Edge(first(edge.head), f"conj_{conjunctions.get(first(edge.head), 'and')}", edge.dependent)
        if edge.relation == "conj"
        else edge
        for edge in basic
        if edge.relation != "cc" or first(edge.head) not in joined
    ]


def _collapse_prepositions(basic: list[Edge]) -> list[Edge]:
    """A preposition's object becomes a dependent of the preposition's head."""
    above = {edge.dependent: edge for edge in basic}
    objects = {edge for edge in basic if edge.relation in ("pobj", "pcomp") and edge.head in above}
    prepositions = {edge.head for edge in objects}

    def lifted(edge: Edge) -> Edge:
        head, relation = edge.head, edge.relation
        if edge in objects:
            relation = "agent" if above[head].relation == "agent" else "prepc" if relation == "pcomp" else "prep"
        while head in prepositions:
            head = above[head].head
        return Edge(head, relation, edge.dependent)

    # What else hangs on a preposition leaves the graph with it.
    kept = (edge for edge in basic if edge in objects or edge.head not in prepositions)
    return [lifted(edge) for edge in kept if edge.dependent not in prepositions]


def _under_complements(sentence: Sentence, collapsed: list[Edge]) -> list[Edge]:
    """Stanford heads a copular clause by its complement. TAASSC gives the verb only what comes before it."""
    complements = {
        edge.head: edge.dependent
        for edge in collapsed
        if edge.relation in ("ncomp", "acomp") and sentence[edge.head].lemma == "be"
    }

    def stays_with_complement(edge: Edge) -> bool:
        follows = edge.dependent > edge.head and edge.relation not in ("tmod", "ncomp", "acomp")
        return edge.head in complements and (follows or edge.relation in ("advmod", "advcl"))

    return [edge._replace(head=complements[edge.head]) if stays_with_complement(edge) else edge for edge in collapsed]


def _spread(sentence: Sentence, collapsed: list[Edge]) -> list[Edge]:
    """A conjunct takes the first conjunct's place under its head, and its subject if it has none."""
    with_subject = {edge.head for edge in collapsed if edge.relation in SUBJECTS}

    def inherited(conjunct: Edge) -> Iterator[Edge]:
        needs_subject = sentence[conjunct.dependent].tag.startswith("VB") and conjunct.dependent not in with_subject
        for edge in collapsed:
            if edge.dependent == conjunct.head and edge.relation not in ("ncomp", "acomp"):
                yield edge._replace(dependent=conjunct.dependent)
            elif edge.head == conjunct.head and edge.relation in SUBJECTS and needs_subject:
                yield edge._replace(head=conjunct.dependent)

    return collapsed + [new for edge in collapsed if edge.relation.startswith("conj_") for new in inherited(edge)]
