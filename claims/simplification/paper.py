import re

from ..papers import printed

PAPER = printed("simplification")

# The step that computes each tool's measures.
FAMILIES = {"TAALED": "diversity", "textstat": "formulas"}


def tool_of(variable):
    return next(tool for tool, pattern in PAPER["tools"].items() if re.fullmatch(pattern, variable))


def measure_of(variable):
    return PAPER["aliases"].get(variable, variable)
