"""Where a printed cell is in what the study computes, and what stands in for the paper's own sources there."""

import functools
import re

import pytest

from replication import within
from replication.engine.errors import Unavailable
from replication.engine.store.artifact import Artifact
from replication.engine.tasks import StandIn
from replication.harness.records import Verdict
from replication.harness.tolerances import Correlation
from replication.studies.simplification import scopes
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.measures.names import MEASURES

from .paper import PANELS, PAPER, PRINTED_TABLES

# By how a variable that we don't compute begins, its tool and what we lack for it.
LACKING = {
    "COCA": ("TAALES", "TAALES's COCA lists"),
    "BNC": ("TAALES", "TAALES's lists of the BNC's n-grams and spoken words"),
    "McD": ("TAALES", "McDonald's co-occurrence norms"),
    "lsa": ("TAALES", "TAALES's LSA space"),
    "eat": ("TAALES", "the Edinburgh Associative Thesaurus"),
    "acad": ("TAASSC", "TAASSC's COCA constructions"),
}
# Each printed variable as our TOOL:measure, or None.
OURS = {name: PRINTED_TABLES.locate_among_all(name, MEASURES) for panel in PANELS.values() for name in panel.cells}
OUR_BERTSCORE = StandIn("metric.bertscore", "our call of bert-score, which no printed cell has confirmed")
# By setting, the variables whose printed values we chose it on. Other cells that come out under it were at risk.
FITTED = {
    "taaled.empty_root_ttr": "root_ttr_.w|rootTTRCW",
    "taaco.fewest_words": "(bigram_)?lemma_(ttr|mattr)",
    "taales.separators": "Word Count",
    "taales.root_depth": "(hyper|poly)_.*",
    "taales.skip_after_hit": "Brysbaert_CC_AW",
    "taales.og_n_h_slip": "OG_N_H.*",
    "taales.neighbours_among": "(Ortho|Phono|OG|Freq)_N.*",
}


def scores_of(panel):
    return scopes.scores_of(panel.target)


def family_of(variable):
    return MEASURES.get(OURS[variable])


def in_scope_of(panel, **further):
    return within(dataset=panel.dataset, scores=scores_of(panel), **further)


def for_each_panel(panels):
    cases = [pytest.param(panel, id=panel.name, marks=in_scope_of(panel)) for panel in panels]
    return pytest.mark.parametrize("panel", cases)


def cell_cases(panels):
    return [
        pytest.param(panel, variable, id=f"{panel.name} {variable}", marks=in_scope_of(panel))
        for panel in panels
        for variable in panel.cells
    ]


def lacking(variable):
    if not (known := LACKING.get(variable.rpartition(":")[2].partition("_")[0])):
        return Unavailable(f"We compute no measure named {variable}", "check its spelling, or give its tool's output")
    tool, what = known
    return Unavailable(
        f"We have no copy of {what}",
        f"run {tool} with that index on what `replication export` writes, "
        f"then use --set simplification.outputs.{tool.lower()}=FILE",
    )


def stand_ins(panel, source=None):
    """`source` is a family, or the step that read a tool's own output."""
    of_measure = FAMILIES[source].stand_in if source in FAMILIES else None
    return {of_measure, OUR_BERTSCORE if scores_of(panel) == "bertscore" else None} - {None}


def fitted_rule(variable):
    return next((setting for setting, pattern in FITTED.items() if re.fullmatch(pattern, variable)), None)


def compare_cell(row, panel, variable, r, significant, in_words=""):
    """A fitted rule earns no match, and neither it nor our order of subtraction may make a mismatch."""
    printed, tolerance = panel.cells[variable], Correlation(significant)
    if rule := fitted_rule(variable):
        row.not_at_risk = f"simplification.{rule} was fitted to such cells."
    if tolerance.judge(r, printed).verdict is Verdict.DIFFERS:
        if rule and r * printed > 0:  # no such rule turns a sign
            row.stand_ins.add(StandIn(f"rule.{rule}", "our fitted rule in place of the tool's own"))
        if panel.mode == "delta" and tolerance.judge(-r, printed).verdict is not Verdict.DIFFERS:
            row.stand_ins.add(StandIn("delta", "the paper names both orders of subtraction, and the other would match"))
    row.compare(r, printed, tolerance, in_words)


def doubts(measure, source):
    """Why our value may not be the tool's. TAACO's were checked against the tool, and textstat's are its own."""
    if source in FAMILIES and FAMILIES[source].stand_in:
        return {FAMILIES[source].stand_in}
    if source in ("diversity", "norms", "mrc", "elp", "bnc") and measure not in OURS.values():
        return {StandIn("unconfirmed", f"our {measure}, which no printed cell confirms")}
    return set()


def beyond_doubt(coefficients, sources):
    return coefficients[[not doubts(measure, sources[measure]) for measure in coefficients.index]]


def fewer_measures(count):
    """For a statement about all of the paper's measures."""
    total = PAPER["measures"]["total"] + PAPER["measures"]["formulas"]
    return {StandIn("measures", f"{count} measures in place of {total:,}")} if count < total else set()


def coefficients_of(artifact, panel):
    return _by_panel(artifact.folder, artifact.checksum)[panel.mode, panel.target]


@functools.lru_cache(64)
def _by_panel(folder, _checksum):
    """Hundreds of cells read the same few tables."""
    return dict(list(Artifact(folder)["coefficients"].set_index("measure").groupby(["mode", "target"])))
