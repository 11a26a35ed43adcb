"""The simplification study's correlations, on any pairs of English texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

import numpy as np
import pandas as pd
from scipy.stats import false_discovery_control

from replication.engine.errors import UsageError, unknown
from replication.resources.workspace import Workspace
from replication.studies.simplification.correlations.correlation import modes, strongest
from replication.studies.simplification.correlations.resampling import intervals
from replication.studies.simplification.data.corpora import SIDES, distinct_texts, name_of
from replication.studies.simplification.own_data import inference
from replication.studies.simplification.own_data.inference import Method
from replication.studies.simplification.own_data.measuring import Measurer, english_texts, plain_names
from replication.tables import cells
from replication.tables.columns import BadTable, check_roles_differ, check_size, column
from replication.tables.omissions import Omissions

MOST_PAIRS = 50_000
FEWEST_PAIRS = 3
SIGNIFICANCE = 0.05
PANEL = ["target", "mode"]
COLUMNS = ["measure", "mode", "target", "r", "p", "n", "corrected_p", "low", "high", "tool", "plain_p"]


@dataclass(frozen=True)
class Correlations:
    coefficients: pd.DataFrame  # a row for each measure, mode and target
    top_ten: pd.DataFrame  # for each mode and target, the strongest of those that are significant after correction
    values: dict[str, pd.DataFrame]  # by mode, each pair's measures
    targets: pd.DataFrame  # each pair's targets, with BLEU and SARI if there were references
    delta: str  # what is subtracted from what
    left_out: pd.DataFrame
    method: Method

    @property
    def why_none(self) -> str:
        """For a panel that lists nothing."""
        if self.coefficients["p"].isna().all():
            return f"No measure is tested, since that takes {inference.FEWEST_ORIGINALS} different originals."
        return "No measure is significant after correction."


@dataclass(frozen=True)
class RatedPairs:
    texts: pd.DataFrame
    scores: pd.DataFrame
    rows: pd.Index  # of the user's table
    left_out: pd.DataFrame

    @property
    def distinct(self) -> list[str]:
        return list(distinct_texts(self.texts).values())


def correlate(
    table: pd.DataFrame,
    original: str,
    simplified: str,
    targets: Sequence[str] = (),
    *,
    references: Sequence[str] = (),
    method: Method = "pearson",
    like_tools: bool = False,
    settings: Sequence[str] = (),
    workspace: Workspace | None = None,
) -> Correlations:
    """Each measure's correlation with each target, on the simplification (`simp`) and on the change (`delta`)."""
    if method not in get_args(Method):
        raise unknown("method", method, get_args(Method))
    targets, references = ([names] if isinstance(names, str) else names for names in (targets, references))
    pairs = rated_pairs(table, original, simplified, targets, references, like_tools)
    return correlate_pairs(pairs, Measurer(settings, workspace or Workspace(), like_tools), method)


def rated_pairs(
    table: pd.DataFrame,
    original: str,
    simplified: str,
    targets: Sequence[str],
    references: Sequence[str],
    like_tools: bool,
) -> RatedPairs:
    if not (targets or references):
        raise UsageError("there is nothing to correlate with; give --target or --reference")
    check_size(table, MOST_PAIRS)
    check_roles_differ(table, [original, simplified, *targets, *references])
    omissions = Omissions(table)
    sides = dict(zip(SIDES, (original, simplified), strict=True))
    texts = pd.DataFrame({side: english_texts(table, name, like_tools, omissions) for side, name in sides.items()})
    is_pair = (texts != "").all(axis=1)
    scores = pd.DataFrame({name: cells.numbers(column(table, name)) for name in targets}, index=texts.index)
    for name in targets:
        omissions.note(f"no number in {name!r}, from that target only", is_pair & scores[name].isna())
    if references:
        overlap = _overlap(texts[is_pair], table, references, like_tools).reindex(texts.index)
        omissions.note("no reference, from BLEU and SARI only", is_pair & overlap.isna().all(axis=1))
        scores = scores.join(overlap.rename(columns={name: f"{name} (computed)" for name in targets}))
    _check_varies(scores[is_pair])
    return RatedPairs(texts[is_pair], scores[is_pair], table.index[is_pair.to_numpy()], omissions.table())


def correlate_pairs(pairs: RatedPairs, measurer: Measurer, method: Method) -> Correlations:
    keys = "simplification.delta", "simplification.bootstrap", "seed"
    delta, draws, seed = (measurer.settings[key].value for key in keys)
    names, scores, rows = pairs.texts.map(name_of), pairs.scores, pairs.rows
    measures = pd.concat(values for _, values in measurer.measured(pairs.distinct))
    tools = {plain: name.partition(":")[0] for plain, name in zip(plain_names(measures), measures.columns, strict=True)}
    by_mode = modes(names, measures.set_axis(list(tools), axis=1), delta)
    panels = []
    for target in scores.columns:
        for mode, values in by_mode.items():
            panel = corrected_panel(values, scores[target], names["original"], method)
            if method == "pearson":  # as in the replication
                drawn = intervals(values, scores[[target]], names["original"], draws, seed).set_index("measure")
                panel[["low", "high"]] = drawn[["low", "high"]].where(panel["low"].notna(), np.nan)
            panels.append(
                panel.reset_index(names="measure").assign(mode=mode, target=target, tool=list(tools.values()))
            )
    coefficients = pd.concat(panels, ignore_index=True)[COLUMNS]
    own = {mode: each.set_axis(rows) for mode, each in by_mode.items()}
    return Correlations(coefficients, _top_ten(coefficients), own, scores.set_axis(rows), delta, pairs.left_out, method)


def corrected_panel(values: pd.DataFrame, target: pd.Series, originals: pd.Series, method: Method) -> pd.DataFrame:
    """With Benjamini and Hochberg's correction, over the measures that are tested."""
    panel = inference.coefficients(values, target, originals, method)
    tested = panel["p"].dropna()
    return panel.assign(corrected_p=pd.Series(false_discovery_control(tested), tested.index, dtype=float))


def _overlap(texts: pd.DataFrame, table: pd.DataFrame, references: Sequence[str], like_tools: bool) -> pd.DataFrame:
    """Of the pairs that have a reference. `texts` is indexed by position in the table."""
    from replication.studies.simplification.metrics.overlap import bleu_and_sari

    columns = [cells.text_lists(column(table, name)) for name in references]
    rows = {
        at: (original, simplified, wanted)
        for at, original, simplified in texts.itertuples()
        if (wanted := [text for each in columns for text in each[at]])
    }
    return bleu_and_sari(rows.values(), like_tools).set_axis(list(rows)).rename(columns=str.upper).astype(float)


def _check_varies(scores: pd.DataFrame) -> None:
    for name, values in scores.items():
        if values.count() < FEWEST_PAIRS:
            raise BadTable(
                f"{values.count()} rows have two English texts and {name!r}; a correlation needs {FEWEST_PAIRS}"
            )
        if values.nunique() == 1:
            raise BadTable(f"{name!r} is {values.max():g} in every row, so nothing can correlate with it")


def _top_ten(coefficients: pd.DataFrame) -> pd.DataFrame:
    panels = coefficients.assign(p=coefficients["corrected_p"]).groupby(PANEL, sort=False)
    chosen = [row for _, panel in panels for row in strongest(panel, SIGNIFICANCE).index]
    return coefficients.loc[chosen].reset_index(drop=True)
