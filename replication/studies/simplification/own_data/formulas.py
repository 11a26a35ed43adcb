"""The eight readability formulas, by their published definitions."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from replication.language.syllables import Syllables
from replication.language.words import is_word
from replication.studies.simplification.measures.parsing import Sentence, Word
from replication.studies.simplification.own_data.segmenting import words_of

REGULAR_ENDINGS = ("s", "ed", "ing", "er", "est")


@dataclass(frozen=True)
class Formulas:
    syllables: Syllables
    easy_words: Collection[str]  # Dale and Chall's

    def measure(self, sentences: Sequence[Sentence]) -> dict[str, float]:
        """Empty for a text without words."""
        words = [word for sentence in sentences for word in words_of(sentence)]
        if not words:
            return {}
        syllables = [self.syllables.of(form) for form, _ in words]
        strokes = "".join(token.form for sentence in sentences for token in sentence)
        count, length = len(words), len(words) / len(sentences)
        per_word, polysyllables = sum(syllables) / count, sum(each > 2 for each in syllables)
        unfamiliar = 100 * sum(not self._is_familiar(*word) for word in words) / count
        hard = 100 * sum(self._is_hard(*word) for word in words) / count
        points = (count + 2 * polysyllables) / len(sentences)
        return {
            "flesch_reading_ease": 206.835 - 1.015 * length - 84.6 * per_word,
            "dale_chall_readability_score": 0.1579 * unfamiliar + 0.0496 * length + (3.6365 if unfamiliar > 5 else 0),
            "gunning_fog": 0.4 * (length + hard),
            "linsear_write_formula": points / 2 if points > 20 else points / 2 - 1,
            "automated_readability_index": 4.71 * len(strokes) / count + 0.5 * length - 21.43,
            "smog_index": 1.043 * math.sqrt(30 * polysyllables / len(sentences)) + 3.1291,
            "flesch_kincaid_grade": 0.39 * length + 11.8 * per_word - 15.59,
            "coleman_liau_index": 5.88 * sum(map(str.isalnum, strokes)) / count - 29.6 / length - 15.8,
        }

    def _is_familiar(self, form: str, tokens: Sequence[Word]) -> bool:
        """By Dale and Chall's rules, a compound or a possessive is familiar if its parts are."""
        parts = (token for token in tokens if is_word(token.form) and token.tag != "POS")
        return form in self.easy_words or all(map(self._is_familiar_part, parts))

    def _is_familiar_part(self, token: Word) -> bool:
        if token.form in self.easy_words or _is_name_or_numeral(token):
            return True
        if token.tag.startswith("RB") and token.form.endswith("ly"):
            return any(stem in self.easy_words for stem in (token.form[:-2], token.form[:-3] + "y"))
        return token.lemma in self.easy_words and token.form.endswith(REGULAR_ENDINGS)

    def _is_hard(self, form: str, tokens: Sequence[Word]) -> bool:
        """Gunning leaves out names, compounds of short words, and verbs that -ed or -es makes three syllables."""
        if self.syllables.of(form) < 3 or _is_name_or_numeral(first := tokens[0]):
            return False
        if "-" in form:
            return max(self.syllables.of_parts(form), default=0) > 2
        is_inflected = first.tag.startswith("VB") and form.endswith(("ed", "es"))
        return not (is_inflected and self.syllables.of(first.lemma) < 3)


def _is_name_or_numeral(token: Word) -> bool:
    return token.tag.startswith("NNP") or token.form[0].isdigit()
