"""An encoder with a classification head: loading it, saving it, and running it on sentences."""

import functools
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
import transformers
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, PreTrainedModel
from transformers.initialization import no_init_weights

from replication.studies.readability.neural.linear import use_onednn
from replication.studies.readability.neural.shrinking import Shrinking

Sentence = Sequence[int]
T = TypeVar("T")

TOKENS_PER_BATCH = {"cpu": 1024, "cuda": 4096}


def tokenize(folder: Path, texts: Sequence[str], max_tokens: int) -> tuple[list[list[int]], list[int]]:
    """The sentences cut to the limit, and their lengths before the cut."""
    cut = _tokenizer(folder)(list(texts), truncation=True, max_length=max_tokens)["input_ids"]
    return cut, token_counts(folder, texts)


def token_counts(folder: Path, texts: Sequence[str]) -> list[int]:
    return list(map(len, _tokenizer(folder)(list(texts), truncation=False, verbose=False)["input_ids"]))


def unknown_tokens(folder: Path, texts: Sequence[str]) -> tuple[int, int]:
    """How many tokens the tokenizer does not know, and of how many."""
    tokenizer = _tokenizer(folder)
    sentences = tokenizer(list(texts), add_special_tokens=False, verbose=False)["input_ids"]
    return sum(ids.count(tokenizer.unk_token_id) for ids in sentences), sum(map(len, sentences))


@functools.lru_cache(2)
def _tokenizer(folder: Path) -> Any:
    """XLM-R's takes seconds to load, and serves five languages."""
    return AutoTokenizer.from_pretrained(folder)


def architecture(folder: Path) -> dict[str, int]:
    with torch.device("meta"):
        model = _from_config(AutoConfig.from_pretrained(folder))
    positions = model.get_submodule(f"{model.base_model_prefix}.embeddings.position_embeddings")
    assert isinstance(positions, torch.nn.Embedding)
    # RoBERTa's family starts counting positions after the padding index.
    reserved = 0 if positions.padding_idx is None else positions.padding_idx + 1
    return {"layers": model.config.num_hidden_layers, "input_limit": positions.num_embeddings - reserved}


def read_pretrained(folder: Path, levels: int = 2) -> PreTrainedModel:
    """With its checkpoint's own head, if that has so many levels."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    model: PreTrainedModel = AutoModelForSequenceClassification.from_pretrained(
        folder, num_labels=levels, dtype=torch.float32, ignore_mismatched_sizes=True
    )
    return model


def load_pretrained(folder: Path, levels: int, seed: int, device: str) -> PreTrainedModel:
    """The pretrained encoder under a new head."""
    torch.manual_seed(seed)
    pretrained = read_pretrained(folder, levels)
    model = _from_config(pretrained.config)
    model.base_model.load_state_dict(pretrained.base_model.state_dict())
    return torch.nn.Module.to(model, device)


def config_of(model: PreTrainedModel) -> dict[str, Any]:
    config: dict[str, Any] = json.loads(model.config.to_json_string())
    return config


def weights_of(model: torch.nn.Module) -> dict[str, np.ndarray]:
    return {name: tensor.to("cpu", copy=True).numpy() for name, tensor in model.state_dict().items()}


def set_weights(model: torch.nn.Module, weights: Mapping[str, np.ndarray]) -> None:
    model.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})


def restore(config: Mapping[str, Any], weights: Mapping[str, np.ndarray], device: str) -> PreTrainedModel:
    with no_init_weights():
        model = _from_config(AutoConfig.for_model(**config))
    set_weights(model, weights)
    return torch.nn.Module.to(model, device)


def _from_config(config: transformers.PreTrainedConfig) -> PreTrainedModel:
    model: PreTrainedModel = AutoModelForSequenceClassification.from_config(config)
    use_onednn(model)
    model.eval()
    return model


def forward(model: PreTrainedModel, sentences: Sequence[Sentence], **options: bool) -> Any:
    """Pads on the right under a mask, which changes no sentence's result."""
    lengths = np.array([len(sentence) for sentence in sentences])
    mask = np.arange(lengths.max()) < lengths[:, None]
    ids = np.full(mask.shape, model.config.pad_token_id)
    ids[mask] = np.concatenate(sentences)
    device = model.device
    return model(
        input_ids=torch.as_tensor(ids, device=device),
        attention_mask=torch.as_tensor(mask, device=device).long(),
        **options,
    )


def in_batches(
    model: PreTrainedModel, sentences: Sequence[Sentence], work: Callable[[list[int]], T]
) -> Iterator[tuple[list[int], T]]:
    """Positions in batches of like length, each with its result. Not for training: length predicts the level."""
    order = sorted(range(len(sentences)), key=lambda i: len(sentences[i]), reverse=True)
    return Shrinking(TOKENS_PER_BATCH[model.device.type]).map(
        lambda batch: (order[batch], work(order[batch])), len(order), cost=lambda i: len(sentences[order[i]])
    )


@torch.no_grad()
def predict(model: PreTrainedModel, sentences: Sequence[Sentence]) -> np.ndarray:
    model.eval()
    levels = np.empty(len(sentences), dtype=np.int64)
    for batch, logits in in_batches(
        model, sentences, lambda batch: forward(model, [sentences[i] for i in batch]).logits
    ):
        levels[batch] = logits.argmax(-1).cpu().numpy()
    return levels
