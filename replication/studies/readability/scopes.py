"""The axes along which the study's steps repeat, and which of their values a profile leaves out."""

from collections.abc import Callable

from replication.engine.errors import Unavailable
from replication.engine.steps import Context

PER_LANGUAGE = {"language": ["ar", "en", "fr", "hi", "ru"]}
PER_ENCODER = PER_LANGUAGE | {"encoder": ["specific", "multilingual"]}


def features_left_out(context: Context) -> Unavailable | None:
    return _unless_listed(context, "features.languages", "language", "this language's features")


def encoder_left_out(context: Context) -> Unavailable | None:
    other_language = _unless_listed(context, "encoders.languages", "language", "this language's encoders")
    other_role = _unless_listed(context, "encoders.roles", "encoder", "this encoder")
    return other_language or other_role or _own_encoder_left_out(context)


def model_setting(context: Context) -> str:
    return "encoders.models.{language}" if context.scope["encoder"] == "specific" else "encoders.models.{encoder}"


def with_vowel_marks(section: str, *others: str) -> Callable[[Context], list[str]]:
    """A step's settings. Only Arabic rests on how its vowel marks are read."""
    return lambda context: [*others, f"{section}.vowel_marks"] if context.scope["language"] == "ar" else list(others)


def _own_encoder_left_out(context: Context) -> Unavailable | None:
    key = "encoders.multilingual_only"
    if context.scope["encoder"] != "specific" or context.scope["language"] not in context[key]:
        return None
    remedy = f"take the language out of the setting {context.setting(key).name}"
    return Unavailable("The run's settings leave out this language's own encoder", remedy)


def _unless_listed(context: Context, key: str, axis: str, what: str) -> Unavailable | None:
    if context.scope[axis] in context[key]:
        return None
    return Unavailable(f"The run's settings leave out {what}", f"add it to the setting {context.setting(key).name}")


def uses_stanza(context: Context) -> bool:
    return bool(context["features.parsers.{language}"] == "stanza")
