"""Our control of how much the parser matters: the feature half again, on another parser's analysis."""

from collections.abc import MutableMapping
from typing import Literal

import pandas as pd

from replication.engine.errors import Unavailable
from replication.engine.steps import Context, named_by, step
from replication.engine.tasks import Parts
from replication.resources.parsers import find_parser
from replication.studies.readability import costs
from replication.studies.readability.linguistic import steps
from replication.studies.readability.scopes import features_left_out

FRENCH = {"language": ["fr"]}


def unless_it_is_another(context: Context) -> Unavailable | None:
    if context["features.second_parser.{language}"] == context["features.parsers.{language}"]:
        return Unavailable("The run has only one French parser", "set readability.features.parsers.fr to stanza")
    return features_left_out(context)


@step(
    per=FRENCH,
    settings=steps.EXTRACTION,
    resources={"parser": named_by("features.second_parser.{language}", find_parser)},
    libraries=["thinc"],
    left_out=unless_it_is_another,
    gigabytes=2,
)
def second_features(
    corpus: Parts,
    parser: str,
    language: str,
    unrated_words: steps.Unrated,
    keep_slips: bool,
    saved: MutableMapping[str, Parts],
) -> Parts:
    return steps.features(corpus, parser, language, unrated_words, keep_slips, saved)


@step(per=FRENCH, settings=steps.CLUSTERING)
def second_selection(second_features: Parts, split: Parts, cut: float, tie: steps.Tie) -> Parts:
    return steps.selection(second_features, split, cut, tie)


@step(
    per=FRENCH,
    settings=["classifiers.folds", *steps.GRID, "shap.samples", "seed"],
    libraries=["scipy"],
    seconds=costs.grid_search,
)
def second_shap(
    second_features: Parts,
    split: Parts,
    second_selection: Parts,
    folds: int,
    linear_c: list[float],
    forest_trees: list[int],
    forest_depth: list[int],
    samples: int,
    seed: int,
) -> Parts:
    inputs = second_features, split, second_selection
    fitted = steps.classifiers(*inputs, folds, linear_c, forest_trees, forest_depth, seed)
    return {"importance": steps.shap(*inputs, fitted, samples, seed)["importance"], "scores": fitted["scores"]}


@step(per=FRENCH, settings=["borda.concepts_per_end", "borda.tie"])
def parser_agreement(
    selection: Parts,
    borda: Parts,
    second_selection: Parts,
    second_shap: Parts,
    concepts_per_end: int,
    tie: Literal["best-rank", "name"],
) -> Parts:
    """Two features of one cluster say the same, and a small change can make either its representative."""
    first, second = borda["concepts"], steps.borda(second_shap, concepts_per_end, tie)["concepts"]
    lists = {"selected features": (selection["selected"], second_selection["selected"])}
    for end in ("top", "bottom"):
        ours, theirs = (each.loc[each["end"] == end, "concept"].tolist() for each in (first, second))
        lists[f"{end} concepts"] = ours, theirs
    cluster = selection["clusters"].set_index("feature")["cluster"]
    rows = {
        name: {
            "first parser": len(ours),
            "second parser": len(theirs),
            "the same": len(set(ours) & set(theirs)),
            "of the same cluster": len(set(cluster[ours]) & set(cluster.reindex(theirs))),
        }
        for name, (ours, theirs) in lists.items()
    }
    return {"agreement": pd.DataFrame(rows).T, "concepts": second}
