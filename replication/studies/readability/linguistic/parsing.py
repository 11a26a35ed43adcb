"""Sentences to spaCy documents, by Stanza or by a spaCy pipeline."""

import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from replication.resources.batching import batch_size
from replication.resources.parsers import load_parser
from replication.resources.stanza_models import StanzaModels

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc, Span

BATCH = 128
ENTITIES_FOUND = "entities found"  # in a document's user_data: by Stanza, whether or not the adapter kept them


def load(parser: str | StanzaModels, device: str = "cpu") -> "Language":
    if isinstance(parser, str):
        return load_parser(parser)
    import spacy_stanza

    nlp: Language = spacy_stanza.load_pipeline(
        parser.language,
        dir=str(parser.folder),
        processors=",".join(parser.processors),
        download_method=None,
        use_gpu=device == "cuda",
        verbose=False,
    )
    return nlp


def parse(
    parser: str | StanzaModels, texts: Sequence[str], device: str = "cpu", keep_slips: bool = True
) -> Iterator["Doc"]:
    """One document per text, in order. Don't match on `doc.text`: an expanded contraction rewrites it."""
    nlp = load(parser, device)
    if isinstance(parser, str):
        return nlp.pipe(texts, batch_size=batch_size(texts, BATCH))
    return _in_bulk(nlp, texts, keep_slips)


def _in_bulk(nlp: "Language", texts: Sequence[str], keep_slips: bool) -> Iterator["Doc"]:
    """The adapter calls Stanza once per text. Analyse a batch first, and let the adapter look each text up."""
    adapter: Any = nlp.tokenizer
    pipeline = adapter.snlp
    for start in range(0, len(texts), BATCH):
        batch = texts[start : start + BATCH]
        analyses = dict(zip(batch, pipeline.bulk_process(batch), strict=True))
        adapter.snlp = analyses.__getitem__
        with warnings.catch_warnings():
            # A contraction drops its text's entities. That is how the paper ran, and each warning quotes the text.
            warnings.filterwarnings("ignore", "Due to multiword token expansion|Can't set named entities")
            docs = [nlp(text) for text in batch]
        for text, doc in zip(batch, docs, strict=True):
            doc.user_data[ENTITIES_FOUND] = len(analyses[text].entities)
            if not keep_slips:
                doc.set_ents(list(_entities(doc, analyses[text])))
            yield doc


def _entities(doc: "Doc", analysis: Any) -> Iterator["Span"]:
    """Found by their words. The adapter goes by characters, which an expanded contraction shifts."""
    from spacy.tokens import Span

    tokens = (token.i for token in doc if token.tag_ != "_SP")
    place = dict(zip(map(id, analysis.iter_words()), tokens, strict=True))
    for entity in analysis.entities:
        yield Span(doc, place[id(entity.words[0])], place[id(entity.words[-1])] + 1, entity.type)
