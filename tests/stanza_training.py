"""Real Stanza models at toy size. One set serves all five languages, and learns a few model-labelled sentences by
heart."""

from parsers.corpora import Corpus
from parsers.sentences import Token, Word, words_of
from parsers.training import install, train

# TOKEN=WORD/TAG+WORD/TAG is a multi-word token.
SENTENCES = {
    "en": ["Anna/PROPN likes/VERB the/DET red/ADJ car/NOUN ./PUNCT", "We/PRON live/VERB in/ADP Rome/PROPN !/PUNCT"],
    "fr": ["Paul/PROPN va/VERB au=à/ADP+le/DET parc/NOUN ./PUNCT", "Paul/PROPN joue/VERB bien/ADV ./PUNCT"],
    "ar": ["ذهب/VERB علي/PROPN بالقطار=ب/ADP+القطار/NOUN ./PUNCT", "الولد/NOUN يشرب/VERB الماء/NOUN ./PUNCT"],
    "hi": ["राम/PROPN पानी/NOUN पीता/VERB है/AUX ।/PUNCT", "वह/PRON 9/NUM बजे/NOUN गया/VERB ।/PUNCT"],
    "ru": ["Иван/PROPN пьёт/VERB воду/NOUN ./PUNCT", "Он/PRON и/CCONJ кот/NOUN спят/VERB ./PUNCT"],
}
NOISE = ["dropout", "unit_dropout", "feat_dropout", "tok_noise", "sent_drop_prob", "last_char_drop_prob"]
NETWORK = "--hidden_dim 32 --num_layers 1 --no_char --dropout 0 --word_dropout 0 --lr 0.02"
ON_TREES = f"{NETWORK} --deep_biaff_hidden_dim 16 --word_cutoff 1 --max_steps 60 --eval_interval 60"
TOY = {
    "tokenize": "--lr0 0.02 --hidden_dim 16 --max_seqlen 40 --batch_size 16 --steps 150 --eval_steps 150 "
    + " ".join(f"--{name} 0" for name in [*NOISE, "split_mwt_prob"]),
    "mwt": "--dict_only",
    "lemma": "--dict_only",
    "pos": f"{ON_TREES} --composite_deep_biaff_hidden_dim 8",
    "depparse": ON_TREES,
    "ner": f"{NETWORK} --word_emb_dim 16 --max_steps 40 --eval_interval 40",
}


def sentence_of(written):
    tokens = []
    for token in written.split():
        text, _, words = token.rpartition("=")
        tagged = [word.split("/") for word in words.split("+")]
        tokens.append(Token(text or tagged[0][0], tuple(Word(form, form.lower(), tag) for form, tag in tagged)))
    return tokens


def text_of(written):
    return " ".join(token.text for token in sentence_of(written))


def toy_corpus():
    sentences = [sentence_of(written) for own in SENTENCES.values() for written in own]
    entities = [[(w.form, "B-PERSON" if w.upos == "PROPN" else "O") for w in words_of(each)] for each in sentences]
    return Corpus(sentences * 4, sentences * 4, entities * 4, sentences, entities, sources=("ten toy sentences",))


def train_toy_models(folder):
    (work := folder / "training").mkdir()
    models = train(toy_corpus(), "fr", TOY, work)
    for language in SENTENCES:
        install(models, language, folder, {})
    return folder
