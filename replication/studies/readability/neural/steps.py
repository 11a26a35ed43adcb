"""The steps that run an encoder. They import PyTorch only when they run."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path

import pandas as pd

from replication.engine.devices import TrainingDevice, device, find_training_device
from replication.engine.errors import Unavailable
from replication.engine.steps import Context, named_by, step
from replication.engine.tasks import Find, Finder, Parts
from replication.resources.models import find_encoder, find_encoder_without_weights
from replication.studies.readability import costs
from replication.studies.readability.data.vowels import VowelMarks, as_read
from replication.studies.readability.scopes import PER_ENCODER, encoder_left_out, model_setting, with_vowel_marks


def model(context: Context) -> Find | None:
    return named_by(model_setting(context), find_encoder)(context)


def training_device(context: Context) -> Find:
    return Finder(find_training_device, (context["device"], context.rest_on("encoders.precision")))


def rates_to_try(context: Context) -> list[float]:
    rates = list(dict.fromkeys(context.rest_on("encoders.rates")))
    return rates if context.rest_on("encoders.all_rates.{encoder}") else rates[:1]


def without_weights(context: Context) -> Find | None:
    return named_by(model_setting(context), find_encoder_without_weights)(context)


def unless_multilingual(context: Context) -> Unavailable | None:
    """One small download serves all five languages, so that encoder is examined even where it is not trained."""
    return None if context.scope["encoder"] == "multilingual" else encoder_left_out(context)


@step(per=PER_ENCODER, resources={"model": without_weights}, left_out=unless_multilingual)
def architecture(model: Path) -> Parts:
    from replication.studies.readability.neural import encoders

    return encoders.architecture(model)


@step(
    per=PER_ENCODER,
    settings=with_vowel_marks("encoders"),
    resources={"model": without_weights},
    libraries=["tokenizers"],
    left_out=unless_multilingual,
    seconds=2,
)
def lengths(split: Parts, whole_pool: Parts, model: Path, vowel_marks: VowelMarks = "keep") -> Parts:
    """In tokens, of all that the paper probes. And by level, the corpus's tokens that the tokenizer does not know."""
    from replication.studies.readability.neural.encoders import token_counts, unknown_tokens

    test, pool = (as_read(rows["text"], vowel_marks) for rows in (split["test"], whole_pool["sentences"]))
    counts = token_counts(model, test + pool)
    corpus: pd.DataFrame = pd.concat(split.values())
    by_level = corpus.groupby("level")["text"]
    unknown = [(level, *unknown_tokens(model, as_read(texts, vowel_marks))) for level, texts in by_level]
    return {
        "test": counts[: len(test)],
        "pool": counts[len(test) :],
        "unknown": pd.DataFrame(unknown, columns=["level", "unknown", "tokens"]),
    }


@step(
    per=PER_ENCODER,
    inputs={"sentences": "split"},
    settings=with_vowel_marks("encoders", "encoders.max_tokens"),
    resources={"model": model},
    libraries=["tokenizers"],
    left_out=encoder_left_out,
)
@step(
    "pool-tokens",
    per=PER_ENCODER,
    inputs={"sentences": "pool"},
    settings=with_vowel_marks("encoders", "encoders.max_tokens"),
    resources={"model": model},
    libraries=["tokenizers"],
    left_out=encoder_left_out,
)
def tokens(sentences: Parts, model: Path, max_tokens: int, vowel_marks: VowelMarks = "keep") -> Parts:
    from replication.studies.readability.neural.encoders import tokenize

    ids, uncut = {}, {}
    for part, rows in sentences.items():
        ids[part], uncut[part] = tokenize(model, as_read(rows["text"], vowel_marks), max_tokens)
    return {**ids, "lengths": uncut}


@step(
    per={**PER_ENCODER, "rate": rates_to_try},  # so that rates train side by side, and are cached apart
    settings=["encoders.epochs", "encoders.batch_size", "seed"],
    resources={"model": model, "device": training_device},
    seconds=lambda context: costs.training(context, "train") * context["encoders.epochs"],
    gigabytes=lambda context: costs.gigabytes(context, 7.5),
    trains=True,
)
def tuning(
    split: Parts,
    tokens: Parts,
    model: Path,
    rate: float,
    epochs: int,
    batch_size: int,
    seed: int,
    device: TrainingDevice,
    saved: MutableMapping[str, Parts],
) -> Parts:
    from replication.studies.readability.neural import encoders, finetuning, vocabulary

    network = encoders.load_pretrained(model, split["train"]["level"].nunique(), seed, device.name)
    train, validation = ((tokens[part], split[part]["level"].to_numpy()) for part in ("train", "validation"))
    rows = vocabulary.narrow(network, [*train[0], *validation[0]])
    tuned = finetuning.fine_tune(network, train, validation, rate, epochs, batch_size, seed, device.mixed, saved)
    return {"config": encoders.config_of(network), "weights": tuned.weights, "rows": rows, "history": tuned.history}


@step(per=PER_ENCODER, across="rate", left_out=encoder_left_out)
def rate_search(tuning: Mapping[str, Parts]) -> Parts:
    """Every rate's epochs, of which the earliest best is kept."""
    history = pd.concat([each["history"] for each in tuning.values()], ignore_index=True)
    return {"history": history.assign(kept=history.index == history["validation_qwk"].idxmax())}


@step(per=PER_ENCODER, across="rate")
def encoder(rate_search: Parts, tuning: Mapping[str, Parts]) -> Parts:
    """The winner's parts unchanged, which the store links to. So a rate that loses leaves the probing cached."""
    history = rate_search["history"]
    return tuning[str(history.loc[history["kept"], "rate"].item())]


@step(
    per=PER_ENCODER,
    inputs={"tuned": "encoder"},
    resources={"model": model, "device": device},
    gigabytes=lambda context: costs.gigabytes(context, 4),
    seconds=lambda context: costs.forward(context, "validation", "test"),
)
def predictions(tuned: Parts, tokens: Parts, split: Parts, model: Path, device: str) -> Parts:
    from replication.studies.readability.neural import vocabulary
    from replication.studies.readability.neural.encoders import predict
    from replication.studies.readability.scoring import performance

    network = vocabulary.tuned_network(tuned, model, device)
    predicted = {part: predict(network, tokens[part]) for part in ("validation", "test")}
    return {**predicted, "scores": performance(split["test"]["level"].to_numpy(), predicted["test"])}


@step(
    per=PER_ENCODER,
    inputs={"tuned": "encoder"},
    resources={"model": model, "device": device},
    gigabytes=lambda context: costs.gigabytes(context, 4),
    seconds=lambda context: costs.forward(context, "train", "added"),
)
def activations(tuned: Parts, pool_tokens: Parts, model: Path, device: str) -> Parts:
    from replication.studies.readability.neural import probing, vocabulary

    network = vocabulary.tuned_network(tuned, model, device)
    return {"activations": probing.activations(network, pool_tokens["sentences"])}


@step(
    per=PER_ENCODER,
    inputs={"tuned": "encoder"},
    resources={"model": model, "device": device},
    gigabytes=lambda context: costs.gigabytes(context, 4),
    seconds=lambda context: costs.training(context, "test"),
)
def gradients(tuned: Parts, tokens: Parts, split: Parts, model: Path, device: str) -> Parts:
    from replication.studies.readability.neural import probing, vocabulary

    network = vocabulary.tuned_network(tuned, model, device)
    return {"gradients": probing.gradients(network, tokens["test"], split["test"]["level"].to_numpy())}
