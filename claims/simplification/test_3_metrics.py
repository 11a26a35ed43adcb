import math

import numpy as np
import pandas as pd
import pytest
import sacrebleu
from hypothesis import given

from replication import Unavailable, claim, for_each, within
from replication.resources.models import find_encoder
from replication.studies.simplification.data.corpora import name_of
from replication.studies.simplification.metrics import steps
from replication.studies.simplification.metrics.bleu import document_bleu, sentence_bleu
from replication.studies.simplification.metrics.sari import d_sari, sari
from replication.studies.simplification.metrics.tokens import punkt
from replication.tables.reading import read_table

from ..sampling import spread_over
from .examples import word_lists
from .greedy import greedy_f1

ROUNDING = 1e-6
ROWS_RECOMPUTED = 4


def copies_of_the_only_reference(texts):
    return np.array([list(references) == [text] for text, references in texts[["simplified", "references"]].to_numpy()])


@claim("simplification.metrics.bleu", kind="method", source="Section 2.2", needs=["pairs", "overlap"])
class TestBleu:
    """BLEU compares the output with the references."""

    def test_worked_example(self):
        # Each n-gram may come from either reference, and the closer one has six words to the output's five.
        precisions = 5 / 5 * 4 / 4 * 2 / 3 * 1 / 2
        expected = 100 * math.exp(1 - 6 / 5) * precisions**0.25
        assert sentence_bleu(list("abcde"), [list("abcdxy"), list("uvwxyzde")]) == pytest.approx(expected)

    def test_a_sentence_with_no_matching_four_words_scores_nothing(self):
        assert sentence_bleu(list("abcx"), [list("abcd")]) == pytest.approx(0)

    def test_case_counts_for_sentences_only(self):
        assert sentence_bleu(list("ABCD"), [list("abcd")]) == 0
        assert document_bleu("A B C D", ["a b c d"]) == pytest.approx(100)

    @for_each(dataset=["d-wikipedia"])
    def test_this_run(self, simplification):
        scores = simplification["overlap"]["targets"]["BLEU"]
        copies = copies_of_the_only_reference(simplification["pairs"]["texts"])
        assert scores[copies].min() == pytest.approx(100)
        assert scores[~copies].median() < 100


@claim("simplification.metrics.sari", kind="method", checks=["overlap"], source="Section 2.2")
class TestSari:
    """SARI compares the output with the input and the references."""

    def test_worked_example(self):
        # Words: x is the one to add; a is kept, as both references do, but one also keeps b; one also drops b.
        words = 1 + 2 * 1 * (2 / 3) / (1 + 2 / 3) + 1 / 2
        # Bigrams: "a x" is the one to add; none is kept; one reference also drops "a b".
        bigrams = 1 + 0 + 1 / 2
        assert sari(list("ab"), list("ax"), [list("ax"), list("ab")]) == pytest.approx(100 * (words + bigrams) / 12)

    @given(word_lists, word_lists, word_lists)
    def test_no_output_beats_the_only_reference(self, original, output, reference):
        assert 0 <= sari(original, output, [reference]) <= sari(original, reference, [reference]) + ROUNDING

    @given(word_lists, word_lists)
    def test_a_copy_scores_only_for_keeping(self, original, reference):
        assert sari(original, original, [reference]) <= 100 / 3 + ROUNDING


@claim("simplification.metrics.d-sari", kind="method", source="Section 2.2", needs=["pairs", "overlap"])
class TestDocumentSari:
    """D-SARI adapts SARI to documents, with penalties for the output's length and number of sentences."""

    def score(self, output, reference="abcdwxyz"):
        """A letter is a word here, and a space ends a sentence."""
        return d_sari("abcdefghijkl", output, [reference], lambda text: list(map(list, text.split())))

    def test_the_reference_scores_in_full(self):
        assert self.score("abcdwxyz") == pytest.approx(100)

    def test_other_sentence_breaks_cost_the_score_for_keeping(self):
        assert self.score("abcd wxyz") == pytest.approx(100 * (2 + math.exp(-1 / 2)) / 3)

    def test_a_short_output_costs_the_score_for_adding(self):
        # At each n-gram length it adds one of the four that are due.
        assert self.score("abcdw") == pytest.approx(100 * (2 + 0.4 * math.exp(-3 / 5)) / 3)

    def test_a_long_output_costs_the_scores_for_keeping_and_deleting(self):
        # At each n-gram length it adds the four that are due, and one more.
        assert self.score("abcdwxyzq") == pytest.approx(100 * (8 / 9 + 2 * math.exp(-1 / 4)) / 3)

    @for_each(dataset=["d-wikipedia"])
    def test_this_run(self, simplification):
        scores = simplification["overlap"]["targets"]["D-SARI"]
        copies = copies_of_the_only_reference(simplification["pairs"]["texts"])
        assert scores.between(0, 100 + ROUNDING).all()
        assert scores[copies].mean() > scores[~copies].mean()


