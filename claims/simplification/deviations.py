"""Plausible wrong implementations. Each is a name, a function of the study, and a piece of its source to replace."""

from replication import Deviation


def wrong(name, target, old, new):
    return Deviation(name, f"replication.studies.simplification.{target}", old, new)


DEVIATIONS = {
    "measures.diversity": [
        wrong(
            "MTLD forwards only",
            "measures.diversity:Indices.measure",
            "self.mtld, (text, text[::-1])",
            "self.mtld, [text]",
        ),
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
    "reading.protocol": [
        Deviation(
            "a profile's value is lost",
            "replication.engine.profiles:load_profile",
            "values = dict(as_named)",
            "values = as_named | {'simplification.delta': 'simplified-original'}",
        ),
    ],
    "reading.pairs": [
        wrong(
            "the sides swapped",
            "data.corpora:read_simplicity_da",
            'original=rows["orig_sent"], simplified=rows["simp_sent"]',
            'original=rows["simp_sent"], simplified=rows["orig_sent"]',
        ),
    ],
    "reading.raters": [
        wrong("equal ratings merged", "data.steps:raters", '"simplicity"]]', '"simplicity"]].drop_duplicates()')
    ],
    "reading.tool-output": [
        wrong("rows taken by position", "data.exchange:read_scores", ".loc[list(names)]", "[: len(names)]")
    ],
    "reading.word-lists": [wrong("frequency for range", "measures.steps:norms", "field=2", "field=1")],
    "reading.elp": [
        wrong("homophones as neighbours", "measures.elp:neighbourhoods", " if sounds[other] != own", ""),
        wrong("a diphthong as two phonemes", "measures.elp:neighbourhoods", "PHONEME.findall(written)", "written"),
    ],
    "reading.bnc": [wrong("per million", "measures.steps:bnc", "/ 1000", "/ 1e6")],
    "measures.parses": [
        wrong(
            "each word its own head",
            "measures.parsing:parse",
            "token.head.i - sentence.start",
            "token.i - sentence.start",
        )
    ],
    "measures.table": [
        wrong("texts in another order", "measures.steps:_table", 'list(pairs["distinct"])', 'sorted(pairs["distinct"])')
    ],
    "measures.wordnet": [wrong("the root always at 1", "measures.steps:wordnet", "paths), root_depth)", "paths), 1)")],
    "metrics.bertscore-step": [
        wrong("the original scored", "metrics.steps:reference_scores", 'texts["simplified"]', 'texts["original"]'),
        wrong("the mean over references", "metrics.steps:bertscore", ".max()", ".mean()"),
    ],
    "metrics.documents": [
        wrong("D-SARI's inputs swapped", "metrics.steps:document_overlap", "(original, output,", "(output, original,"),
    ],
    "correlation.cells": [
        wrong(
            "a bootstrap over outputs", "correlations.steps:correlations", 'names["original"]', 'names["simplified"]'
        ),
        wrong(
            "a 90% interval",
            "correlations.resampling:intervals",
            "(1 - LEVEL) / 2, (1 + LEVEL) / 2",
            "1 - LEVEL, LEVEL",
        ),
    ],
    "correlation.permutations": [wrong("the largest signed r", "correlations.resampling:chance_levels", "abs(r)", "r")],
    "correlation.metrics": [wrong("meaning left out", "correlations.steps:metrics_and_ratings", ', "meaning"', "")],
    "correlation.pairing-search": [
        wrong("chosen on all cells", "correlations.pairings:diagnose", "gaps[:, :finders]", "gaps"),
        wrong(
            "simplifications not shifted",
            "correlations.pairings:Sides.paired",
            "[rows + pairing.simplified]",
            "[rows]",
        ),
    ],
    "figure1.blocks": [
        wrong(
            "both figures of simp", "correlations.steps:matrices", "matrix(measures[mode])", 'matrix(measures["simp"])'
        )
    ],
    "correlation.ranking": [wrong("sorted by signed value", "correlations.correlation:strongest", "key=abs, ", "")],
}
