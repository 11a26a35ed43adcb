import functools
import itertools
import math
from statistics import fmean

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replication import Files, StandIn, claim, for_each, within
from replication.harness.tolerances import Exactly
from replication.resources.parsers import load_parser
from replication.studies.simplification.measures import lists, steps
from replication.studies.simplification.measures.association import Ngrams
from replication.studies.simplification.measures.cohesion import Cohesion
from replication.studies.simplification.measures.diversity import Indices, Lexicon, word_classes
from replication.studies.simplification.measures.families import FAMILIES
from replication.studies.simplification.measures.names import MEASURES
from replication.studies.simplification.measures.parsing import Word, by_text
from replication.studies.simplification.measures.sophistication import (
    Family,
    Sophistication,
    frequency,
    mrc_families,
    tokenize,
)
from replication.studies.simplification.measures.syntax import Syntax
from replication.studies.simplification.measures.wordnet import Semantics, WordNet
from replication.studies.simplification.scopes import EXTERNAL_TOOLS

from ..sampling import spread_over
from .examples import SMALL, paragraph, picked, sentence, word_lists
from .paper import DATASETS, PAPER

COUNTS = PAPER["measures"]["by_tool"]
SEMANTIC_SPACE_INDICES, CONNECTIVE_LIST_INDICES = 12, 17

loaded = functools.cache(load_parser)
on_each_dataset = for_each(dataset=DATASETS)


@claim("simplification.measures.total", kind="consistency", source="Section 3.2")
def test_sum(row):
    """The four tools' counts add up to 1,066."""
    row.compare(sum(COUNTS.values()), PAPER["measures"]["total"], Exactly())


@claim("simplification.tools.counts", kind="result", source="Section 3.2", needs=["tool-output"])
@for_each(tool=EXTERNAL_TOOLS)
@within(dataset="simplicity-da")
def test_by_tool(simplification, row):
    """TAALES gives 484 measures, TAASSC 376 and TAACO 168."""
    count = simplification["tool-output"]["table"].shape[1]
    row.stand_ins.add(StandIn("options", "the tool's options as you chose them; the paper does not give its own"))
    row.compare(count, COUNTS[row.scope["tool"].upper()], Exactly())


@claim("simplification.measures.parses", kind="method", source="Section 3.2", needs=["pairs", "parses"])
@on_each_dataset
def test_parses(simplification):
    """Each text's stored words are spaCy's for that text, with their lemmas, tags and heads."""
    texts, words = simplification["pairs"]["distinct"], simplification["parses"]["words"]
    letters = words.groupby("text")["form"].agg("".join).to_dict()
    assert letters == {name: "".join(text.lower().split()) for name, text in texts.items() if text.strip()}
    pipeline = loaded(simplification.resource("parses", "parser"))
    names = [name for name in letters if "\n" not in texts[name]]
    for name in np.take(names, spread_over(names, 3)):
        (sentences,) = by_text(words[words["text"] == name])[name]
        doc = pipeline(" ".join(texts[name].split()), disable=["ner"])
        expected = [
            [(t.lower_, t.lemma_, t.tag_, t.pos_ == "AUX", t.dep_, t.head.i - s.start, bool(t.whitespace_)) for t in s]
            for s in doc.sents
        ]
        assert sentences == expected


@claim(
    "simplification.measures.table",
    kind="method",
    source="Section 3.2",
    needs=["pairs", "measures", *FAMILIES],
    checks=["measures", *FAMILIES],
)
@on_each_dataset
def test_table(simplification, row):
    """The table of all measures has each family's, under its tool, on the row of its text. A baseline gates the
    inverse hyperbolic sine of each measure's mean, which makes one band fit all scales."""
    table, texts = simplification["measures"]["table"], pd.Series(simplification["pairs"]["distinct"])
    sources = simplification["measures"]["sources"]
    row.show(np.arcsinh(table.mean()).round(6).to_dict())
    for name, family in FAMILIES.items():
        own = simplification[name]["table"].add_prefix(f"{family.tool}:")
        assert {MEASURES.get(measure) for measure in own} == {name}, "names.toml has each, under its family"
        kept = [measure for measure in own if sources.get(measure) == name]
        assert len(kept) == own.shape[1] or set(sources.values()) - set(FAMILIES), "only a tool's output replaces ours"
        pd.testing.assert_frame_equal(table[kept], own[kept])
    words = texts.str.split().str.len()
    for count in table.filter(regex="(?i):(word count|nwords)$"):
        assert table[count].corr(words) > 0.9, count


