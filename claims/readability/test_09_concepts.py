import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn.linear_model import LogisticRegression

from replication import claim
from replication.harness.findings import differing
from replication.harness.tolerances import Exactly
from replication.studies.readability.concepts import concept_sets, steps

from .examples import plotted, seeds
from .paper import LANGUAGES, PAPER
from .scopes import each_encoder, each_language, languages_of, span
from .tiny import ARCHITECTURES, tiny_model, tiny_sentences
from .tuned import tuned_model

SOURCE = "TCAV"
SIZE = PAPER["tcav"]["set_size"]
SETS = ["pool-features", "borda", "concept-sets"]


def sets_for(values, seed=0, size=SIZE, repeats=30):
    made = {"pool_features": {"table": pd.DataFrame({"f": values})}, "borda": {"concepts": {"concept": ["f"]}}}
    return steps.concept_sets(**made, set_size=size, random_sets=repeats, exclude_concept=True, seed=seed)["sets"][0]


def concepts_of(readability):
    """Each concept's name, its feature's values over the pool, and its sets."""
    table, sets = readability["pool-features"]["table"], readability["concept-sets"]["sets"]
    names = readability["borda"]["concepts"]["concept"]
    return [(name, table[name].to_numpy(), own) for name, own in zip(names, sets, strict=True)]


@claim("readability.tcav.concept-set", kind="method", source=SOURCE, needs=SETS)
class TestConceptSet:
    """A concept set is the 100 pool sentences with the highest value of the feature."""

    def check(self, values, sets):
        members = set(sets[0, 0])
        assert len(members) == SIZE
        assert all(set(repeat) == members for repeat in sets[:, 0])
        assert sorted(values[list(members)]) == sorted(values)[-SIZE:]

    @given(seeds, st.integers(0, 2))
    def test_any_values(self, seed, decimals):
        values = np.random.default_rng(seed).normal(size=400).round(decimals)
        self.check(values, sets_for(values, seed))

    def test_ties_do_not_follow_file_order(self):
        members = concept_sets.concept_set(np.zeros(1000), SIZE, np.random.default_rng(0))
        assert stats.kstest(members / 1000, "uniform").pvalue > 1e-4

    def test_a_set_that_is_mostly_ties_is_marked(self):
        table = pd.DataFrame({f"{count} high": np.arange(1000.0) < count for count in (49, 50, 300)}, dtype=float)
        made = steps.concept_sets({"table": table}, {"concepts": {"concept": list(table)}}, SIZE, 2, True, seed=0)
        assert made["ties"].tolist() == [51, 50, 0]
        assert made["concepts"]["mostly_ties"].tolist() == [True, False, False]

    @each_language
    def test_this_run(self, readability):
        for _, values, sets in concepts_of(readability):
            self.check(values, sets)


def filled_with_ties(rows):
    return (
        f"In {languages_of(rows)}, too few sentences of this run's pool are above the median to fill the set for "
        f"{span([len(row.extra['members_that_are_not']) for row in rows])} of the "
        f"{span([row.extra['concepts'] for row in rows])} concepts "
        f"({span([row.extra['among_the_most_important'] for row in rows])} among the most important), "
        "so ties fill it up."
    )


@claim(
    "readability.tcav.concept-ties",
    kind="control",
    source=SOURCE,
    needs=SETS,
    finding=lambda rows: filled_with_ties(differing(rows)),
    remarks=filled_with_ties,
)
@each_language
def test_concept_ties(readability, row):
    """Every sentence in a concept set really has a high value, not a tie with the rest."""
    made = readability["concept-sets"]
    padded = {name: count for name, count in zip(made["concepts"]["concept"], made["ties"], strict=True) if count}
    row.show(criterion="Every member's value is above the pool's median.", members_that_are_not=padded)
    important = (made["concepts"]["end"][made["ties"] > 0] == "top").sum()
    row.show(concepts=len(made["ties"]), among_the_most_important=important)
    in_words = filled_with_ties([row])
    row.remark = in_words if padded and row.stand_ins else ""  # otherwise it is a finding
    row.compare({"padded concept sets": len(padded)}, {"padded concept sets": 0}, Exactly(), in_words)


