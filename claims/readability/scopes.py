from replication import for_each
from replication.harness.wording import series

from .paper import ENCODERS, LANGUAGE_NAMES, LANGUAGES

each_language = for_each(language=LANGUAGES)
each_encoder = for_each(language=LANGUAGES, encoder=ENCODERS)


def as_assumed(row, section, texts):
    """The texts as the parser or the encoder is to get them."""
    if row.scope["language"] != "ar" or row.assumed(f"readability.{section}.vowel_marks") == "keep":
        return list(texts)
    marks = {*map(chr, range(0x64B, 0x653)), "\N{ARABIC LETTER SUPERSCRIPT ALEF}"}
    return ["".join(letter for letter in text if letter not in marks) for text in texts]


def encoder_in_words(row):
    kind = "stand-in" if row.departs("readability.encoders.models") else row.scope["encoder"]
    return f"the {kind} encoder in {LANGUAGE_NAMES[row.scope['language']]}"


def any_parser(reason):
    """For `unaffected_by`: another parser than Stanza, and other models than its published ones."""
    return dict.fromkeys(["readability.features.parsers", "stanza"], reason)


def languages_of(rows):
    return series(LANGUAGE_NAMES[row.scope["language"]] for row in rows)


def span(values, spec="d"):
    """Such as "1 to 6", or "6"."""
    return " to ".join(dict.fromkeys(format(end, spec) for end in (min(values), max(values))))