@claim("simplification.measures.wordnet", kind="method", source="Section 3.2", checks=["wordnet"])
@pytest.mark.parametrize("root_depth", [0, 1])
def test_wordnet_step(root_depth):
    """Each text gets the depths of its own words, counted from the root as the setting says."""
    written = {"second": "doctor/NN", "first": "bridges/NNS"}
    rows = [(name, 0, 0, *word) for name, text in written.items() for word in sentence(text)]
    parses = {"words": pd.DataFrame(rows, columns=["text", "paragraph", "sentence", *Word._fields])}
    table = steps.wordnet({"distinct": dict.fromkeys(["first", "second"])}, parses, Files(SMALL), "zero", root_depth)
    assert (table["table"]["hyper_noun_Sav_Pav"] - root_depth).to_dict() == {"first": 2, "second": 2.5}


@claim("simplification.measures.diversity", kind="method", source="Section 3.2", needs=["diversity"])
class TestDiversity:
    """Lexical diversity follows TAALED's definitions."""

    indices = Indices(undefined=0.0, empty_root_ttr=1.0)

    def test_word_classes(self):
        words = sentence("runs=run/NNS are=be/VBP run/VBN quickly/RB only/RB zzz/NN ./.")
        classes = word_classes(words, Lexicon({"runs", "are", "run", "quickly", "only", "."}, {"quick"}))
        assert classes["cw"] == ["run/noun", "run/verb", "quickly/modifier"]
        assert classes["fw"] == ["be/function", "only/function"]

    def test_worked_example(self):
        values = self.indices.measure({"aw": list("abcd") * 4, "cw": list("abcd"), "fw": []})
        expected = {"simple_ttr_aw": 0.25, "root_ttr_aw": 1, "log_ttr_aw": 0.5, "maas_ttr_aw": 0.5 / math.log10(16)}
        # A factor closes at ten words, and the other six have a TTR of 4/6.
        expected |= {"mtld_original_aw": 16 / (1 + (2 / 6) / 0.28), "mtld_ma_wrap_aw": 10, "mtld_ma_bi_aw": 10}
        expected |= {"lexical_density_tokens": 0.25, "mtld_original_cw": 0, "root_ttr_fw": 1, "log_ttr_fw": 0}
        assert picked(values, expected) == pytest.approx(expected)

    def test_mtld_is_the_mean_of_both_directions(self):
        # Forwards, a factor closes at ten words and the rest add nothing. Backwards, it closes at 16, with four left.
        text = ["a"] * 10 + list("bcdefghijk")
        values = self.indices.measure({"aw": text, "cw": [], "fw": []})
        assert values["mtld_original_aw"] == pytest.approx(fmean([20 / 1, 20 / (1 + (3 / 4) / 0.28)]))

    def test_windows(self):
        text = ["a"] * 50 + ["b"]
        values = self.indices.measure({"aw": text, "cw": [], "fw": []})
        assert (values["msttr50_aw"], values["mattr50_aw"]) == pytest.approx((1 / 50, 1.5 / 50))

    @given(st.lists(st.sampled_from("abcdefghijklmnopqrst"), min_size=43, max_size=44))
    def test_hdd_is_the_mean_ttr_of_all_samples(self, text):
        assert self.indices.hdd(text) == pytest.approx(
            fmean(len(set(s)) / 42 for s in itertools.combinations(text, 42))
        )

    @on_each_dataset
    def test_this_run(self, simplification, row):
        table = simplification["diversity"]["table"]
        row.show({"indices": table.shape[1], "texts": len(table)})
        assert table.shape[1] == COUNTS["TAALED"]
        assert (table["basic_ntokens"] == table["basic_ncontent_tokens"] + table["basic_nfunction_tokens"]).all()
        table = table[table["basic_ntokens"] > 0]
        np.testing.assert_allclose(table["root_ttr_aw"], table["basic_ntypes"] / np.sqrt(table["basic_ntokens"]))


