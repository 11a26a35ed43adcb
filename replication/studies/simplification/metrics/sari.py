"""SARI (Xu et al. 2016) as EASSE computes it, and D-SARI (Sun et al. 2021). Both run from 0 to 100."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from replication.studies.simplification.measures.arithmetic import ngrams

Tokens = Sequence[str]
Document = Sequence[Tokens]  # its sentences
Counts = Counter[tuple[str, ...]]

LONGEST_NGRAM = 4


def sari(original: Tokens, output: Tokens, references: Sequence[Tokens]) -> float:
    """The mean of F1 for adding, F1 for keeping and precision for deleting, each over pooled counts."""

    def scores(source: Counts, system: Counts, wanted: Counts) -> tuple[float, float, float]:
        kept, deleted = source & system, source - system
        keeping = _f1(_pooled(kept & wanted, kept), _pooled(kept & wanted, source & wanted))
        return _adding(source, system, wanted), keeping, _pooled(deleted & (source - wanted), deleted)

    return 100 * fmean(_over_lengths(scores, original, output, references))


def d_sari(original: str, output: str, references: Sequence[str], split: Callable[[str], Document]) -> float:
    """SARI's first form, which averages over n-gram types, with penalties for length and number of sentences."""

    def scores(source: Counts, system: Counts, wanted: Counts) -> tuple[float, float, float]:
        kept, deleted = source & system, source - system
        keeping = _f1(_by_type(kept & wanted, kept), _by_type(kept & wanted, source & wanted))
        return _adding(source, system, wanted), keeping, _by_type(deleted - wanted, deleted)

    def tokens(text: str) -> Tokens:
        return [token for sentence in split(text) for token in sentence]

    if not tokens(output):
        return 0.0
    source, system, *wanted = (tokens(text.lower()) for text in (original, output, *references))
    adding, keeping, deleting = _over_lengths(scores, source, system, wanted)

    # The penalties count the texts as written: in lower case, NLTK sees no break in "1874. its".
    length, due_length = len(tokens(output)), int(fmean(len(tokens(each)) for each in references))
    sentences, due_sentences = len(split(output)), int(fmean(len(split(each)) for each in references))
    too_short = math.exp(min(length - due_length, 0) / length)
    too_long = math.exp(min(due_length - length, 0) / max(len(tokens(original)) - due_length, 1))
    split_otherwise = math.exp(-abs(due_sentences - sentences) / max(due_sentences, sentences))
    return 100 * fmean([adding * too_short, keeping * too_long * split_otherwise, deleting * too_long])


def _over_lengths(
    scores: Callable[[Counts, Counts, Counts], tuple[float, float, float]],
    original: Tokens,
    output: Tokens,
    references: Sequence[Tokens],
) -> Iterator[float]:
    by_length = []
    for length in range(1, LONGEST_NGRAM + 1):
        # Once for each reference, to be on the scale of the references' summed counts.
        source, system = (Counter(ngrams(text, length) * len(references)) for text in (original, output))
        wanted = Counter(gram for reference in references for gram in ngrams(reference, length))
        by_length.append(scores(source, system, wanted))
    return map(fmean, zip(*by_length, strict=True))


def _adding(source: Counts, system: Counts, wanted: Counts) -> float:
    added, due = system.keys() - source.keys(), wanted.keys() - source.keys()
    return 2 * len(added & due) / (len(added) + len(due)) if added else 0.0


def _pooled(right: Counts, among: Counts) -> float:
    return right.total() / among.total() if among else 0.0


def _by_type(right: Counts, among: Counts) -> float:
    return fmean(right[gram] / count for gram, count in among.items()) if among else 0.0


def _f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision else 0.0
