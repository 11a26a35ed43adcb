"""Plausible wrong implementations. Each is a name, a function of the study, and a piece of its source to replace."""

from replication import Deviation


def wrong(name, target, old, new):
    return Deviation(name, f"replication.studies.readability.{target}", old, new)


DEVIATIONS = {
    "split.ratio": [
        wrong(
            "validation share taken of the rest",
            "data.splitting:split",
            "validation * len(rows)",
            "validation * len(rest)",
        ),
    ],
    "split.stratified": [wrong("test split not stratified", "data.splitting:split", "stratify=levels,", "")],
    "split.disjoint": [
        wrong("validation rows left in training", "data.splitting:split", "np.sort(train_rows)", "np.sort(rest)"),
    ],
    "pool.sources": [
        wrong("added corpus not deduplicated", "data.pool:concept_pool", "dict.fromkeys(added)", "added"),
        wrong("pool built on the test split", "data.steps:pool", 'split["train"]', 'split["test"]'),
    ],
    "pool.isolation": [
        wrong(
            "classifiers read the pool's features",
            "linguistic.steps:classifiers",
            "per=PER_LANGUAGE",
            'per=PER_LANGUAGE, inputs={"features": "pool-features"}',
        ),
    ],
    "features.lftk": [
        wrong("age of acquisition by word form", "linguistic.features:extract", "token.lemma_", "token.text"),
    ],
    "features.no-formulas": [
        wrong("reading times kept", "linguistic.features:families", "not in FORMULA_FAMILIES", '!= "readformula"'),
    ],
    "selection.train-only": [
        wrong(
            "selection on all rows",
            "linguistic.steps:selection",
            '_rows(features, split, "train")',
            '_rows(features, {"all": pd.concat(split.values())}, "all")',
        ),
    ],
    "selection.zero-variance": [
        wrong(
            "a threshold on the variance",
            "linguistic.selection:drop_constant",
            "table.max() > table.min()",
            "table.var() > 1e-3",
        ),
    ],
    "selection.distance": [
        wrong(
            "Pearson for Spearman", "linguistic.selection:correlations", "stats.rankdata(columns, axis=0)", "columns"
        ),
        wrong("signed correlation", "linguistic.selection:to_distance", "np.abs(rho)", "rho"),
    ],
    "selection.linkage": [
        wrong("average linkage", "linguistic.selection:link", '"complete"', '"average"'),
        wrong(
            "cut at the correlation, not the distance",
            "linguistic.selection:cut_tree",
            "merges, cut,",
            "merges, 1 - cut,",
        ),
    ],
    "selection.representative": [
        wrong("largest signed correlation", "linguistic.selection:representatives", ".abs()", ""),
    ],
    "classifiers.families": [
        wrong("two logistic regressions", "linguistic.classifiers:make", "LinearSVC", "LogisticRegression")
    ],
    "classifiers.scaling": [
        wrong(
            "scaler fitted on the test split",
            "linguistic.classifiers:inspect",
            "outputs = pipeline.decision_function(test.to_numpy())",
            "outputs = model.decision_function(StandardScaler().fit_transform(test.to_numpy()))",
        ),
        wrong(
            "forest on standardised features",
            "linguistic.classifiers:make",
            '[("model", Random',
            '[("scale", StandardScaler()), ("model", Random',
        ),
    ],
    "classifiers.class-weights": [wrong("no class weights", "linguistic.classifiers:make", '"balanced"', "None")],
    "classifiers.tuning": [
        wrong("scored by accuracy", "linguistic.classifiers:tune", "make_scorer(quadratic_kappa)", '"accuracy"'),
        wrong(
            "scikit-learn's default of five folds",
            "linguistic.steps:classifiers",
            "candidates, folds,",
            "candidates, 5,",
        ),
    ],
    "classifiers.qwk": [
        wrong("linear weights", "scoring:quadratic_kappa", '"quadratic"', '"linear"'),
        wrong("absent levels closed up", "scoring:quadratic_kappa", "labels=levels,", ""),
    ],
    "classifiers.refit": [
        wrong("first candidate for the best", "linguistic.classifiers:tune", "search.best_index_", "0"),
        wrong(
            "refitted on nine folds",
            "linguistic.classifiers:fit",
            "table.to_numpy(), levels",
            "table.to_numpy()[np.arange(len(table)) % 10 > 0], levels[np.arange(len(table)) % 10 > 0]",
        ),
    ],
    "encoders.models": [
        wrong(
            "pretrained weights not loaded",
            "neural.encoders:load_pretrained",
            "model.base_model.load_state_dict(pretrained.base_model.state_dict())",
            "pass",
        ),
        wrong(
            "only the head is trained",
            "neural.finetuning:fine_tune",
            "model.parameters()",
            "model.classifier.parameters()",
        ),
    ],
    "encoders.head": [
        wrong(
            "the checkpoint's own head kept",
            "neural.encoders:load_pretrained",
            "_from_config(pretrained.config)",
            "pretrained",
        ),
    ],
    "encoders.training": [
        wrong("no dropout", "neural.finetuning:train_epoch", "model.train()", "model.eval()"),
        wrong("AdamW for Adam", "neural.finetuning:fine_tune", "optim.Adam", "optim.AdamW"),
        wrong(
            "batches by length",
            "neural.finetuning:fine_tune",
            "random.permutation(len(train[0]))",
            "np.argsort(list(map(len, train[0])))",
        ),
        wrong("packed sentences attend to each other", "neural.packing:logits", "MASKED", "0.0"),
        wrong(
            "positions run on through a row",
            "neural.packing:pack",
            "np.arange(len(sentence))",
            "np.arange(len(sentence)) + start % width",
        ),
    ],
    "encoders.rate-search": [
        wrong("the worst rate chosen", "neural.steps:rate_search", "idxmax", "idxmin"),
    ],
    "encoders.checkpoint": [
        wrong(
            "last checkpoint for the best",
            "neural.finetuning:fine_tune",
            'qwk > earlier["validation_qwk"]',
            "True",
        ),
        wrong("checkpoint aliased, not copied", "neural.encoders:weights_of", "copy=True", "copy=False"),
    ],
    "shap.linear": [
        wrong(
            "interventional perturbation",
            "linguistic.attribution:explain_linear",
            "maskers.Impute",
            "maskers.Independent",
        ),
    ],
    "shap.tree": [
        wrong(
            "background data passed",
            "linguistic.attribution:explain_forest",
            "TreeExplainer(forest)",
            "TreeExplainer(forest, examples[:20])",
        ),
    ],
    "shap.local-accuracy": [
        wrong(
            "raw features for a scaled model",
            "linguistic.attribution:explain",
            "pipeline[:-1].transform(table.to_numpy())",
            "table.to_numpy()",
        ),
    ],
    "shap.consistency": [
        wrong(
            "Saabas's path attribution",
            "linguistic.attribution:explain_forest",
            "ROWS_AT_A_TIME]) for",
            "ROWS_AT_A_TIME], approximate=True) for",
        ),
    ],
    "shap.importance": [
        wrong(
            "absolute value after the mean",
            "linguistic.attribution:importance",
            "np.abs(values).mean(axis=(0, 2))",
            "np.abs(values.mean(axis=0)).mean(axis=1)",
        ),
    ],
    "borda.ranks": [
        wrong(
            "ranks across classifiers",
            "linguistic.borda:rank",
            "importance.rank(ascending=False)",
            "importance.stack().rank(ascending=False).unstack()",
        ),
        wrong("Borda reversed", "linguistic.borda:rank", "ascending=False", "ascending=True"),
    ],
    "borda.score": [
        wrong("ties by the worst rank", "linguistic.borda:rank", "ranks.min(", "ranks.max("),
        wrong("median rank for the sum", "linguistic.borda:rank", "ranks.sum(axis=1)", "3 * ranks.median(axis=1)"),
    ],
    "borda.concepts": [wrong("the top twenty", "linguistic.borda:concepts", "[-per_end:]", "[:per_end]")],
    "tcav.concept-set": [
        wrong("lowest values", "concepts.concept_sets:concept_set", "-values[shuffled]", "values[shuffled]"),
        wrong(
            "ties by file order",
            "concepts.concept_sets:concept_set",
            "random.permutation(len(values))",
            "np.arange(len(values))",
        ),
    ],
    "tcav.random-sets": [
        wrong("drawn with replacement", "concepts.concept_sets:draw", "replace=False", "replace=True"),
        wrong(
            "drawn from the start of the pool",
            "concepts.concept_sets:draw",
            "choice(candidates,",
            "choice(candidates[: 2 * len(members)],",
        ),
    ],
    "tcav.repeats": [
        wrong("500 sets in every language", "concepts.concept_sets:draw", "range(repeats)", "range(min(repeats, 500))")
    ],
    "tcav.activations": [
        wrong(
            "embeddings counted as a layer", "neural.probing:_first_token", "hidden_states[1:]", "hidden_states[:-1]"
        ),
        wrong("dropout left on", "neural.probing:_first_token", "model.eval()", "model.train()"),
    ],
    "tcav.cav": [
        wrong("CAV pointing the other way", "concepts.cav:solve", "[1.0, -1.0]", "[-1.0, 1.0]"),
        wrong(
            "solver stopped after one step",
            "concepts.cav:solve",
            "= trial\n",
            "= trial\n        return coefficients, intercept\n",
        ),
    ],
    "tcav.accuracy": [
        wrong(
            "accuracy on the fitted sentences",
            "concepts.cav:fit_and_test",
            "sets[:, :, -held:]",
            "sets[:, :, :held or None]",
        ),
    ],
    "tcav.derivative": [
        wrong(
            "the logit's gradient for the probability's",
            "neural.probing:log_odds",
            " - logits.scatter(1, own, -torch.inf).logsumexp(1)",
            "",
        ),
        wrong("a softmax that saturates", "neural.probing:log_odds", "logits.scatter(1, own, -torch.inf)", "logits"),
    ],
    "tcav.score": [wrong("zero counted as positive", "concepts.tcav:score", "> 0", ">= 0")],
    "tcav.test-pool": [
        wrong(
            "predicted level for the true one",
            "neural.probing:gradients",
            "torch.as_tensor(levels[batch], device=logits.device)",
            "logits.argmax(-1)",
        ),
    ],
    "tcav.length": [wrong("the tokenizer's own limit", "neural.encoders:tokenize", ", max_length=max_tokens", "")],
    "significance.t-test": [
        wrong("one-sided test", "concepts.significance:t_test", "2 * stats.t.sf(np.abs(t),", "stats.t.sf(t,"),
        wrong("population standard deviation", "concepts.significance:t_test", "ddof=1", "ddof=0"),
    ],
    "significance.bonferroni": [
        wrong("the smallest plot's comparisons", "concepts.significance:bonferroni", ".max()", ".min()"),
        wrong("no correction", "concepts.significance:decide", 'bonferroni(alpha, tests["plot"])', "alpha"),
    ],
    "significance.decision": [
        wrong("decided at the uncorrected level", "concepts.significance:decide", '< tests["threshold"]', "< alpha"),
    ],
    "calibration.valid": [
        wrong(
            "no maximum over levels and layers",
            "concepts.calibration:p_values",
            "(null / scale).max(axis=(1, 2))",
            "np.moveaxis(null / scale, 0, -1)",
        ),
        wrong("accuracy under chance counts", "concepts.calibration:influence", ".clip(min=0)", ""),
    ],
    "protocol.settings": [
        wrong("English's Stanza for all", "linguistic.steps:parser", 'context.scope["language"]', '"en"'),
        wrong("the language's encoder twice", "scopes:model_setting", "{encoder}", "{language}"),
    ],
    "corpus.reading": [
        wrong("levels from 1", "data.corpus:read_readme", " - 1", ""),
        wrong("only the last file kept", "data.corpus:read_added", "texts.extend((line", "texts = list((line"),
    ],
    "split.reading": [wrong("parts taken by position", "data.given_split:read_split", ".loc[wanted]", "")],
    "split.counting-repeats": [wrong("one split repeated", "data.steps:repeats", "seed + offset", "seed")],
    "pool.whole": [wrong("a share of the whole", "data.steps:pool", 'added["texts"]', 'added["texts"][::2]')],
    "features.of-the-pool": [
        wrong("added rows first", "linguistic.steps:pool_features", "concat(tables", "concat(tables[::-1]")
    ],
    "features.agreement": [
        wrong(
            "any concept for one of the same end",
            "linguistic.second_parser:parser_agreement",
            'each["end"] == end',
            ":",
        )
    ],
    "features.long-words": [wrong("two syllables count", "linguistic.syllables:count_long_words", "> 2", ">= 2")],
    "selection.over-seeds": [wrong("one split repeated", "linguistic.steps:selection_counts", "seed + offset", "seed")],
    "encoders.tokens": [
        wrong("texts sorted by length", "neural.steps:tokens", 'rows["text"]', 'sorted(rows["text"], key=len)')
    ],
    "encoders.measured": [
        wrong("lengths after the cut", "neural.encoders:token_counts", "truncation=False", "truncation=True"),
        wrong("special tokens counted", "neural.encoders:unknown_tokens", "add_special_tokens=False, ", ""),
    ],
    "encoders.predictions": [wrong("micro F1", "scoring:performance", 'average="macro"', 'average="micro"')],
    "shap.reseeding": [wrong("the same seed again", "linguistic.steps:shap", "seed + reseeded", "seed")],
    "tcav.any-repeat.concept-sets": [
        wrong("the first random set every time", "concepts.tcav:probe", "tensor(own,", "tensor(own[:, [0] * repeats],"),
    ],
    **{
        f"tcav.any-repeat.{sets}": [
            wrong(
                "the real concepts probed again", "concepts.steps:tcav", f'"sets": "{sets}"', '"sets": "concept-sets"'
            )
        ]
        for sets in ("placebo-sets", "null-sets", "trial-sets")
    },
    "significance.placebo-sets": [
        wrong("placebos from the pool's end", "concepts.concept_sets:placebo_values", "np.zeros", "np.arange"),
    ],
    "significance.placebo-test": [wrong("no correction", "concepts.steps:placebo_tests", "< threshold", "< alpha")],
    "calibration.p-values": [
        wrong(
            "the few placebos as the null",
            "concepts.steps:calibration",
            "per=PER_ENCODER",
            'per=PER_ENCODER, inputs={"null_tcav": "placebo-tcav"}',
        ),
    ],
    "calibration.counting-trials": [wrong("found in every cell", "concepts.steps:trials", "p.min(", "p.max(")],
    "calibration.bounds": [wrong("no margin", "concepts.calibration:effect_bounds", " + margin", "")],
    "calibration.trials": [
        wrong("the length concept is not diluted", "concepts.concept_sets:diluted_values", "set_size // 2", "set_size"),
        wrong("the null's own placebos taken as fresh", "concepts.steps:trial_sets", '"fresh"', '"null"'),
    ],
}
