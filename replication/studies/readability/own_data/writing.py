"""The files that `probe` writes."""

from pathlib import Path

from replication.studies.readability.linguistic.glossary import in_words, is_feature
from replication.studies.readability.names import CLASSIFIERS
from replication.studies.readability.own_data.probing import Probe
from replication.tables.writing import LEFT_OUT_COLUMNS, write_columns, write_csv, write_page

FEATURE = "LFTK's name. The rows of this table without a file say what each one counts."
COLUMNS = {
    "features.csv": {
        "feature": FEATURE,
        "cluster": "Features that correlate strongly have the same number",
        "level_correlation": "Spearman's rho with the level, on the training sentences",
        "selected": "Whether it stands for its cluster",
    },
    "ranking.csv": {
        "feature": FEATURE,
        "borda_score": "The sum of its three ranks. The lowest is the most important.",
        "concept": "top or bottom, if it was tested as a concept",
        **{f"{name}_rank": f"Its rank by importance in the {model}" for name, model in CLASSIFIERS.items()},
        **{f"{name}_shap": f"Its mean absolute SHAP value in the {model}" for name, model in CLASSIFIERS.items()},
        "mostly_ties": "Whether it was skipped as a concept, because too few sentences have a high value",
    },
    "scores.csv": {
        "model": "One of the three classifiers on features, or the encoder",
        "qwk": "Quadratic weighted kappa on the test split: 0 is chance and 1 is perfect",
        "accuracy": "The share of test sentences with exactly the right level",
        "macro_f1": "The mean of the levels' F1",
    },
    "tcav.csv": {
        "concept": "A feature or a column of yours. Its set is the training sentences with the highest values.",
        "end": "top or bottom of the ranking, or yours",
        "level": "The level whose test sentences are scored",
        "layer": "The encoder's layer, from 1",
        "score": "The share of those sentences that the concept pushes towards their level. 0.5 is no influence.",
        "confirmed": "Whether both tests find it, in the same direction, in an encoder that is above chance",
        "calibrated_p": "Against sets of random sentences, corrected for all levels and layers of this concept",
        "significant": "Whether the paper's t-test finds it. That test also passes sets of random sentences.",
        "p": "The t-test's",
        "threshold": "The t-test's level, after Bonferroni's correction",
        "outcome": "confirmed, not confirmed, or not testable if the test had no power on this encoder",
    },
    "predictions.csv": {
        "row": "The row of your table",
        "text": "The sentence, as it was read",
        "split": "train, validation or test",
        "level": "Yours",
        "predicted": "The encoder's level. Empty for a training sentence.",
    },
    "left-out.csv": LEFT_OUT_COLUMNS,
}
FILES = (*COLUMNS, "columns.csv", "index.html", "model")


def write(result: Probe, source: str, folder: Path) -> None:
    tables = result.features, result.ranking, result.scores, result.tcav, result.predictions, result.left_out
    for name, table in zip(COLUMNS, tables, strict=True):
        write_csv(folder / name, [table])
    write_columns(folder, COLUMNS | {"": {name: in_words(name) for name in result.features["feature"]}})
    result.save_model(folder / "model")
    concepts = result.tcav.groupby(["concept", "end"], sort=False)[["confirmed", "significant"]].sum().reset_index()
    concepts.insert(1, "in words", [in_words(name) if is_feature(name) else "" for name in concepts["concept"]])
    context = {"result": result, "source": source, "concepts": concepts}
    write_page(folder / "index.html", Path(__file__).with_name("probe.html.jinja"), result.left_out, context)
