"""Our training steps against the Hugging Face Trainer's, on the same batches."""

import copy
import tempfile
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence
from transformers import (
    AutoModelForSequenceClassification,
    PreTrainedModel,
    PrinterCallback,
    Trainer,
    TrainingArguments,
)

from benchmarks.timing import Timing, describe, race, require
from replication.studies.readability.neural import finetuning, vocabulary
from replication.studies.readability.neural.backpropagation import Backpropagation

BATCH_SIZE, RATE = 16, 1e-5
# The length of the difference between the two gradients, as a share of the Trainer's.
ALLOWED_GAP = {"float32": 1e-4, "bfloat16": 0.05}


def against_trainer(
    model: PreTrainedModel, train: finetuning.Labelled, steps: int, mixed: bool, peer_at_defaults: bool = False
) -> Timing:
    """In the same precision, unless the Trainer keeps its defaults: float32, and clipping the gradients."""
    peer_mixed = mixed and not peer_at_defaults
    sentences, levels = train
    order = np.random.default_rng(0).permutation(len(sentences))[: steps * BATCH_SIZE]
    batches = list(order.reshape(-1, BATCH_SIZE))
    narrowed = copy.deepcopy(model)
    used = vocabulary.narrow(narrowed, sentences)
    backpropagate = Backpropagation(narrowed, mixed)
    optimizer = torch.optim.Adam(narrowed.parameters(), lr=RATE, fused=True)

    with tempfile.TemporaryDirectory() as folder:
        rows = [{"input_ids": sentences[i], "labels": levels[i]} for i in order]
        trainer = _trainer(_stock(model), rows, peer_mixed, peer_at_defaults, folder)
        peer = trainer.model
        assert isinstance(peer, PreTrainedModel)

        narrowed.eval()
        peer.eval()
        loss = backpropagate([sentences[i] for i in batches[0]], levels[batches[0]]).item()
        with torch.autocast(model.device.type, torch.bfloat16, enabled=peer_mixed):
            peer_loss = trainer.compute_loss(peer, next(iter(trainer.get_train_dataloader())))
        assert isinstance(peer_loss, torch.Tensor)
        peer_loss.backward()
        gradients, expected = _gradients(narrowed), _gradients(peer)
        blank = _stock(model)
        torch.nn.init.zeros_(blank.get_input_embeddings().get_parameter("weight"))  # an unused row has no gradient
        whole = _flat(vocabulary.widen(gradients, used, blank))
        gap = float(np.linalg.norm(whole - _flat(expected)) / np.linalg.norm(_flat(expected)))
        allowed = ALLOWED_GAP["bfloat16" if mixed else "float32"]
        require(gap < allowed and abs(loss / peer_loss.item() - 1) < allowed, f"the gradients differ by {gap:.2g}")
        peer.zero_grad()

        times = race(lambda: finetuning.train_epoch(backpropagate, optimizer, train, batches, 1), trainer.train)
    padded = sum(BATCH_SIZE * max(len(sentences[i]) for i in batch) for batch in batches)
    padding = 1 - sum(len(sentences[i]) for i in order) / padded
    name = "finetune-default" if peer_at_defaults else "finetune"
    details = {"steps": steps, "peer_padding": padding, "gradient_gap": gap, "ours_in_bfloat16": mixed}
    return Timing(name, *times, "the Hugging Face Trainer", describe(model.device.type), details)


def _stock(model: PreTrainedModel) -> PreTrainedModel:
    """The same weights, in layers that have none of our speed-ups."""
    stock: PreTrainedModel = AutoModelForSequenceClassification.from_config(copy.deepcopy(model.config))
    stock.load_state_dict(model.state_dict())
    return torch.nn.Module.to(stock, model.device)


def _trainer(model: PreTrainedModel, rows: Any, mixed: bool, clips: bool, folder: str) -> Trainer:
    def pad_to_longest(batch: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        ids = [torch.tensor(row["input_ids"]) for row in batch]
        return {
            "input_ids": pad_sequence(ids, batch_first=True, padding_value=model.config.pad_token_id),
            "attention_mask": pad_sequence([torch.ones_like(each) for each in ids], batch_first=True),
            "labels": torch.tensor([row["labels"] for row in batch]),
        }

    arguments = TrainingArguments(
        folder,
        per_device_train_batch_size=BATCH_SIZE,
        train_sampling_strategy="sequential",
        num_train_epochs=1,
        learning_rate=RATE,
        lr_scheduler_type="constant",
        optim="adamw_torch_fused",  # without weight decay, this is Adam
        max_grad_norm=TrainingArguments.max_grad_norm if clips else 0,
        bf16=mixed,
        use_cpu=model.device.type == "cpu",
        save_strategy="no",
        disable_tqdm=True,
    )
    arguments._n_gpu = min(arguments.n_gpu, 1)  # or it would multiply the batch by the number of GPUs
    trainer = Trainer(model, arguments, pad_to_longest, rows)
    trainer.remove_callback(PrinterCallback)
    return trainer


def _gradients(model: PreTrainedModel) -> dict[str, np.ndarray]:
    return {name: each.grad.cpu().numpy() for name, each in model.named_parameters() if each.grad is not None}


def _flat(arrays: Mapping[str, np.ndarray]) -> np.ndarray:
    return np.concatenate([arrays[name].ravel() for name in sorted(arrays)])
