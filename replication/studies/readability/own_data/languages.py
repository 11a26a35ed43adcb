"""A parser and an encoder that know a corpus's language."""

import importlib.metadata
import re
from collections.abc import Sequence
from pathlib import Path

from replication.engine.downloads import WouldDownload
from replication.engine.errors import Unavailable, UsageError
from replication.engine.paths import missing_path
from replication.engine.tasks import Settings
from replication.resources.models import WEIGHTS, find_encoder
from replication.resources.parsers import find_parser
from replication.resources.stanza_models import find_stanza

SMALL_MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
# From its model card.
ITS_LANGUAGES = (
    "ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my nb nl pl pt "
    "ro ru sk sl sq sr sv th tr uk ur vi zh"
)
MOST_UNKNOWN_TOKENS = 0.2
USUAL_INPUT_LIMIT = 512  # for a dry run, which fetches no encoder


def language_code(given: str) -> str:
    """As spaCy and Stanza spell it. Only Stanza's Chinese keeps what follows a hyphen."""
    if not (match := re.fullmatch(r"zh-han[st]|([a-z]{2,3})([-_]\w+)?", given.strip().lower())):
        raise UsageError(f"--language takes a code such as 'en' or 'de', not {given!r}")
    return match[1] or match[0]


def choose_parser(settings: Settings, language: str, name: str | None, download: bool) -> str:
    """The profile's if it is installed, else a spaCy pipeline of the language, else Stanza."""
    if name and name != "stanza" and not name.startswith(f"{language}_"):
        raise UsageError(f"--parser {name!r} is neither 'stanza' nor a spaCy pipeline for {language!r}")
    listed = settings.get(f"readability.features.parsers.{language}")
    installed = sorted(importlib.metadata.entry_points(group="spacy_models").names)
    pipelines = [each for each in installed if each.startswith(f"{language}_core_")]
    candidates = [name] if name else [*([listed.value] if listed else []), *pipelines, "stanza"]
    for position, candidate in enumerate(candidates, start=1):
        try:
            if candidate == "stanza":
                is_last_resort = position == len(candidates)
                find_stanza(language, settings["readability.features.stanza_folder"].value, download and is_last_resort)
            else:
                find_parser(candidate)
        except WouldDownload:
            return candidate
        except Unavailable as error:
            missing = error
        else:
            return candidate
    other = "" if name else f" Or install a spaCy pipeline for {language!r}."
    raise UsageError(f"there is no parser for {language!r}. {missing}{other}")


def choose_encoder(settings: Settings, language: str, assignments: Sequence[str] = ()) -> str:
    """The profile's or the user's own for the language, else the multilingual one."""
    own = f"readability.encoders.models.{language}"
    is_named = own in settings and (settings[own].stand_in or any(each.startswith(own) for each in assignments))
    is_listed = language in settings["readability.encoders.languages"].value
    name: str = settings[own if is_named or is_listed else "readability.encoders.models.multilingual"].value
    if name.startswith(SMALL_MULTILINGUAL) and language.partition("-")[0] not in ITS_LANGUAGES.split():
        raise UsageError(
            f"the default encoder was not trained on {language!r}; "
            "name one that was with --encoder, such as FacebookAI/xlm-roberta-base"
        )
    return name


def input_limit(encoder: str, texts: Sequence[str]) -> int:
    """How many tokens the encoder takes. One that can't serve is refused here, before the slow steps."""
    if encoder.startswith((".", "/")) and not Path(encoder).exists():
        raise missing_path("encoder folder", Path(encoder))
    try:
        folder = find_encoder(encoder).value
    except WouldDownload:
        return USUAL_INPUT_LIMIT
    except Unavailable as missing:
        raise UsageError(f"{missing.cause}; check --encoder and the connection") from missing
    if not any((folder / name).is_file() for name in WEIGHTS):
        raise UsageError(f"the encoder {encoder!r} has neither {' nor '.join(WEIGHTS)}")

    from transformers import AutoTokenizer

    from replication.studies.readability.neural.encoders import architecture

    try:
        limit: int = architecture(folder)["input_limit"]
        tokenizer = AutoTokenizer.from_pretrained(folder)
    except (OSError, ValueError, AttributeError) as error:
        cause = str(error).partition("\n")[0]
        raise UsageError(f"{encoder!r} can't be loaded as an encoder of BERT's or RoBERTa's kind: {cause}") from error
    tokens = [
        token for ids in tokenizer(list(texts), add_special_tokens=False, verbose=False).input_ids for token in ids
    ]
    unknown = tokens.count(tokenizer.unk_token_id) / len(tokens) if tokens else 1
    if unknown > MOST_UNKNOWN_TOKENS:
        raise UsageError(
            f"the encoder {encoder!r} does not know {unknown:.0%} of the tokens; "
            "name one with a tokenizer for this language with --encoder"
        )
    return limit


def settings_for(settings: Settings, language: str, parser: str, encoder: str, limit: int) -> dict[str, object]:
    """What a profile needs for this language. One outside the paper's five takes English's number of random sets."""
    random_sets = settings.get(f"readability.tcav.random_sets.{language}", settings["readability.tcav.random_sets.en"])
    return {
        "readability.features.languages": [language],
        f"readability.features.parsers.{language}": parser,
        "readability.encoders.languages": [language],
        "readability.encoders.roles": ["specific"],
        f"readability.encoders.models.{language}": encoder,
        "readability.encoders.max_tokens": min(limit, settings["readability.encoders.max_tokens"].value),
        f"readability.tcav.random_sets.{language}": random_sets.value,
    }
