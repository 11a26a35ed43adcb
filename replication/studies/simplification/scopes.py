"""The axes along which the study's steps repeat, and which of their values a profile leaves out."""

from replication.engine.errors import Unavailable
from replication.engine.steps import Axis, Context

# By dataset, the steps that have targets to correlate with.
SCORES = {"simplicity-da": ["pairs"], "d-wikipedia": ["pairs", "overlap", "bertscore", "lens"]}
EXTERNAL_TOOLS = ["taales", "taassc", "taaco"]

SENTENCES = {"dataset": ["simplicity-da"]}
DOCUMENTS = {"dataset": ["d-wikipedia"]}
PER_DATASET = {"dataset": list(SCORES)}
PER_SCORES: dict[str, Axis] = {**PER_DATASET, "scores": lambda context: SCORES[context.scope["dataset"]]}


def scores_of(target: str) -> str:
    """The step that has it."""
    return {"D-SARI": "overlap", "BERTScore_F1": "bertscore", "LENS": "lens"}.get(target, "pairs")


def no_output(context: Context) -> Unavailable | None:
    """Of the scope's tool, or else of LENS."""
    tool = context.scope.get("tool", "lens")
    if (setting := context.setting(f"outputs.{tool}")).value:
        return None
    program = "`nox -s lens`" if tool == "lens" else tool.upper()
    remedy = f"run {program} on what `replication export` writes, then use --set {setting.name}=FILE"
    return Unavailable(f"No output of {tool.upper()} was given", remedy)
