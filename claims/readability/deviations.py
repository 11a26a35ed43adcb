"""Plausible wrong implementations. Each is a name, a function of the study, and a piece of its source to replace."""

from replication.harness.deviations import Deviation


def wrong(name, target, old, new):
    return Deviation(name, f"replication.readability.{target}", old, new)


DEVIATIONS = {
    "split.ratio": [
        wrong(
            "validation share taken of the rest", "splitting:split", "validation * len(rows)", "validation * len(rest)"
        ),
    ],
    "split.stratified": [wrong("test split not stratified", "splitting:split", "stratify=levels,", "")],
    "split.disjoint": [
        wrong("validation rows left in training", "splitting:split", "np.sort(train_rows)", "np.sort(rest)"),
    ],
    "pool.sources": [
        wrong("added corpus not deduplicated", "pool:concept_pool", "dict.fromkeys(added)", "added"),
        wrong("pool built on the test split", "builders:pool", 'split["train"]', 'split["test"]'),
    ],
    "pool.isolation": [
        wrong(
            "classifiers read the pool's features",
            "study:wire_features",
            'selected = ("features",',
            'selected = ("features=pool-features",',
        ),
    ],
    "features.lftk": [
        wrong("age of acquisition by word form", "features:extract", "token.lemma_", "token.text"),
    ],
    "features.no-formulas": [
        wrong("reading times kept", "features:families", "not in FORMULA_FAMILIES", '!= "readformula"'),
    ],
    "selection.train-only": [
        wrong(
            "selection on all rows",
            "builders:selection",
            '_rows(features, split, "train")',
            '_rows(features, {"all": pd.concat(split.values())}, "all")',
        ),
    ],
    "selection.zero-variance": [
        wrong(
            "a threshold on the variance", "selection:drop_constant", "table.max() > table.min()", "table.var() > 1e-3"
        ),
    ],
    "selection.distance": [
        wrong("Pearson for Spearman", "selection:correlations", "stats.rankdata(columns, axis=0)", "columns"),
        wrong("signed correlation", "selection:to_distance", "np.abs(rho)", "rho"),
    ],
    "selection.linkage": [
        wrong("average linkage", "selection:link", '"complete"', '"average"'),
        wrong("cut at the correlation, not the distance", "selection:cut_tree", "merges, cut,", "merges, 1 - cut,"),
    ],
    "selection.representative": [
        wrong("largest signed correlation", "selection:representatives", ".abs()", ""),
    ],
    "classifiers.families": [wrong("two logistic regressions", "classifiers:make", "LinearSVC", "LogisticRegression")],
    "classifiers.scaling": [
        wrong(
            "scaler fitted on the test split",
            "classifiers:inspect",
            "outputs = pipeline.decision_function(test.to_numpy())",
            "outputs = model.decision_function(StandardScaler().fit_transform(test.to_numpy()))",
        ),
        wrong(
            "forest on standardised features",
            "classifiers:make",
            '[("model", Random',
            '[("scale", StandardScaler()), ("model", Random',
        ),
    ],
    "classifiers.class-weights": [wrong("no class weights", "classifiers:make", '"balanced"', "None")],
    "classifiers.tuning": [
        wrong("scored by accuracy", "classifiers:tune", "make_scorer(quadratic_kappa)", '"accuracy"'),
        wrong("scikit-learn's default of five folds", "builders:classifiers", "candidates, folds,", "candidates, 5,"),
    ],
    "classifiers.qwk": [
        wrong("linear weights", "scoring:quadratic_kappa", '"quadratic"', '"linear"'),
        wrong("absent levels closed up", "scoring:quadratic_kappa", "labels=levels,", ""),
    ],
    "classifiers.refit": [
        wrong("first candidate for the best", "classifiers:tune", "search.best_index_", "0"),
        wrong(
            "refitted on nine folds",
            "classifiers:fit",
            "table.to_numpy(), levels",
            "table.to_numpy()[np.arange(len(table)) % 10 > 0], levels[np.arange(len(table)) % 10 > 0]",
        ),
    ],
    "encoders.models": [
        wrong(
            "pretrained weights not loaded",
            "encoders:load_pretrained",
            "model.base_model.load_state_dict(pretrained.base_model.state_dict())",
            "pass",
        ),
        wrong(
            "only the head is trained", "finetuning:fine_tune", "model.parameters()", "model.classifier.parameters()"
        ),
    ],
    "encoders.head": [
        wrong(
            "the checkpoint's own head kept",
            "encoders:load_pretrained",
            "_from_config(pretrained.config)",
            "pretrained",
        ),
    ],
    "encoders.training": [
        wrong("AdamW for Adam", "finetuning:fine_tune", "optim.Adam", "optim.AdamW"),
        wrong(
            "batches by length",
            "finetuning:fine_tune",
            "random.permutation(len(train[0]))",
            "np.argsort(list(map(len, train[0])))",
        ),
        wrong("packed sentences attend to each other", "packing:logits", "MASKED", "0.0"),
        wrong(
            "positions run on through a row",
            "packing:pack",
            "np.arange(len(sentence))",
            "np.arange(len(sentence)) + start % width",
        ),
    ],
    "encoders.rate-search": [
        wrong("the worst rate chosen", "builders:rate_search", "idxmax", "idxmin"),
    ],
    "encoders.checkpoint": [
        wrong(
            "last checkpoint for the best",
            "finetuning:fine_tune",
            'qwk > earlier["validation_qwk"]',
            "True",
        ),
        wrong("checkpoint aliased, not copied", "encoders:weights_of", "copy=True", "copy=False"),
    ],
    "shap.linear": [
        wrong("interventional perturbation", "attribution:explain_linear", "maskers.Impute", "maskers.Independent"),
    ],
    "shap.tree": [
        wrong(
            "background data passed",
            "attribution:explain_forest",
            "TreeExplainer(forest)",
            "TreeExplainer(forest, examples[:20])",
        ),
    ],
    "shap.local-accuracy": [
        wrong(
            "raw features for a scaled model",
            "attribution:explain",
            "pipeline[:-1].transform(table.to_numpy())",
            "table.to_numpy()",
        ),
    ],
    "shap.consistency": [
        wrong(
            "Saabas's path attribution",
            "attribution:explain_forest",
            "ROWS_AT_A_TIME]) for",
            "ROWS_AT_A_TIME], approximate=True) for",
        ),
    ],
    "shap.importance": [
        wrong(
            "absolute value after the mean",
            "attribution:importance",
            "np.abs(values).mean(axis=(0, 2))",
            "np.abs(values.mean(axis=0)).mean(axis=1)",
        ),
    ],
    "borda.ranks": [
        wrong(
            "ranks across classifiers",
            "borda:rank",
            "importance.rank(ascending=False)",
            "importance.stack().rank(ascending=False).unstack()",
        ),
        wrong("Borda reversed", "borda:rank", "ascending=False", "ascending=True"),
    ],
    "borda.score": [wrong("median rank for the sum", "borda:rank", "ranks.sum(axis=1)", "3 * ranks.median(axis=1)")],
    "borda.concepts": [wrong("the top twenty", "borda:concepts", "[-per_end:]", "[:per_end]")],
    "tcav.concept-set": [
        wrong("lowest values", "concept_sets:concept_set", "-values[shuffled]", "values[shuffled]"),
        wrong(
            "ties by file order",
            "concept_sets:concept_set",
            "random.permutation(len(values))",
            "np.arange(len(values))",
        ),
    ],
    "tcav.random-sets": [
        wrong("drawn with replacement", "concept_sets:draw", "replace=False", "replace=True"),
        wrong(
            "drawn from the start of the pool",
            "concept_sets:draw",
            "choice(candidates,",
            "choice(candidates[: 2 * len(members)],",
        ),
    ],
    "tcav.repeats": [
        wrong("500 sets in every language", "concept_sets:draw", "range(repeats)", "range(min(repeats, 500))")
    ],
    "tcav.activations": [
        wrong("embeddings counted as a layer", "probing:_first_token", "hidden_states[1:]", "hidden_states[:-1]"),
        wrong("dropout left on", "probing:_first_token", "model.eval()", "model.train()"),
    ],
    "tcav.cav": [
        wrong("CAV pointing the other way", "cav:solve", "[1.0, -1.0]", "[-1.0, 1.0]"),
        wrong(
            "solver stopped after one step",
            "cav:solve",
            "= trial\n",
            "= trial\n        return coefficients, intercept\n",
        ),
    ],
    "tcav.accuracy": [
        wrong(
            "accuracy on the fitted sentences",
            "cav:fit_and_test",
            "sets[:, :, -held:]",
            "sets[:, :, :held or None]",
        ),
    ],
    "tcav.derivative": [
        wrong(
            "the logit's gradient for the probability's",
            "probing:log_odds",
            " - logits.scatter(1, own, -torch.inf).logsumexp(1)",
            "",
        ),
        wrong("a softmax that saturates", "probing:log_odds", "logits.scatter(1, own, -torch.inf)", "logits"),
    ],
    "tcav.score": [wrong("zero counted as positive", "tcav:score", "> 0", ">= 0")],
    "tcav.test-pool": [
        wrong(
            "predicted level for the true one",
            "probing:gradients",
            "torch.as_tensor(levels[batch], device=logits.device)",
            "logits.argmax(-1)",
        ),
    ],
    "tcav.length": [wrong("the tokenizer's own limit", "encoders:tokenize", ", max_length=max_tokens", "")],
    "significance.t-test": [
        wrong("one-sided test", "significance:t_test", "2 * stats.t.sf(np.abs(t),", "stats.t.sf(t,"),
        wrong("population standard deviation", "significance:t_test", "ddof=1", "ddof=0"),
    ],
    "significance.bonferroni": [
        wrong("the smallest plot's comparisons", "significance:bonferroni", ".max()", ".min()"),
        wrong("no correction", "significance:decide", 'bonferroni(alpha, tests["plot"])', "alpha"),
    ],
    "significance.decision": [
        wrong("decided at the uncorrected level", "significance:decide", '< tests["threshold"]', "< alpha"),
    ],
    "calibration.valid": [
        wrong(
            "no maximum over levels and layers",
            "calibration:p_values",
            "(null / scale).max(axis=(1, 2))",
            "np.moveaxis(null / scale, 0, -1)",
        ),
    ],
}
