"""What the study found, for the report: by language, the scores, the top features and the concepts in use."""

import contextlib

import pandas as pd

from replication import Unavailable
from replication.harness.wording import counted, series
from replication.studies.readability import figures
from replication.studies.readability.linguistic.glossary import in_words
from replication.studies.readability.names import CLASSIFIERS, LANGUAGES, LEVELS, ROLES, encoder_name

NAMED = 3  # features or concepts in a sentence
AGREEING_LAYERS = 0.75
HOW_TO_READ = (
    "A concept is the sentences that are highest in a feature, from the top or the bottom of the features' ranking. "
    "It has one test for each level and layer, which may be significant by the paper's rule and confirmed by ours. A "
    "concept raises a level if, in at least three quarters of the layers where it is confirmed, moving towards it "
    "makes that level likelier for most of the level's own sentences. The layers that do are counted in brackets. None "
    "of this shows that the feature itself is the cause."
)
SCORES = {"qwk": "QWK", "accuracy": "accuracy", "macro_f1": "macro F1"}


def results(exhibits):
    sizes, ranks = {}, []
    for code, language in LANGUAGES.items():
        with contextlib.suppress(Unavailable):
            split = exhibits.read("split", language=code)
            sizes[language] = {part: len(split[part]) for part in ("train", "validation", "test")}
    if sizes:
        table = pd.DataFrame(sizes).T.assign(all=lambda own: own.sum(axis=1)).reset_index(names="language")
        exhibits.add("The split", [], {"Sentences in each part of the split (the paper's Table 1)": table})
    for code in LANGUAGES:
        ranks += of_language(exhibits, code)
    if len({language for language, *_ in ranks}) > 1:
        table = pd.DataFrame(ranks, columns=["language", "feature", "in words", "rank", "confirmed in"])
        top = table[table["rank"] <= 10].groupby("in words", sort=False)["language"].nunique()
        shared = top.index[top == table["language"].nunique()]
        summary = f"Among the top ten in each of {series(table['language'])}: {'; '.join(shared) or 'none'}."
        exhibits.add("Across languages", [summary], {}, [figures.across_languages(table)])


def of_language(exhibits, code):
    """Adds its part, and gives each of its features with its rank and the encoders that are confirmed to use it."""
    language, summary, tables, users = LANGUAGES[code], [], {}, {}
    if scores := dict(scores_of(exhibits, code)):
        table = pd.DataFrame(scores).T[list(SCORES)].rename(columns=SCORES)
        tables[f"{language}: scores on the test split"] = table.reset_index(names="model")
        summary.append(f"Test QWK: {', '.join(f'{model} {qwk:.2f}' for model, qwk in table['QWK'].items())}.")
    ranked = []
    with contextlib.suppress(Unavailable):
        ranked = exhibits.read("borda", language=code)["ranking"].index
        tables[f"{language}: top features"] = top = top_features(exhibits, code)
        summary.append(f"Top features: {'; '.join(top['in words'][:NAMED])}.")
    for role in ROLES:
        with contextlib.suppress(Unavailable):
            name = encoder_name(exhibits.settings, code, role)
            calibration = exhibits.read("calibration", language=code, encoder=role)
            tables[f"{language}: which concepts {name} uses"] = table = concepts_in_use(calibration["tests"])
            used = table[table["confirmed"] > 0].sort_values("confirmed", ascending=False, kind="stable")
            summary.append(use_in_words(name, used, len(table), calibration["not_testable"]))
            for concept in used["concept"]:
                users.setdefault(concept, []).append(name)
    is_probed = any("uses" in title for title in tables)
    if summary and not is_probed:
        summary.append("This run probed no encoder in this language.")
    exhibits.add(language, summary, tables, note=HOW_TO_READ if is_probed else "")
    return [(language, each, in_words(each), at, ", ".join(users.get(each, []))) for at, each in enumerate(ranked, 1)]


def scores_of(exhibits, code):
    with contextlib.suppress(Unavailable):
        for family, scores in exhibits.read("classifiers", language=code)["scores"].iterrows():
            yield CLASSIFIERS[family], scores
    for role in ROLES:
        with contextlib.suppress(Unavailable):
            scores = exhibits.read("predictions", language=code, encoder=role)["scores"]
            yield encoder_name(exhibits.settings, code, role), pd.Series(scores)


def top_features(exhibits, code):
    borda = exhibits.read("borda", language=code)
    top = borda["concepts"].query("end == 'top'")["concept"]
    rho = exhibits.read("selection", language=code)["clusters"].set_index("feature")["level_correlation"]
    return pd.DataFrame(
        {
            "rank": range(1, len(top) + 1),
            "feature": top,
            "in words": top.map(in_words),
            "Borda score": top.map(lambda feature: f"{borda['ranking'].loc[feature, 'score']:g}"),
            "rho with the level": top.map(rho),
        }
    )


def concepts_in_use(tests):
    def levels(own, sign):
        confirmed = own[own["confirmed"]]
        agrees = (sign * (confirmed["score"] - 0.5) > 0).groupby(confirmed["level"])
        agreeing = agrees.sum()[agrees.mean() >= AGREEING_LAYERS]
        named = [f"{LEVELS[level]} ({counted(layers, 'layer')})" for level, layers in agreeing.items()]
        return series(named) if named else ""

    return pd.DataFrame(
        {
            "concept": concept,
            "in words": in_words(concept) + (" (mostly ties)" if own["mostly_ties"].any() else ""),
            "from the": own["end"].iloc[0],
            "tests": len(own),
            "significant": own["significant"].sum(),
            "confirmed": own["confirmed"].sum(),
            "raises": levels(own, 1),
            "lowers": levels(own, -1),
        }
        for concept, own in tests.groupby("concept", sort=False)
    )


def use_in_words(encoder, used, concepts, not_testable):
    others = f" The others are not testable: {not_testable}." if not_testable else ""
    if used.empty:
        return f"Our calibrated test confirms none of the {concepts} concepts in {encoder}.{others}"
    first = used.iloc[0]
    ways = [f"{way} {first[way]}" for way in ("raises", "lowers") if first[way]]
    direction = f"which {', and '.join(ways)}" if ways else "whose direction depends on the layer"
    lead = "none more often than" if (used["confirmed"] == first["confirmed"]).sum() > 1 else "most often"
    return (
        f"Our calibrated test confirms {len(used)} of the {concepts} concepts in {encoder}, {lead} "
        f"{first['in words']}, {direction}.{others}"
    )
