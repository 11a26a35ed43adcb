"""The steps that run an encoder. They import PyTorch only when they run."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Literal

import pandas as pd

from replication.engine.devices import device
from replication.engine.steps import Context, named_by, step
from replication.engine.tasks import Find, Parts
from replication.resources.models import find_encoder
from replication.studies.readability import costs
from replication.studies.readability.scopes import PER_ENCODER, encoder_left_out, model_setting


def model(context: Context) -> Find | None:
    return named_by(model_setting(context), find_encoder)(context)


def rates_to_try(context: Context) -> list[float]:
    rates = list(dict.fromkeys(context.rest_on("encoders.rates")))
    return rates if context.rest_on("encoders.all_rates.{encoder}") else rates[:1]


@step(per=PER_ENCODER, resources={"model": model}, left_out=encoder_left_out)
def architecture(model: Path) -> Parts:
    from replication.studies.readability.neural import encoders

    return encoders.architecture(model)


@step(
    per=PER_ENCODER,
    inputs={"sentences": "split"},
    settings=["encoders.max_tokens"],
    resources={"model": model},
    libraries=["tokenizers"],
    left_out=encoder_left_out,
)
@step(
    "pool-tokens",
    per=PER_ENCODER,
    inputs={"sentences": "pool"},
    settings=["encoders.max_tokens"],
    resources={"model": model},
    libraries=["tokenizers"],
    left_out=encoder_left_out,
)
def tokens(sentences: Parts, model: Path, max_tokens: int) -> Parts:
    from replication.studies.readability.neural.encoders import tokenize

    ids, lengths = {}, {}
    for part, rows in sentences.items():
        ids[part], lengths[part] = tokenize(model, rows["text"].tolist(), max_tokens)
    return {**ids, "lengths": lengths}


@step(
    per={**PER_ENCODER, "rate": rates_to_try},  # so that rates train side by side, and are cached apart
    settings=["encoders.epochs", "encoders.batch_size", "encoders.precision", "seed"],
    resources={"model": model, "device": device},
    seconds=lambda context: costs.training(context, "train") * context["encoders.epochs"],
)
def tuning(
    split: Parts,
    tokens: Parts,
    model: Path,
    rate: float,
    epochs: int,
    batch_size: int,
    precision: Literal["auto", "float32", "bfloat16"],
    seed: int,
    device: str,
    saved: MutableMapping[str, Parts],
) -> Parts:
    from replication.studies.readability.neural import encoders, finetuning, vocabulary

    network = encoders.load_pretrained(model, split["train"]["level"].nunique(), seed, device)
    train, validation = ((tokens[part], split[part]["level"].to_numpy()) for part in ("train", "validation"))
    widen = vocabulary.narrow(network, [*train[0], *validation[0]])
    tuned = finetuning.fine_tune(network, train, validation, rate, epochs, batch_size, seed, precision, saved)
    return {"config": encoders.config_of(network), "weights": widen(tuned.weights), "history": tuned.history}


@step(per=PER_ENCODER, across="rate", left_out=encoder_left_out)
def rate_search(tuning: Mapping[str, Parts]) -> Parts:
    """Every rate's epochs, of which the earliest best is kept."""
    history = pd.concat([each["history"] for each in tuning.values()], ignore_index=True)
    return {"history": history.assign(kept=history.index == history["validation_qwk"].idxmax())}


@step(per=PER_ENCODER, across="rate")
def encoder(rate_search: Parts, tuning: Mapping[str, Parts]) -> Parts:
    """The winner's parts unchanged, so that a rate which loses leaves the probing cached."""
    history = rate_search["history"]
    return tuning[str(history.loc[history["kept"], "rate"].item())]


@step(
    per=PER_ENCODER,
    inputs={"tuned": "encoder"},
    resources={"device": device},
    seconds=lambda context: costs.forward(context, "validation", "test"),
)
def predictions(tuned: Parts, tokens: Parts, split: Parts, device: str) -> Parts:
    from replication.studies.readability.neural.encoders import predict, restore
    from replication.studies.readability.scoring import performance

    network = restore(tuned["config"], tuned["weights"], device)
    predicted = {part: predict(network, tokens[part]) for part in ("validation", "test")}
    return {**predicted, "scores": performance(split["test"]["level"].to_numpy(), predicted["test"])}


@step(
    per=PER_ENCODER,
    inputs={"tuned": "encoder"},
    resources={"device": device},
    seconds=lambda context: costs.forward(context, "train", "added"),
)
def activations(tuned: Parts, pool_tokens: Parts, device: str) -> Parts:
    from replication.studies.readability.neural import encoders, probing

    network = encoders.restore(tuned["config"], tuned["weights"], device)
    return {"activations": probing.activations(network, pool_tokens["sentences"])}


@step(
    per=PER_ENCODER,
    inputs={"tuned": "encoder"},
    resources={"device": device},
    seconds=lambda context: costs.training(context, "test"),
)
def gradients(tuned: Parts, tokens: Parts, split: Parts, device: str) -> Parts:
    from replication.studies.readability.neural import encoders, probing

    network = encoders.restore(tuned["config"], tuned["weights"], device)
    return {"gradients": probing.gradients(network, tokens["test"], split["test"]["level"].to_numpy())}
