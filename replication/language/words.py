"""From a parser's tokens to words as a reader counts them."""

from collections.abc import Sequence

JOINERS = ("-", "'")


def is_word(form: str) -> bool:
    return any(map(str.isalnum, form))


def written_words(forms: Sequence[str], spaces_after: Sequence[bool]) -> list[slice]:
    """The tokens of each word. "Don't" and "mother-in-law" are one word each, and a dash or an emoji is none."""
    words: list[slice] = []
    for at, form in enumerate(forms):
        if not is_word(form):
            continue
        if words and not any(spaces_after[words[-1].stop - 1 : at]) and _joins(forms[words[-1].stop - 1 : at + 1]):
            words[-1] = slice(words[-1].start, at + 1)
        else:
            words.append(slice(at, at + 1))
    return words


def _joins(touching: Sequence[str]) -> bool:
    """From one word's last token to the next word-like one. Chinese words touch too, and stay apart."""
    before, *between, after = touching
    if between:
        return len(between) == 1 and between[0] in JOINERS
    return (before + after).isascii() or before.endswith(JOINERS) or after.startswith(JOINERS)
