"""The steps that `probe` takes in place of the replication's."""

from pathlib import Path

import numpy as np
import pandas as pd

from replication.engine.errors import UsageError
from replication.engine.steps import step
from replication.engine.tasks import Parts
from replication.studies.readability.concepts import steps as study
from replication.studies.readability.concepts.concept_sets import padding
from replication.studies.readability.linguistic.borda import concepts
from replication.studies.readability.neural.steps import model
from replication.studies.readability.scopes import PER_ENCODER, PER_LANGUAGE


@step()
def own_concepts() -> Parts:
    """`probe` gives this step's parts: a column for each of the user's concepts, over the training sentences."""
    return {"table": pd.DataFrame()}


@step()
def head() -> Parts:
    """`probe` gives this step's parts: the output of the model's own head for each level."""
    return {"outputs": []}


def fills_a_set(values: pd.Series, set_size: int) -> bool:
    """Whether at least half of its highest values are above the median. If not, its set is mostly random."""
    over_pool = values.to_numpy()
    return padding(over_pool, np.argsort(-over_pool)[:set_size]) <= set_size / 2


@step(per=PER_LANGUAGE, settings=[*study.DRAWING, "tcav.random_sets.{language}", "borda.concepts_per_end"])
def concept_sets(
    pool_features: Parts,
    borda: Parts,
    own_concepts: Parts,
    concepts_per_end: int,
    set_size: int,
    random_sets: int,
    exclude_concept: bool,
    seed: int,
) -> Parts:
    """A feature that too few sentences have gives its place to the next."""
    table, ranking, own = pool_features["table"], borda["ranking"], own_concepts["table"]
    usable = pd.Series({feature: fills_a_set(table[feature], set_size) for feature in ranking.index})
    chosen = concepts(ranking[usable], concepts_per_end)
    if chosen.empty and own.empty:
        raise UsageError(f"no feature is high in {set_size // 2} sentences; lower readability.tcav.set_size with --set")
    # What lies between the two ends would not have been taken anyway.
    nearer_the_end = np.minimum(usable.cumsum(), usable.sum() - usable.cumsum())
    skipped = ranking.index[~usable & (nearer_the_end < concepts_per_end)].tolist()
    chosen = pd.concat([chosen, pd.DataFrame({"concept": own.columns, "end": "yours"})], ignore_index=True)
    values = {"table": table.join(own)}
    sets = study.concept_sets(values, {"concepts": chosen}, set_size, random_sets, exclude_concept, seed)
    return {**sets, "skipped": skipped}


@step(per=PER_ENCODER, resources={"model": model})
def encoder(head: Parts, model: Path) -> Parts:
    """For --no-training."""
    from replication.studies.readability.own_data.heads import as_it_is

    return as_it_is(model, head["outputs"])
