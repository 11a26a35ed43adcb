"""Which line breaks of a text end a paragraph, and which only wrap it."""

import re
from itertools import pairwise

EMPTY_LINE = re.compile(r"\n\s*\n")
LIST_MARKER = re.compile(r"^(?:[-*•◦▪‣·]|\d{1,2}[.)])\s+")
SENTENCE_END = re.compile(r"""(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.!?…:。।؟]["')\]]*$""")
# A wrapped line is at least this long, and with the next word nearly as long as the longest.
NARROWEST_WRAP = 30
NEARLY = 0.85


def paragraphs(text: str) -> list[str]:
    """An empty line ends one. So does a single break, unless it is in mid-sentence or the text is wrapped there."""
    blocks = [
        lines
        for block in EMPTY_LINE.split("\n".join(text.splitlines()))
        if (lines := [" ".join(line.split()) for line in block.split("\n") if line.strip()])
    ]
    breaks = [pair for lines in blocks for pair in pairwise(lines)]
    width = max([NARROWEST_WRAP / NEARLY, *(len(line) for lines in blocks for line in lines)])

    def is_full(line: str, following: str) -> bool:
        return len(line) + 1 + len(following.partition(" ")[0]) >= NEARLY * width

    def is_mid_sentence(line: str, following: str) -> bool:
        goes_on = following[0].islower() or line.endswith((",", ";")) or is_full(line, following)
        return goes_on and not SENTENCE_END.search(line)

    is_wrapped = any(is_mid_sentence(*pair) for pair in breaks)
    uses_empty_lines = sum(bool(SENTENCE_END.search(lines[-1])) for lines in blocks) > 1

    def carries_on(line: str, following: str) -> bool:
        if LIST_MARKER.match(following):
            return False
        if SENTENCE_END.search(line):
            return uses_empty_lines or (is_wrapped and is_full(line, following))
        return is_mid_sentence(line, following)

    found = []
    for lines in blocks:
        found.append(lines[0])
        for line, following in pairwise(lines):
            if not carries_on(line, following):
                found.append(following)
            else:
                found[-1] += following if re.search(r"\w-$", line) else f" {following}"
    return found
