"""The study's languages, levels and models, as a reader knows them."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from replication.engine.tasks import Settings

LANGUAGES = {"ar": "Arabic", "en": "English", "fr": "French", "hi": "Hindi", "ru": "Russian"}
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
ROLES = ("specific", "multilingual")
CLASSIFIERS = {"logistic": "logistic regression", "svm": "linear SVM", "forest": "random forest"}


def encoder_name(settings: Settings, language: str, role: str) -> str:
    model = settings[f"readability.encoders.models.{language if role == 'specific' else role}"].value
    return PurePath(model.partition("@")[0]).name


def scope_in_words(scope: Mapping[str, Any], settings: Settings) -> list[str]:
    """The language, and then the encoder."""
    if "language" not in scope:
        return []
    encoder = [encoder_name(settings, scope["language"], scope["encoder"])] if "encoder" in scope else []
    return [LANGUAGES[scope["language"]], *encoder]
