"""The syllables of English words as they are read aloud, by the CMU Pronouncing Dictionary."""

import functools
import re
import unicodedata
from collections.abc import Iterable

PIECES = re.compile(r"[a-z]+(?:'[a-z]+)*|\d+(?:,\d{3})*(?:\.\d+)?(?:st|nd|rd|th|s)?")
VOWELS = re.compile(r"[aeiouy]+")
# An e that is not heard: in "stroke", "stroked" and "strokes", but not in "bubble", "wanted" or "boxes".
SILENT_ENDING = re.compile(r"(?<![aeiouy])(?<![^aeiouyl]l)(e|(?<![td])ed|(?<![sxzcg])(?<![cs]h)es)$")
UNDER_TWENTY = (2, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 3, 1, 2, 2, 2, 2, 3, 2, 2)  # zero, one, two, ...


class Syllables:
    def __init__(self, entries: Iterable[str]) -> None:
        """From the dictionary's lines, in which a vowel carries its stress."""
        self._pronounced: dict[str, list[int]] = {}
        for word, _variant, *phones in map(str.split, entries):
            self._pronounced.setdefault(word.lower(), []).append(sum(phone[-1].isdigit() for phone in phones))
        self.of = functools.cache(self._of)

    def _of(self, word: str) -> int:
        return self._listed(word.lower()) or max(1, sum(self.of_parts(word)))

    def _listed(self, word: str) -> int:
        """Of several pronunciations the nearest to the spelling, so "our" has one syllable and "family" three."""
        return min(self._pronounced.get(word, [0]), key=lambda count: abs(count - _by_spelling(word)))

    def of_parts(self, word: str) -> list[int]:
        """Hyphens and dots divide a word, as in "face-to-face" and "a.m."."""
        plain = unicodedata.normalize("NFKD", word.lower()).encode("ascii", "ignore").decode()
        return [
            self._listed(piece) or (_of_numeral(piece) if piece[0].isdigit() else self._of_unlisted(piece))
            for piece in PIECES.findall(plain)
        ]

    def _of_unlisted(self, word: str) -> int:
        stem, apostrophe, _ = word.rpartition("'")
        if apostrophe:
            return self.of(stem)
        if not VOWELS.search(word):  # read letter by letter, and only w has several
            return len(word) + 2 * word.count("w")
        return _by_spelling(word)


def _by_spelling(word: str) -> int:
    return max(1, len(VOWELS.findall(word)) - bool(SILENT_ENDING.search(word)))


def _of_numeral(numeral: str) -> int:
    whole, _, decimals = numeral.rstrip("stndrh").partition(".")
    if len(digits := whole.replace(",", "")) > 12:
        return _digit_by_digit(digits)
    number = int(digits)
    is_year = len(whole) == 4 and 1100 <= number < 2100 and number % 100 >= 10  # nineteen ninety
    syllables = _of_number(number // 100) + _of_number(number % 100) if is_year else _of_number(number)
    return syllables + (1 + _digit_by_digit(decimals) if decimals else 0)


def _digit_by_digit(digits: str) -> int:
    return sum(UNDER_TWENTY[int(digit)] for digit in digits)


def _of_number(number: int) -> int:
    if number < 20:
        return UNDER_TWENTY[number]
    unit = next(unit for unit in (10**9, 10**6, 1000, 100, 10) if number >= unit)
    count, rest = divmod(number, unit)
    # "Billion" to "hundred" have two syllables each, and "-ty" has one.
    return _of_number(count) + (1 if unit == 10 else 2) + (_of_number(rest) if rest else 0)
