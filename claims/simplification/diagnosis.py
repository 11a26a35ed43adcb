"""Each D-Wikipedia panel's pairing, searched once for all the rows that need it."""

import numpy as np
import pandas as pd

from .cells import locate_among_all, part, scores_of, stand_ins
from .pairings import Sides, diagnose
from .paper import panels_of

_diagnoses = {}


def diagnosis_of(simplification, panel):
    """With the source of each cell that can be computed.

    A panel with too few cells for a search of its own is tried under the pairing of the other panels of its table
    and mode, if they agree. Only panels of one step's targets are compared, so that this does not vary by profile.
    """
    found, sources = search(simplification, panel)
    if not found.is_significant:
        alike = [p for p in panels_of(panel.table) if (p.mode, scores_of(p)) == (panel.mode, scores_of(panel))]
        others = [search(simplification, other)[0] for other in alike]
        if len(agreed := {other.best for other in others if other.is_significant}) == 1:
            return search(simplification, panel, agreed.pop())
    return found, sources


def sides_of(table, names, mode):
    original, simplified = (table.loc[names[side]].to_numpy() for side in ("original", "simplified"))
    return Sides(mode, original, simplified, np.flatnonzero(~names["original"].duplicated()))


def search(simplification, panel, predicted=None):
    pairs, measures, scores = (simplification[step] for step in ("pairs", "measures", scores_of(panel)))
    key = panel.name, predicted, pairs.checksum, measures.checksum, scores.checksum
    if key not in _diagnoses:
        sources, names = part(measures, "sources"), part(pairs, "names")
        ours = {variable: name for variable in panel.cells if (name := locate_among_all(variable, sources))}
        # The search starts from the cells that are surest to be the tool's own values.
        order = sorted(ours, key=lambda variable: len(stand_ins(panel, sources[ours[variable]])))
        table = part(measures, "table")[[ours[variable] for variable in order]]
        target = part(scores, "targets")[panel.target].to_numpy()
        found = diagnose(sides_of(table, names, panel.mode), target, pd.Series(panel.cells)[order], predicted)
        _diagnoses[key] = found, {variable: sources[name] for variable, name in ours.items()}
    return _diagnoses[key]
