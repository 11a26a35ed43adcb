"""Training Stanza's six processors, and laying them out as its downloader would."""

import json
import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import dropwhile
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock
from stanza.models import lemmatizer, mwt_expander, ner_tagger, parser, tagger, tokenizer

from parsers.corpora import Corpus
from parsers.sentences import Sentence, text_of, to_conllu
from replication.engine.progress import say
from replication.resources.stanza_models import INDEX

T = TypeVar("T")
Recipe = Mapping[str, str]  # for each processor, the options that set its size

PACKAGE = "small"
SENTENCES_IN_A_PARAGRAPH = 3
LONGEST_SENTENCE = 100  # characters: the tokenizer's max_seqlen
TREES = "--train_file @train-tagged.conllu --eval_file @dev-tagged.conllu"
# Each processor's trainer and its files. An @ is the folder of the training files.
TRAINERS = {
    "tokenize": (
        tokenizer,
        "--txt_file @train.txt --label_file @train.labels --dev_txt_file @dev.txt --dev_label_file @dev.labels "
        "--mwt_json_file @mwt.json",
    ),
    "mwt": (mwt_expander, "--train_file @train.conllu --eval_file @dev-contracted.conllu --gold_file @dev.conllu"),
    "pos": (tagger, f"{TREES} --no_pretrain"),
    "lemma": (lemmatizer, TREES),
    "depparse": (parser, f"{TREES} --no_pretrain --no_checkpoint --no_xpos --no_ufeats --optim adam"),
    "ner": (ner_tagger, "--train_file @train.json --eval_file @dev.json --no_pretrain --optim adam"),
}
SMALL: Recipe = {
    "tokenize": "--steps 1000 --eval_steps 250 --lr0 0.006 --dropout 0.1 --unit_dropout 0.05 --feat_unit_dropout 0.05",
    "mwt": "--hidden_dim 64 --num_epoch 6 --lr 0.005 --dropout 0.2 --emb_dropout 0.2",
    "pos": "--hidden_dim 100 --num_layers 1 --char_emb_dim 32 --char_hidden_dim 64 --char_bidirectional "
    "--transformed_dim 100 --deep_biaff_hidden_dim 100 --composite_deep_biaff_hidden_dim 8 --word_cutoff 2 "
    "--dropout 0.3 --word_dropout 0.15 --lr 0.005 --batch_size 32 --max_steps 900 --eval_interval 100",
    "lemma": "--hidden_dim 64 --emb_dim 32 --pos_dim 32 --num_epoch 4 --batch_size 128 --lr 0.008 --dropout 0.1 "
    "--emb_dropout 0.1 --pos_dropout 0.1",
    # LFTK reads nothing from the tree but where each sentence begins.
    "depparse": "--hidden_dim 48 --num_layers 1 --no_char --deep_biaff_hidden_dim 32 --dropout 0.2 --lr 0.008 "
    "--word_emb_dim 32 --tag_emb_dim 32 --batch_size 800 --max_steps 250 --eval_interval 125",
    "ner": "--hidden_dim 64 --word_emb_dim 48 --char_emb_dim 32 --char_hidden_dim 48 --no_input_transform "
    "--word_dropout 0.2 --dropout 0.3 --lr 0.008 --max_steps 500 --eval_interval 250",
}


def train(corpus: Corpus, language: str, recipe: Recipe, work: Path) -> dict[str, Path]:
    """Each processor's model, in `work`. A language without multi-word tokens gets no expander."""
    for name, content in _training_files(corpus).items():
        (work / name).write_text(content, encoding="utf-8")
    models = {}
    for name, (trainer, files) in TRAINERS.items():
        if name == "mwt" and all(len(token.words) == 1 for sentence in corpus.raw for token in sentence):
            continue
        say(f"{language}: training {name}")
        options = f"--mode train --shorthand {language}_{PACKAGE} --seed 0 --cpu --save_dir @ --save_name {name}.pt"
        options += f" {files} {recipe[name]}" + ("" if name in ("lemma", "ner") else f" --lang {language}")
        trainer.main([word.replace("@", f"{work}/") for word in options.split()])
        models[name] = work / f"{name}.pt"
    return models


def install(models: Mapping[str, Path], language: str, folder: Path, about: Mapping[str, Any]) -> None:
    """Beside the languages that the folder has already."""
    for name, model in models.items():
        (folder / language / name).mkdir(parents=True, exist_ok=True)
        shutil.copy(model, folder / language / name / f"{PACKAGE}.pt")
    entry: dict[str, Any] = {name: {PACKAGE: {}} for name in models}
    entry["packages"] = {"default": dict.fromkeys(models, PACKAGE)}
    with FileLock(folder / f"{INDEX}.lock"):
        index = json.loads((folder / INDEX).read_bytes()) if (folder / INDEX).is_file() else {}
        (folder / INDEX).write_text(json.dumps(index | {language: entry | dict(about)}, indent=1))


def _training_files(corpus: Corpus) -> dict[str, str]:
    expansions = Counter(
        (token.text, tuple(word.form.lower() for word in token.words))
        for sentence in corpus.raw
        for token in sentence
        if len(token.words) > 1
    )
    files = {"mwt.json": json.dumps(list(expansions.items()))}
    for part in ("train", "dev"):
        raw = _part(corpus.raw, part)
        paragraphs = [raw[at : at + SENTENCES_IN_A_PARAGRAPH] for at in range(0, len(raw), SENTENCES_IN_A_PARAGRAPH)]
        if part == "train":  # the trainer leaves out long sentences, and fails if that empties its first paragraph
            paragraphs = list(dropwhile(lambda own: min(map(len, map(text_of, own))) >= LONGEST_SENTENCE, paragraphs))
        entities = [[{"text": text, "ner": tag} for text, tag in each] for each in _part(corpus.entities, part)]
        files |= {
            f"{part}.txt": "\n\n".join(" ".join(map(text_of, paragraph)) for paragraph in paragraphs),
            f"{part}.labels": "\n\n".join("0".join(map(_boundaries, paragraph)) for paragraph in paragraphs),
            f"{part}.conllu": to_conllu(raw),
            f"{part}-contracted.conllu": to_conllu(raw, expanded=False),
            f"{part}-tagged.conllu": to_conllu(_part(corpus.tagged, part)),
            f"{part}.json": json.dumps(entities),
        }
    return files


def _part(sentences: Sequence[T], part: str) -> Sequence[T]:
    """The trainers choose their checkpoint on a twenty-fifth of the sentences."""
    aside = max(1, len(sentences) // 25)
    return sentences[:aside] if part == "dev" else sentences[aside:]


def _boundaries(sentence: Sentence) -> str:
    """A digit per character: 1 ends a token and 3 one of several words. One more also ends the sentence."""
    ends = ["0" * (len(token.text) - 1) + ("3" if len(token.words) > 1 else "1") for token in sentence]
    digits = "".join(f"{own}0" if token.space_after else own for own, token in zip(ends, sentence, strict=True))
    digits = digits.rstrip("0")
    return digits[:-1] + str(int(digits[-1]) + 1)
