"""Trains real Stanza models at toy size, laid out as Stanza's downloader would.

One set of models serves all five languages. It learns the few model-labelled sentences below by heart.
"""

import json
import shutil
from pathlib import Path

import torch
from stanza.models import lemmatizer, mwt_expander, ner_tagger, parser, tagger, tokenizer
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

# TOKEN=WORD/TAG+WORD/TAG is a multi-word token.
SENTENCES = {
    "en": ["Anna/PROPN likes/VERB the/DET red/ADJ car/NOUN ./PUNCT", "We/PRON live/VERB in/ADP Rome/PROPN !/PUNCT"],
    "fr": ["Paul/PROPN va/VERB au=à/ADP+le/DET parc/NOUN ./PUNCT", "Paul/PROPN joue/VERB bien/ADV ./PUNCT"],
    "ar": ["ذهب/VERB علي/PROPN بالقطار=ب/ADP+القطار/NOUN ./PUNCT", "الولد/NOUN يشرب/VERB الماء/NOUN ./PUNCT"],
    "hi": ["राम/PROPN पानी/NOUN पीता/VERB है/AUX ।/PUNCT", "वह/PRON 9/NUM बजे/NOUN गया/VERB ।/PUNCT"],
    "ru": ["Иван/PROPN пьёт/VERB воду/NOUN ./PUNCT", "Он/PRON и/CCONJ кот/NOUN спят/VERB ./PUNCT"],
}
PROCESSORS = ("tokenize", "mwt", "pos", "lemma", "depparse", "ner")
WITH_VECTORS = ("pos", "depparse", "ner")


def tokens_of(sentence):
    """Each token's text, and its words with their tags."""
    for token in sentence.split():
        text, _, words = token.rpartition("=")
        words = [word.split("/") for word in words.split("+")]
        yield text or words[0][0], words


def text_of(sentence):
    return " ".join(text for text, _ in tokens_of(sentence))


def conllu_of(sentence, expanded=True):
    lines, index = [f"# text = {text_of(sentence)}"], 0
    for text, words in tokens_of(sentence):
        if len(words) > 1 and not expanded:
            index += 1
            lines.append(f"{index}\t{text}\t_\t_\t_\t_\t{index - 1}\t_\t_\tMWT=Yes")
            continue
        if len(words) > 1:
            lines.append(f"{index + 1}-{index + len(words)}\t{text}" + "\t_" * 8)
        for word, tag in words:
            index += 1
            relation = "dep" if index > 1 else "root"
            lines.append(f"{index}\t{word}\t{word.lower()}\t{tag}\t{tag}\t_\t{index - 1}\t{relation}\t_\t_")
    return "\n".join(lines) + "\n\n"


def boundaries_of(sentence):
    """A digit per character: 1 ends a token, 2 a sentence, 3 a multi-word token."""
    digits = "0".join("0" * (len(text) - 1) + ("3" if len(words) > 1 else "1") for text, words in tokens_of(sentence))
    return digits[:-1] + "2"


def write_training_files(work):
    sentences = [sentence for own in SENTENCES.values() for sentence in own] * 4
    words = [[pair for _, pairs in tokens_of(sentence) for pair in pairs] for sentence in sentences]
    entities = [[{"text": word, "ner": "S-PERSON" if tag == "PROPN" else "O"} for word, tag in each] for each in words]
    files = {
        "text.txt": "\n\n".join(map(text_of, sentences)),
        "labels.txt": "\n\n".join(map(boundaries_of, sentences)),
        "gold.conllu": "".join(map(conllu_of, sentences)),
        "contracted.conllu": "".join(conllu_of(sentence, expanded=False) for sentence in sentences),
        "mwt.json": json.dumps([[["au", ["à", "le"]], 4], [["بالقطار", ["ب", "القطار"]], 4]]),
        "entities.json": json.dumps(entities),
    }
    for name, content in files.items():
        (work / name).write_text(content, encoding="utf-8")
    vocabulary = PretrainedWordVocab(sorted({word.lower() for each in words for word, _ in each}), lower=True)
    vectors = torch.randn(len(vocabulary), 16, generator=torch.Generator().manual_seed(0))
    Pretrain(vocab=vocabulary, emb=vectors).save(str(work / "pretrain.pt"))


def train(folder: Path) -> Path:
    work = folder / "training"
    work.mkdir()
    write_training_files(work)

    def run(module, processor, options):
        words = f"--mode train --shorthand fr_toy --seed 0 --save_dir @ --save_name {processor}.pt {options}".split()
        module.main([word.replace("@", f"{work}/") for word in words])

    gold = "--train_file @gold.conllu --eval_file @gold.conllu"
    small = "--wordvec_pretrain_file @pretrain.pt --hidden_dim 32 --num_layers 1 --no_char --dropout 0 --word_dropout 0"
    noise = ["dropout", "unit_dropout", "feat_dropout", "tok_noise", "sent_drop_prob", "last_char_drop_prob"]
    run(
        tokenizer,
        "tokenize",
        "--txt_file @text.txt --label_file @labels.txt --dev_txt_file @text.txt --dev_label_file @labels.txt "
        "--mwt_json_file @mwt.json --dev_conll_gold @gold.conllu --conll_file @out.conllu --lang fr --lr0 0.02 "
        "--hidden_dim 16 --max_seqlen 40 --batch_size 16 --steps 150 --eval_steps 150 --split_mwt_prob 0 "
        + " ".join(f"--{name} 0" for name in noise),
    )
    run(
        mwt_expander,
        "mwt",
        "--train_file @gold.conllu --eval_file @contracted.conllu --gold_file @gold.conllu --output_file @out.conllu "
        "--lang fr --dict_only",
    )
    run(lemmatizer, "lemma", f"{gold} --dict_only")
    steps = "--lang fr --deep_biaff_hidden_dim 16 --lr 0.02 --max_steps 60 --eval_interval 60"
    run(tagger, "pos", f"{gold} {small} {steps} --composite_deep_biaff_hidden_dim 8")
    run(parser, "depparse", f"{gold} {small} {steps} --no_checkpoint")
    run(
        ner_tagger,
        "ner",
        f"--train_file @entities.json --eval_file @entities.json {small} --word_emb_dim 16 --optim adam --lr 0.02 "
        "--locked_dropout 0 --max_steps 40 --eval_interval 40",
    )

    needs_vectors = {"dependencies": [{"model": "pretrain", "package": "toy"}]}
    entry = {name: {"toy": needs_vectors if name in WITH_VECTORS else {}} for name in (*PROCESSORS, "pretrain")}
    entry["packages"] = {"default": dict.fromkeys(PROCESSORS, "toy")}
    (folder / "resources.json").write_text(json.dumps(dict.fromkeys(SENTENCES, entry)))
    for language in SENTENCES:
        for name in (*PROCESSORS, "pretrain"):
            (folder / language / name).mkdir(parents=True)
            shutil.copy(work / f"{name}.pt", folder / language / name / "toy.pt")
    return folder
