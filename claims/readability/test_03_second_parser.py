import pandas as pd

from replication import claim, within
from replication.harness.tolerances import Exactly
from replication.studies.readability.linguistic import second_parser

SOURCE = "Linguistic features"
SECOND = ["second-features", "second-selection", "second-shap", "parser-agreement"]


@claim("readability.features.agreement", kind="method", source="Not in the paper", checks=SECOND)
def test_agreement():
    """Two parsers agree on a feature if both have it, and on a cluster if each has one of its features."""
    clusters = pd.DataFrame({"feature": list("abcde"), "cluster": [1, 1, 2, 3, 4]})
    concepts = pd.DataFrame({"concept": list("ace"), "end": ["top", "top", "bottom"]})
    importance = pd.DataFrame({"svm": {"b": 4, "c": 3, "d": 2, "new": 1}})
    found = second_parser.parser_agreement(
        {"selected": list("acde"), "clusters": clusters},
        {"concepts": concepts},
        {"selected": list(importance.index)},
        {"importance": importance},
        concepts_per_end=2,
        tie="name",
    )
    assert found["agreement"].to_numpy().tolist() == [[4, 4, 2, 3], [2, 2, 1, 2], [1, 2, 0, 0]]


@claim(
    "readability.features.second-parser",
    kind="control",
    source=SOURCE,
    needs=["features", "classifiers", "borda", *SECOND],
)
@within(language="fr")
def test_second_parser(readability, row):
    """The choice of parser leaves the top concepts as they are: French by Stanza and by spaCy gives the same
    clusters."""
    found, features = readability["parser-agreement"], readability["features"]
    table, lost = found["agreement"], features["lost_their_entities"]
    row.attach("French by the run's parser (first) and by spaCy (second)", table.reset_index(names="list"))
    concepts = readability["borda"]["concepts"].assign(by_spacy=found["concepts"]["concept"])
    row.attach("The French concepts by each parser", concepts)
    row.show(
        sentences=len(features["table"]),
        lost_their_entities=lost,
        kept_their_entities=(features["table"]["t_n_ent"] > 0).sum(),
        best_qwk=readability["classifiers"]["scores"]["qwk"].max(),
        best_qwk_by_spacy=readability["second-shap"]["scores"]["qwk"].max(),
    )
    same, selected = table["the same"], table["first parser"]
    row.remark = (
        f"Parsed by spaCy in place of Stanza, French keeps {same['selected features']} of its "
        f"{selected['selected features']} selected features, {same['top concepts']} of its "
        f"{selected['top concepts']} top concepts and {same['bottom concepts']} of its {selected['bottom concepts']} "
        f"bottom ones. With Stanza, a contraction costs {lost} of its {len(features['table']):,} sentences their "
        "entities."
    )
    alike, top = table.loc["top concepts", "of the same cluster"], selected["top concepts"]
    row.compare(
        alike, top, Exactly(), f"{alike} of the {top} top concepts come from the same clusters by both parsers."
    )
