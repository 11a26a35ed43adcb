"""The study of readability measures and text simplification, as a plug-in."""

from pathlib import Path

from replication.engine.paths import bundled
from replication.engine.study import Study
from replication.studies.simplification.commands import commands
from replication.studies.simplification.printed import check_printed
from replication.studies.simplification.settings import SimplificationSettings

STUDY = Study(
    name="simplification",
    title="Readability Measures and Automatic Text Simplification: In the Search of a Construct",
    claims=bundled("claims") / "simplification",
    steps=[f"{__package__}.{part}.steps" for part in ("data", "measures", "metrics", "correlations")],
    settings=SimplificationSettings,
    profiles=Path(__file__).with_name("profiles"),
    pins=Path(__file__).with_name("pins.toml"),
    small_data=bundled("fixtures") / "small",
    printed=bundled("fixtures") / "papers" / "simplification.toml",
    check_printed=check_printed,
    sentences=bundled("fixtures") / "papers" / "simplification-sentences.toml",
    commands=commands,
)
