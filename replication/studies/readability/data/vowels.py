"""Arabic vowel marks, which a third of ReadMe++'s Arabic sentences have, and DARES has none of."""

import re
from collections.abc import Iterable
from typing import Literal

VowelMarks = Literal["keep", "strip"]

# The short vowels, nunation, shadda, sukun and the superscript alef.
MARKS = re.compile("[\u064b-\u0652\u0670]")


def without_vowel_marks(text: str) -> str:
    return MARKS.sub("", text)


def as_read(texts: Iterable[str], vowel_marks: VowelMarks) -> list[str]:
    return list(texts if vowel_marks == "keep" else map(without_vowel_marks, texts))
