"""BERTScore's F1, from the bert-score package: no IDF weights and no rescaling."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from bert_score import BERTScorer
from transformers import AutoTokenizer, logging

from replication.engine.progress import track

LONGEST_TEXT = 512
ROWS_AT_ONCE = 16


def bertscore(outputs: Sequence[str], references: Sequence[str], encoder: Path, layer: int, device: str) -> list[float]:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    # bert-score guesses the architecture from the name, and takes any path with "t5" in it for a T5.
    with contextlib.chdir(encoder):
        scorer = BERTScorer(model_type=".", num_layers=layer, device=device)
    # bert-score asks for RoBERTa's leading space on each call, which Transformers 5 ignores. The tokenizer's own
    # add_prefix_space is no substitute: it adds a space after each <unk> in a text, and none before a leading one.
    scorer._tokenizer = tokenizer = AutoTokenizer.from_pretrained(encoder, model_max_length=LONGEST_TEXT)
    encode = tokenizer.encode
    tokenizer.encode = lambda text, **options: encode(f" {text}", **options)
    scores: list[float] = []
    for start in track(range(0, len(outputs), ROWS_AT_ONCE), "batches"):
        rows = slice(start, start + ROWS_AT_ONCE)
        # One text at a time: documents differ so much in length that two thirds of a batch would be padding.
        _, _, f1 = scorer.score(list(outputs[rows]), list(references[rows]), batch_size=1)
        scores += f1.tolist()
    return scores
