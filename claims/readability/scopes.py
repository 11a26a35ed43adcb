from replication import for_each

from .paper import ENCODERS, LANGUAGES

each_language = for_each(language=LANGUAGES)
each_encoder = for_each(language=LANGUAGES, encoder=ENCODERS)
