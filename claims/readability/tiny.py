"""Real transformer architectures at toy size, from random weights."""

import numpy as np

from replication.studies.readability.names import LEVELS

ARCHITECTURES = ["bert", "xlm-roberta", "camembert"]
VOCABULARY = 40
FIRST_TOKEN, FIRST_WORD = 2, 4


def tiny_model(architecture="bert", layers=3, **overrides):
    import torch
    from transformers import AutoConfig, AutoModelForSequenceClassification

    sizes = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 32, "initializer_range": 0.3}
    config = AutoConfig.for_model(
        architecture,
        vocab_size=VOCABULARY,
        num_hidden_layers=layers,
        num_labels=len(LEVELS),
        max_position_embeddings=520,
        **sizes | overrides,
    )
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        return AutoModelForSequenceClassification.from_config(config).eval()


def tiny_sentences(count, seed=0):
    """Token ids of unequal length, and levels that the words give away."""
    random = np.random.default_rng(seed)
    levels = np.arange(count) % len(LEVELS)
    words = [FIRST_WORD + 5 * level + random.integers(0, 8, random.integers(2, 12)) for level in levels]
    return [[FIRST_TOKEN, *sentence.tolist()] for sentence in words], levels


def save_tiny_tokenizer(folder):
    """Its words are w0, w1 and so on."""
    from transformers import BertTokenizer

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *(f"w{i}" for i in range(VOCABULARY - FIRST_WORD - 1)), "[MASK]"]
    BertTokenizer(vocab={word: index for index, word in enumerate(words)}, model_max_length=128).save_pretrained(folder)