@claim(
    "simplification.measures.sophistication",
    kind="method",
    source="Section 3.2",
    needs=["pairs", "norms", "mrc"],
    checks=["norms", "mrc", "elp", "bnc", "coca", "wordnet"],
)
class TestSophistication:
    """Lexical sophistication follows TAALES's definitions."""

    indices = Sophistication(undefined=0.0, lemmas={"cats": "cat"}, function_words={"the"})

    def test_words(self):
        assert tokenize("'Well-known,' it's (said):twice.", ",:.") == ["well-known", "it's", "(said)", "twice"]

    def test_a_list_mean_falls_back_on_the_lemma_and_skips_unknown_words(self):
        values = self.indices.means([["the", "cats", "purr"], ["purr"]], [frequency("F", {"the": 1000, "cat": 10})])
        expected = {"F_AW": 505, "F_CW": 10, "F_FW": 1000, "F_AW_Log": 2, "F_CW_Log": 1, "F_FW_Log": 3}
        assert values == {name: [value, 0] for name, value in expected.items()}

    def test_concreteness_skips_the_word_after_a_direct_hit(self):
        family = Family("C{}", {"cat": 5, "dog": 3, "idea": 1}, skips_after_hit=True)
        values = self.indices.means([["cats", "dog", "idea"]], [family])
        assert (values["C_AW"], values["C_CW"]) == ([4], [3])

    def test_a_zero_in_mrc_is_no_rating(self):
        values = self.indices.means([["bridge", "doctor"]], mrc_families(lists.columns(SMALL["mrc.csv"])))
        expected = {"MRC_Concreteness_CW": [620], "Brown_Freq_CW": [5], "KF_Freq_CW_Log": [1.5]}
        assert picked(values, expected) == expected

    def test_academic_words_are_a_share_of_all(self):
        values = self.indices.academic(
            [["estimated", "enormous", "a", "b"]], lists.academic_sublists(SMALL["AWL.json"])
        )
        assert values == {"AWL_Sublist_1_Normed": [0.25], "AWL_Sublist_2_Normed": [0.25], "All_AWL_Normed": [0.5]}

    def test_association(self):
        counts = {1: {"a": 50, "b": 20, "c": 30}, 2: {"a b": 16, "b c": 10}, 3: {"a b c": 8}}
        values = {name: value for name, (value,) in Ngrams(0.0, "X", counts).indices([list("zabc")]).items()}
        expected = {
            "X_Bigram_Frequency": 130_000,
            "X_bi_MI": fmean([math.log(16 / 10), math.log(10 / 6)]),
            "X_tri_MI2": math.log(8**2 / 5),
            "X_tri_T": (8 - 5) / math.sqrt(8),
            "X_tri_2_DP": 8 / 16 - 22 / 84,
        }
        assert picked(values, expected) == pytest.approx(expected)

    def test_wordnet(self):
        # With a root at 1, the two senses of bridge lie at 2 and 4, doctor at 2 or 5, and fall's two at 1 and 2.
        words = sentence("bridges/NNS doctor/NN fell/VBD worse/JJR zzz/NN")
        values = Semantics(0.0, WordNet(SMALL), root_depth=1).measure(words)
        expected = {"poly_noun": 1.5, "poly_adj": 3, "content_poly": 2, "hyper_noun_S1_P1": 2, "hyper_noun_Sav_P1": 2.5}
        expected |= {"hyper_noun_Sav_Pav": 3.25, "hyper_verb_Sav_P1": 1.5, "hyper_verb_noun_s1_p1": 5 / 3}
        assert picked(values, expected) == pytest.approx(expected)

    @given(word_lists, st.dictionaries(st.sampled_from("abcdefgh"), st.floats(1, 7)))
    def test_any_list(self, text, norm):
        known = [norm[word] for word in text if word in norm]
        assert self.indices.means([text], [Family("X{}", norm)])["X_AW"] == pytest.approx([fmean(known or [0])])

    @on_each_dataset
    def test_this_run(self, simplification):
        norms = simplification["norms"]["table"]
        np.testing.assert_allclose(norms.filter(like="AWL_Sublist").sum(axis=1), norms["All_AWL_Normed"].fillna(0))
        # A mean over all words lies between those over its two classes.
        for table, name in [(norms, "Kuperman_AoA"), (simplification["mrc"]["table"], "KF_Freq")]:
            content, function, both = (table[f"{name}_{word_class}"] for word_class in ("CW", "FW", "AW"))
            assert not ((both - content) * (both - function) > 1e-9).any(), name
            assert both.nunique() > 1


