"""Plausible wrong implementations. Each is a name, a function of the study, and a piece of its source to replace."""

from replication import Deviation


def wrong(name, target, old, new):
    return Deviation(name, f"replication.studies.simplification.{target}", old, new)


DEVIATIONS = {
    "measures.diversity": [
        wrong("nouns and verbs share types", "measures.diversity:word_classes", "{form}/{kind}", "{form}"),
        wrong("MTLD without a shortest factor", "measures.diversity:_factor_length", "MTLD_SHORTEST_FACTOR", "1"),
    ],
    "measures.sophistication": [
        wrong("natural logarithms", "measures.sophistication:Family.transforms", "log10", "log"),
        wrong("MRC's zeros taken as ratings", "measures.sophistication:mrc_families", " if value", ""),
    ],
    "measures.syntax": [
        wrong(
            "auxiliaries counted as dependents", "measures.syntax:Syntax._clausal", "relation not in AUXILIARIES", "1"
        ),
        wrong("conjuncts share nothing", "measures.dependencies:_spread", 'startswith("conj_")', 'startswith("none")'),
    ],
    "measures.cohesion": [
        wrong(
            "overlap over the later segment's types",
            "measures.cohesion:Cohesion._overlap",
            "map(len, firsts)",
            "map(len, segments[reach:])",
        ),
    ],
    "measures.formulas": [
        wrong(
            "columns in alphabetical order", "measures.formulas:measure", "columns=FORMULAS", "columns=sorted(FORMULAS)"
        ),
    ],
    "metrics.bleu": [
        wrong("today's smoothing floor", "metrics.bleu:sentence_bleu", "smooth_value=0", "smooth_value=0.1"),
        wrong("first reference only", "metrics.bleu:sentence_bleu", "in references]", "in references[:1]]"),
    ],
    "metrics.sari": [
        wrong("counts not scaled to the references", "metrics.sari:_over_lengths", " * len(references)", ""),
    ],
    "metrics.d-sari": [wrong("no penalty for sentence breaks", "metrics.sari:d_sari", " * split_otherwise", "")],
    "correlation.modes": [
        wrong("simp taken on the original", "correlations.correlation:modes", '"simp": simplified', '"simp": original'),
    ],
    "correlation.pearson": [
        wrong("rows joined by position", "correlations.correlation:correlate", "targets.loc[values.index]", "targets"),
        wrong(
            "Spearman for Pearson", "correlations.correlation:correlate", "values.to_numpy", "values.rank().to_numpy"
        ),
    ],
    "correlation.best-of-many": [
        wrong(
            "each measure's own interval", "correlations.resampling:simultaneous_intervals", ".max(axis=1)", ".stack()"
        ),
        wrong("rows drawn one by one", "correlations.resampling:bootstrap_weights", "(originals)", "(originals.index)"),
    ],
    "figure1.means": [wrong("signs kept", "correlations.matrices:mean_sizes", "abs(np.corrcoef", "(np.corrcoef")],
    "correlation.ranking": [wrong("sorted by signed value", "correlations.correlation:strongest", "key=abs, ", "")],
}
