"""The groups in which measures are computed, each from its own resources, and what keeps one from being the tool's."""

from typing import NamedTuple

from replication.engine.tasks import StandIn


class Family(NamedTuple):
    tool: str
    stand_in: StandIn | None = None


# Not one of TAALES's registers, so these measures have a name of their own.
COCA_STAND_IN = "COCA_mag_news"

FORMULAS = (
    "flesch_reading_ease",
    "dale_chall_readability_score",
    "gunning_fog",
    "linsear_write_formula",
    "automated_readability_index",
    "smog_index",
    "flesch_kincaid_grade",
    "coleman_liau_index",
)

# In the order of Figure 1.
FAMILIES = {
    "norms": Family("TAALES"),
    "mrc": Family("TAALES"),
    "elp": Family("TAALES"),
    "bnc": Family("TAALES"),
    "coca": Family(
        "TAALES",
        StandIn("lists.coca", "TAACO's lemma counts for magazines and news in place of TAALES's list for the register"),
    ),
    "wordnet": Family(
        "TAALES",
        StandIn("lists.wordnet", "our reading of WordNet on spaCy's tags in place of TAALES's tables on CoreNLP's"),
    ),
    "cohesion": Family("TAACO"),
    "syntax": Family("TAASSC", StandIn("parser.taassc", "spaCy's parse, converted, in place of CoreNLP 3.5.1's")),
    "diversity": Family("TAALED"),
    "formulas": Family("textstat"),
}