@claim("simplification.measures.syntax", kind="method", source="Section 3.2", needs=["syntax"])
class TestSyntax:
    """Syntactic sophistication follows TAASSC's definitions."""

    measure = Syntax(undefined=0.0).measure
    SAT = (
        "she/PRP/nsubj/2 can/MD/aux/2 sit/VB/ROOT/2 on/IN/prep/2 the/DT/det/6 old/JJ/amod/6 wall/NN/pobj/3 !/./punct/2"
    )
    SANG = "tom/NNP/nsubj/1 sang/VBD/ROOT/1 and/CC/cc/1 ate/VBD/conj/1 figs/NNS/dobj/3 or/CC/cc/4 nuts/NNS/conj/4"

    def check(self, written, expected):
        assert picked(self.measure([paragraph(*written)]), expected) == pytest.approx(expected)

    def test_a_preposition_is_collapsed_and_an_auxiliary_counted_apart(self):
        expected = {"nwords": 7, "cl_av_deps": 2, "prep_per_cl": 1, "modal_per_cl": 1, "aux_per_cl": 0}
        expected |= {"av_pobj_deps": 2, "amod_pobj_deps_struct": 1, "av_nominal_deps": 1, "av_nominal_deps_NN": 2}
        self.check([self.SAT], expected | {"nominal_deps_stdev": 1})

    def test_conjuncts_share_a_subject_and_a_role(self):
        expected = {"nsubj_per_cl": 1, "conj_per_cl": 0.5, "cc_per_cl": 0, "dobj_per_cl": 1, "cl_ndeps_std_dev": 0.5}
        self.check([self.SANG], expected | {"conj_or_dobj_deps_struct": 0.5})

    def test_what_follows_a_copula_goes_to_its_complement(self):
        written = "it/PRP/nsubj/1 is=be/VBZ/ROOT/1 home/NN/attr/1 in/IN/prep/1 may/NNP/pobj/3"
        self.check([written], {"ncomp_per_cl": 1, "prep_per_cl": 0, "av_ncomp_deps": 1})

    def test_a_passive(self):
        written = "it/PRP/nsubjpass/2 was=be/VBD/auxpass/2 seen/VBN/ROOT/2 by/IN/agent/2 old/JJ/amod/5 tom/NNP/pobj/3"
        expected = {"nsubjpass_per_cl": 1, "auxpass_per_cl": 1, "agent_per_cl": 1, "prep_per_cl": 0, "nsubj_per_cl": 0}
        self.check([written], expected | {"cl_av_deps": 2, "av_agents_deps": 1, "av_pobj_deps": 0})

    def test_a_bare_infinitive_is_no_clause(self):
        self.check(["we/PRP/nsubj/1 hope/VBP/ROOT/1 to/TO/aux/3 win/VB/xcomp/1"], {"cl_av_deps": 2, "xcomp_per_cl": 1})

    @given(st.lists(st.sampled_from([SAT, SANG]), min_size=1, max_size=5))
    def test_only_the_word_count_grows_when_a_text_is_doubled(self, written):
        once = self.measure([paragraph(*written)])
        assert self.measure([paragraph(*written, *written)]) == pytest.approx(once | {"nwords": 2 * once["nwords"]})

    @on_each_dataset
    def test_this_run(self, simplification, row):
        table = simplification["syntax"]["table"].fillna(0)
        row.show({"indices": table.shape[1], "texts": len(table)})
        kinds = table.filter(like="_per_cl").drop(columns=["aux_per_cl", "auxpass_per_cl", "modal_per_cl"])
        assert (kinds.sum(axis=1) <= table["cl_av_deps"] + 1e-9).all()
        assert (table.filter(like="_pobj_deps_struct").sum(axis=1) <= table["av_pobj_deps"] + 1e-9).all()
        assert table["cl_av_deps"].median() >= 1


