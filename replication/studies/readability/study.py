"""Wong and Tanner's study of multilingual readability, as a plug-in."""

import json
from pathlib import Path

from replication.engine.paths import bundled
from replication.engine.study import Study
from replication.studies.readability.commands import commands
from replication.studies.readability.names import scope_in_words
from replication.studies.readability.neural.toy_encoder import save_toy_encoder
from replication.studies.readability.printed import check_printed
from replication.studies.readability.settings import ReadabilitySettings


def with_toy_encoder(scratch: Path) -> list[str]:
    return [f"readability.encoders.models.en={json.dumps(str(save_toy_encoder(scratch / 'encoder', layers=3)))}"]


STUDY = Study(
    name="readability",
    title="Analyzing Traditional and Neural Approaches to Multilingual Readability Assessment",
    claims=bundled("claims") / "readability",
    steps=[
        f"{__package__}.{module}"
        for module in ("data.steps", "linguistic.steps", "linguistic.second_parser", "neural.steps", "concepts.steps")
    ],
    settings=ReadabilitySettings,
    profiles=Path(__file__).with_name("profiles"),
    pins=Path(__file__).with_name("pins.toml"),
    small_data=bundled("fixtures") / "small",
    printed=bundled("fixtures") / "papers" / "readability.toml",
    check_printed=check_printed,
    sentences=bundled("fixtures") / "papers" / "readability-sentences.toml",
    scope_in_words=scope_in_words,
    toy_settings=with_toy_encoder,
    commands=commands,
    slow_imports=["transformers.models.bert.modeling_bert"],
)