@claim("readability.tcav.random-sets", kind="method", source=SOURCE, needs=SETS)
class TestRandomSets:
    """A random set is 100 sentences from the same pool."""

    def check(self, values, sets):
        drawn = sets[:, 1]
        assert {len(set(repeat)) for repeat in drawn} == {SIZE}
        assert len({frozenset(repeat) for repeat in drawn}) == len(drawn), "a random set is used twice"
        assert 0 <= drawn.min() <= drawn.max() < len(values)
        # Every stretch of the pool is drawn on evenly, the concept's own sentences aside.
        others = np.setdiff1d(np.arange(len(values)), sets[0, 0])
        counts = np.bincount(drawn.ravel(), minlength=len(values))
        stretches = np.array_split(others, 8)
        expected = np.array([len(stretch) for stretch in stretches]) * counts[others].mean()
        assert stats.chisquare([counts[stretch].sum() for stretch in stretches], expected).pvalue > 1e-8

    @given(seeds, st.integers(250, 2000))
    def test_any_pool(self, seed, size):
        self.check(np.arange(size), sets_for(np.arange(size), seed))

    @each_language
    def test_this_run(self, readability, row):
        for _, values, sets in concepts_of(readability):
            self.check(values, sets)
            assert not (row.assumed("readability.tcav.exclude_concept") and np.isin(sets[:, 1], sets[0, 0]).any())
            # The last of each side are held out, so the order must be drawn anew.
            assert len({tuple(repeat) for repeat in sets[:, 0]}) == len(sets)


@claim("readability.tcav.repeats", kind="method", source=SOURCE, needs=["concept-sets", "tcav"])
class TestRepeats:
    """A concept gets 1,000 random sets in English and Arabic and 500 elsewhere."""

    def test_at_the_papers_numbers(self, protocol):
        from replication.studies.readability.concepts import tcav

        states = np.random.default_rng(0).normal(size=(1, 60, 8))
        for language in LANGUAGES:
            sets = sets_for(np.arange(60), size=5, repeats=protocol[f"tcav.random_sets.{language}"])
            probed = tcav.probe(states, states, np.arange(60) % 6, 6, sets[None], 1.0, 0.2, "cpu")
            assert probed.scores.shape[-1] == PAPER["tcav"]["random_sets"][language], language

    @each_encoder
    def test_this_run(self, readability, row):
        language = row.scope["language"]
        repeats = readability["tcav"]["scores"].shape[-1]
        row.show(repeats)
        assert repeats == readability["concept-sets"]["sets"].shape[1]
        if not row.departs("readability.tcav.random_sets"):
            assert repeats == PAPER["tcav"]["random_sets"][language]


@claim(
    "readability.tcav.activations",
    kind="method",
    source=SOURCE,
    needs=["encoder", "tokens", "pool-tokens", "activations"],
)
class TestActivations:
    """Each of the layers is probed at the first token."""

    def check(self, model, sentences, activations):
        import torch

        assert activations.shape[1] == len(sentences)
        seen = []
        for layer in model.base_model.encoder.layer:
            layer.register_forward_hook(lambda _module, _inputs, states: seen.append(states[0, 0].numpy()))
        for position in np.linspace(0, len(sentences) - 1, 6, dtype=int):
            seen.clear()
            with torch.no_grad():
                model(input_ids=torch.tensor([sentences[position]]))
            np.testing.assert_allclose(activations[:, position], seen, atol=1e-3)

    @pytest.mark.parametrize("architecture", ARCHITECTURES)
    def test_one_sentence_at_a_time(self, architecture):
        from replication.studies.readability.neural import probing

        sentences, _ = tiny_sentences(6)
        self.check(
            tiny_model(architecture), sentences, probing.activations(tiny_model(architecture).train(), sentences)
        )

    @each_encoder
    def test_this_run(self, readability, row):
        activations = readability["activations"]["activations"]
        row.show({"layers": len(activations)})
        self.check(tuned_model(readability), readability["pool-tokens"]["sentences"], activations)


