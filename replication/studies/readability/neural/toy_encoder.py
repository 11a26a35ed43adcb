"""An encoder folder at toy size, from random weights, for running the real code path in seconds."""

import re
from pathlib import Path

from replication.engine.paths import bundled


def save_toy_encoder(folder: Path, architecture: str = "bert", layers: int = 12) -> Path:
    """Its vocabulary is the small corpus's."""
    import transformers

    text = (bundled("fixtures") / "small" / "readability.toml").read_text(encoding="utf-8").lower()
    pieces = sorted({*re.findall(r"\w+", text), *(f"{prefix}{letter}" for letter in text for prefix in ("", "##"))})
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *pieces]
    vocabulary = {word: index for index, word in enumerate(words)}
    transformers.BertTokenizer(vocab=vocabulary, strip_accents=False).save_pretrained(folder)

    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(words),
        pad_token_id=0,
        max_position_embeddings=512 if architecture == "bert" else 513,
        num_hidden_layers=layers,
        hidden_size=16,
        num_attention_heads=2,
        intermediate_size=32,
        initializer_range=0.1,
    )
    transformers.logging.disable_progress_bar()
    transformers.set_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return folder
