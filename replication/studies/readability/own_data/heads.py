"""A model that comes with a classification head, and the model that `probe` leaves."""

from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, PreTrainedModel

from replication.engine.errors import UsageError
from replication.engine.tasks import Parts
from replication.studies.readability.neural import encoders, vocabulary
from replication.studies.readability.own_data.levels import key_of
from replication.tables.columns import listed


def labels_of(folder: Path) -> list[str]:
    """Empty for a model without a head."""
    config = AutoConfig.from_pretrained(folder)
    has_head = any(name.endswith("ForSequenceClassification") for name in config.architectures or ())
    return [config.id2label[output] for output in range(config.num_labels)] if has_head else []


def outputs_for(levels: Sequence[str], labels: Sequence[str]) -> list[int]:
    """The head's output for each level: by name, or in order if the head names none."""
    if not labels:
        raise UsageError("--no-training needs a model with a classification head; give one with --encoder")
    keys = list(map(key_of, labels))
    if len(labels) == len(levels) and set(keys) == set(map(key_of, levels)):
        return [keys.index(key_of(level)) for level in levels]
    if list(labels) == [f"LABEL_{output}" for output in range(len(levels))]:
        return list(range(len(levels)))
    raise UsageError(
        f"the model's head gives {listed(labels)}, and your levels are {listed(levels)}; "
        "use the model's labels, or leave out --no-training"
    )


def as_it_is(folder: Path, outputs: Sequence[int]) -> Parts:
    """In the form that fine-tuning stores, with the head's outputs in the order of the levels."""
    model = encoders.read_pretrained(folder, len(outputs))
    *_, last = (module for module in model.modules() if isinstance(module, torch.nn.Linear))
    last.load_state_dict({name: tensor[list(outputs)] for name, tensor in last.state_dict().items()})
    rows = vocabulary.narrow(model, [])
    return {"config": encoders.config_of(model), "weights": encoders.weights_of(model), "rows": rows}


def named_model(tuned: Parts, folder: Path, levels: Sequence[str]) -> PreTrainedModel:
    """Of Transformers' own classes throughout, with the levels as its labels."""
    names = {"id2label": dict(enumerate(levels)), "label2id": {level: at for at, level in enumerate(levels)}}
    config = AutoConfig.for_model(**{**tuned["config"], **names})
    model: PreTrainedModel = AutoModelForSequenceClassification.from_config(config)
    encoders.set_weights(model, vocabulary.widen(tuned["weights"], tuned["rows"], encoders.read_pretrained(folder)))
    model.eval()
    return model


def save(tuned: Parts, folder: Path, levels: Sequence[str], destination: Path) -> None:
    named_model(tuned, folder, levels).save_pretrained(destination)
    AutoTokenizer.from_pretrained(folder).save_pretrained(destination)
