"""How well a folder's models do on text that they have not seen."""

import io
from pathlib import Path

import stanza
from stanza.models.common.utils import ud_scores
from stanza.models.ner.scorer import score_by_entity
from stanza.models.ner.utils import process_tags

from parsers.corpora import Corpus
from parsers.sentences import Entities, Sentence, text_of, to_conllu


def scores(corpus: Corpus, language: str, folder: Path) -> dict[str, float]:
    """From raw text, by the CoNLL 2018 scorer. Tags and lemmas count on the words that were split right."""
    options = {"dir": str(folder), "download_method": None, "use_gpu": False, "verbose": False}
    # Stanza writes <UNK> for a token over this length, such as a run of hashtags, and the scorer then refuses the text.
    pipeline = stanza.Pipeline(language, tokenize_max_seqlen=1000, **options)
    found = _on_treebank(pipeline, corpus.held_out)
    if corpus.outside:
        outside = _on_treebank(pipeline, corpus.outside)
        found |= {f"{name} on PUD": outside[name] for name in ("word F1", "UPOS")}
    tagger = stanza.Pipeline(language, processors="tokenize,ner", tokenize_pretokenized=True, **options)
    found["entity F1"] = _on_entities(tagger, corpus.held_out_entities)
    return {name: round(score, 3) for name, score in found.items()}


def _on_treebank(pipeline: stanza.Pipeline, gold: list[Sentence]) -> dict[str, float]:
    parsed = pipeline("\n\n".join(map(text_of, gold)))
    found = ud_scores(io.StringIO(to_conllu(gold)), io.StringIO(f"{parsed:C}\n\n"))
    return {
        "token F1": found["Tokens"].f1,
        "word F1": found["Words"].f1,
        "UPOS": found["UPOS"].aligned_accuracy,
        "lemmas": found["Lemmas"].aligned_accuracy,
    }


def _on_entities(tagger: stanza.Pipeline, gold: list[Entities]) -> float:
    parsed = tagger([[text for text, _ in sentence] for sentence in gold])
    predicted = [[token.ner for token in sentence.tokens] for sentence in parsed.sentences]
    wanted = [[tag for _, tag in sentence] for sentence in process_tags(gold, "bioes")]
    return float(score_by_entity(predicted, wanted, verbose=False)[2])
