"""BLEU of one output, from sacrebleu, as each dataset's authors call it."""

from collections.abc import Sequence

from sacrebleu.metrics.bleu import BLEU


def sentence_bleu(output: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """Simplicity-DA's: on given tokens, with case kept and floor smoothing."""
    # The floor was 0 in the sacrebleu of the time, and is 0.1 now.
    scorer = BLEU(tokenize="none", smooth_method="floor", smooth_value=0, effective_order=True, force=True)
    return scorer.sentence_score(" ".join(output), [" ".join(reference) for reference in references]).score


def document_bleu(output: str, references: Sequence[str]) -> float:
    """D-Wikipedia's: sacrebleu's defaults, in lower case."""
    return float(BLEU(lowercase=True).corpus_score([output], [[reference] for reference in references]).score)
