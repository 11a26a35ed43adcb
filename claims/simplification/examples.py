"""Parses written out by hand, so that a worked example tests a definition and not a parser."""

from hypothesis import strategies as st

from replication.engine.paths import bundled
from replication.studies.simplification.measures.parsing import Word

SMALL = {path.name: path for path in (bundled("fixtures") / "small").iterdir()}

word_lists = st.lists(st.sampled_from("abcdefgh"), min_size=1, max_size=80)


def sentence(written):
    """Each word is form[=lemma]/tag[/relation/head], with heads counted from 0."""
    words = []
    for at, word in enumerate(written.split()):
        spelling, tag, *attachment = word.split("/")
        form, _, lemma = spelling.partition("=")
        relation, head = attachment or ("dep", at)
        words.append(Word(form, lemma or form, tag, lemma == "be" or tag == "MD", relation, int(head), True))
    return words


def paragraph(*sentences):
    return [sentence(written) for written in sentences]


def picked(values, expected):
    return {name: values[name] for name in expected}