@claim(
    "simplification.metrics.bertscore-step",
    kind="method",
    source="Section 2.2",
    checks=["reference-scores", "bertscore"],
)
def test_bertscore_on_a_toy_encoder(tmp_path):
    """BERTScore is of the simplification against its best reference, at the layer that is asked for."""
    import transformers

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *"abcdefg"]
    transformers.BertTokenizer(vocab={word: at for at, word in enumerate(words)}).save_pretrained(tmp_path)
    sizes = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 32, "initializer_range": 0.3}
    transformers.set_seed(0)
    config = transformers.BertConfig(vocab_size=len(words), num_hidden_layers=3, **sizes)
    transformers.BertModel(config).save_pretrained(tmp_path)
    texts = pd.DataFrame(
        {"original": ["g f", "f"], "simplified": ["a b c", "d e"], "references": [["c d", "a b e e"], ["a g d"]]}
    )
    each = steps.reference_scores({"texts": texts}, tmp_path, layer=2, device="cpu")
    best, in_order = (steps.bertscore(each, how)["targets"]["BERTScore_F1"] for how in ("best-reference", "in-order"))
    np.testing.assert_allclose(best, greedy_f1(texts["simplified"], texts["references"], tmp_path, 2), atol=1e-4)
    np.testing.assert_allclose(in_order, greedy_f1(["a b c"] * 2, [["c d"], ["a b e e"]], tmp_path, 2), atol=1e-4)


@claim("simplification.metrics.documents", kind="method", source="Section 4.3", needs=["pairs", "overlap"])
@within(dataset="d-wikipedia")
def test_documents(simplification):
    """A document's BLEU and D-SARI are of its own original, simplification and references, each in its place."""
    texts, scores = simplification["pairs"]["texts"], simplification["overlap"]["targets"]
    split = punkt(simplification.resource("overlap", "splitter").paths)
    for at in [*spread_over(texts), texts["references"].map(len).idxmax()]:
        original, output, references = texts.loc[at, ["original", "simplified", "references"]]
        bleu = sacrebleu.corpus_bleu([output], [[each] for each in references], lowercase=True).score
        expected = bleu, d_sari(original, output, references, split)
        assert scores.loc[at, ["BLEU", "D-SARI"]].tolist() == pytest.approx(expected), at


@claim("simplification.metrics.bertscore", kind="method", source="Section 2.2", needs=["pairs", "reference-scores"])
@for_each(dataset=["d-wikipedia"])
def test_bertscore(simplification, row):
    """BERTScore F1 matches the output's and the reference's tokens by their embeddings."""
    scores = simplification["reference-scores"]["scores"].groupby("row")["BERTScore_F1"].max()
    model, layer = (row.assumptions[f"simplification.bertscore.{name}"].value for name in ("model", "layer"))
    texts = simplification["pairs"]["texts"]
    texts = texts.loc[texts["references"].map(len).nlargest(1).index.union(texts.index[:ROWS_RECOMPUTED])]
    expected = greedy_f1(texts["simplified"], texts["references"], find_encoder(model).value, layer)
    np.testing.assert_allclose(scores[texts.index], expected, atol=1e-3)


@claim("simplification.metrics.lens", kind="method", source="Section 3.1", needs=["pairs", "lens"])
@for_each(dataset=["d-wikipedia"])
def test_lens(simplification):
    """Each D-Wikipedia pair gets the LENS score that the given file has for its two texts. LENS itself is not
    checked."""
    given = read_table(simplification.resource("lens", "file"), ["pair"], numbers=["lens"]).rename(columns=str.lower)
    scores = dict(zip(given["pair"], given["lens"], strict=True))
    texts = simplification["pairs"]["texts"][["original", "simplified"]].to_numpy()
    expected = [scores[f"{name_of(original)}-{name_of(simplified)}"] for original, simplified in texts]
    np.testing.assert_allclose(simplification["lens"]["targets"]["LENS"], expected)


@claim(
    "simplification.metrics.published",
    kind="method",
    checks=["pairs", "overlap"],
    source="Section 3.1",
    needs=["pairs", "overlap"],
)
@within(dataset="simplicity-da")
@pytest.mark.parametrize("metric", ["bleu", "sari"], ids=str.upper)
def test_outputs_with_the_published_score(simplification, row, metric):
    """BLEU and SARI recomputed from the references equal the scores published with Simplicity-DA."""
    if simplification.resource("pairs", "files").small or simplification.resource("overlap", "files").small:
        raise Unavailable("The made-up data has invented scores", "run `replication data fetch`")
    gaps = abs(simplification["overlap"]["targets"][metric] - simplification["pairs"]["targets"][metric])
    row.show(largest_gap=gaps.max(), references=sum(simplification["overlap"]["references"].values()))
    assert (gaps < ROUNDING).all(), f"{(gaps >= ROUNDING).sum()} of {len(gaps)} scores differ"