class CavClaim:
    """A rule about CAVs, checked against scikit-learn's solver on generated states and on the run's."""

    def fit_and_check(self, states, c, holdout, cav, accuracy):
        fitted, held = np.split(states.astype(float), [round((1 - holdout) * states.shape[1])], axis=1)
        held = held if holdout else fitted
        model = LogisticRegression(C=c, tol=1e-10, max_iter=10_000)
        model.fit(np.concatenate(fitted), np.repeat([1, 0], fitted.shape[1]))
        self.check(model, held, cav, accuracy)

    @settings(max_examples=12)
    @given(seeds, st.sampled_from([0.01, 1.0, 100.0]), st.sampled_from([3, 200]), st.sampled_from([0, 0.2]))
    def test_any_states(self, seed, c, units, holdout):
        import torch

        from replication.studies.readability.concepts import cav

        random = np.random.default_rng(seed)
        states = (random.normal(size=(2, 40, units)) + random.normal(0, 0.3, (2, 1, units)) + 3) * random.uniform(
            0.1, 3
        )
        (vector,), (accuracy,) = cav.fit_and_test(
            torch.tensor(states).flatten(0, 1), torch.arange(80).view(1, 2, 40), c, holdout
        )
        self.fit_and_check(states, c, holdout, vector.numpy(), accuracy.item())

    @each_encoder
    def test_this_run(self, readability, row):
        activations, sets = readability["activations"]["activations"], readability["concept-sets"]["sets"]
        cavs, accuracy = readability["tcav"]["first_cavs"], readability["tcav"]["accuracy"]
        c, holdout = row.assumed("readability.tcav.c"), row.assumed("readability.tcav.holdout")
        for concept in range(len(sets)):
            layer = concept % len(activations)
            states = activations[layer, sets[concept, 0]]
            self.fit_and_check(states, c, holdout, cavs[concept, layer], accuracy[concept, layer, 0])


@claim("readability.tcav.cav", kind="method", source=SOURCE, needs=["activations", "concept-sets", "tcav"])
class TestCav(CavClaim):
    """A CAV is the unit weight vector of a logistic regression, pointing to the concept."""

    def check(self, model, held, cav, accuracy):
        assert np.linalg.norm(cav) == pytest.approx(1)
        assert cav @ model.coef_[0] / np.linalg.norm(model.coef_) > 0.9999

    @each_encoder
    def test_this_run(self, readability, row):
        super().test_this_run(readability, row)
        size = readability["concept-sets"]["sets"].shape[-1]
        if held := round(size * row.assumed("readability.tcav.holdout")):
            row.remark = (
                f"Our CAVs are fitted on {size - held} of each set's {size} sentences, so that their accuracy can be "
                "taken on the rest. The paper mentions no such holdout."
            )


@claim(
    "readability.tcav.accuracy",
    kind="method",
    checks=["tcav"],
    source=SOURCE,
    needs=["activations", "concept-sets", "tcav", "accuracy-figure"],
)
class TestAccuracy(CavClaim):
    """Each CAV's accuracy is recorded as its separability."""

    def check(self, model, held, cav, accuracy):
        margins = np.r_[model.decision_function(held[0]), -model.decision_function(held[1])]
        # A sentence within rounding of the boundary may fall on either side.
        assert np.mean(margins > 1e-4) - 1e-9 <= accuracy <= np.mean(margins > -1e-4) + 1e-9

    @each_encoder
    def test_this_run(self, readability, row):
        row.show({"mean accuracy": readability["tcav"]["accuracy"].mean()})
        row.attach_figure(figure := readability["accuracy-figure"]["figure"])
        means = readability["tcav"]["accuracy"].mean(axis=-1)
        np.testing.assert_allclose(plotted(figure).iloc[:, -means.shape[1] :], means, atol=1e-4)
        super().test_this_run(readability, row)