@claim("simplification.measures.cohesion", kind="method", source="Section 3.2", needs=["cohesion"])
class TestCohesion:
    """Cohesion follows TAACO's definitions."""

    def measure(self, *paragraphs, skip_repeats=True):
        return Cohesion(0.0, {"quick"}, {"noun": {"feline": {"cat"}}, "verb": {}}, skip_repeats).measure(paragraphs)

    def test_overlap(self):
        first = paragraph("the/DT cat/NN sees=see/VBZ dogs=dog/NNS ./.", "a/DT feline/NN sees=see/VBZ ./.")
        values = self.measure(first, paragraph("the/DT dog/NN is=be/VBZ old/JJ"))
        expected = {
            "adjacent_overlap_all_sent": 1 / 7,
            "adjacent_overlap_all_sent_div_seg": 1 / 2,
            "adjacent_overlap_binary_noun_sent": 0,
            "adjacent_overlap_2_all_sent": 3 / 4,
            "adjacent_overlap_noun_para": 1 / 3,
            "adjacent_overlap_2_all_para": 0,
            "syn_overlap_sent_noun": 1 / 2,
            "lemma_ttr": 8 / 11,
            "lexical_density_tokens": 7 / 11,
            "repeated_content_lemmas": 4 / 11,
        }
        assert picked(values, expected) == pytest.approx(expected)

    def test_connectives_and_givenness(self):
        text = paragraph("so/IN/mark/2 that/DT/nsubj/2 runs/VBZ quickly/RB on/IN the/DT other/JJ hand/NN and/CC it/PRP")
        expected = {"determiners": 0.2, "basic_connectives": 0.2, "conjunctions": 0.1, "pronoun_density": 0.2}
        expected |= {"unattended_demonstratives": 0.1, "lexical_subordinators": 0.1, "lexical_density_tokens": 0.4}
        assert picked(self.measure(text), expected) == pytest.approx(expected)

    def test_a_doubled_connective(self):
        text = paragraph("and/CC and/CC")
        assert [self.measure(text, skip_repeats=skip)["conjunctions"] for skip in (True, False)] == [0.5, 1]

    @given(word_lists, word_lists)
    def test_any_two_sentences(self, first, second):
        values = self.measure(paragraph(*(" ".join(f"{word}/NN" for word in words) for words in (first, second))))
        assert values["adjacent_overlap_noun_sent"] == pytest.approx(fmean(word in second for word in set(first)))

    @on_each_dataset
    def test_this_run(self, simplification, row):
        table = simplification["cohesion"]["table"].fillna(0)
        row.show({"indices": table.shape[1], "texts": len(table)})
        assert table.shape[1] == COUNTS["TAACO"] - SEMANTIC_SPACE_INDICES - CONNECTIVE_LIST_INDICES
        assert (table["conjunctions"] + table["disjunctions"] <= table["basic_connectives"] + 1e-9).all()
        assert (table["adjacent_overlap_noun_sent_div_seg"] <= table["adjacent_overlap_all_sent_div_seg"]).all()
        assert table["adjacent_overlap_all_sent"].any()


@claim("simplification.measures.formulas", kind="method", source="Section 3.2", needs=["formulas"])
@on_each_dataset
def test_formulas(simplification):
    """Eight readability formulas come from textstat."""
    table = simplification["formulas"]["table"]
    assert table.shape[1] == PAPER["measures"]["formulas"]
    # Flesch's two formulas are linear in words per sentence and syllables per word, so they give both back.
    sides = [206.835 - table["flesch_reading_ease"], table["flesch_kincaid_grade"] + 15.59]
    words_per_sentence, syllables_per_word = np.linalg.solve([[1.015, 84.6], [0.39, 11.8]], sides)
    assert words_per_sentence.min() > 1 - 1e-6
    assert 1 < np.median(syllables_per_word) < 2
    # Gunning's is 0.4 times the sum of words per sentence and the percentage of hard words.
    hard_words = table["gunning_fog"] / 0.4 - words_per_sentence
    assert hard_words.between(-1e-6, 100 + 1e-6).all()
