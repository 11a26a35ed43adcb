from replication import for_each

from .paper import ENCODERS, LANGUAGE_NAMES, LANGUAGES

each_language = for_each(language=LANGUAGES)
each_encoder = for_each(language=LANGUAGES, encoder=ENCODERS)


def encoder_in_words(row):
    kind = "stand-in" if row.departs("readability.encoders.models") else row.scope["encoder"]
    return f"the {kind} encoder in {LANGUAGE_NAMES[row.scope['language']]}"
