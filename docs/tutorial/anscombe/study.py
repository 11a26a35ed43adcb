from pathlib import Path
from typing import Annotated, Literal

from replication import Assumed, Section, Study

HERE = Path(__file__).parent


class Settings(Section):
    decimals: Annotated[Literal[0, 1, 2], Assumed("We read the values to as many decimals as are printed.")]


STUDY = Study(
    name="anscombe",
    title="Graphs in Statistical Analysis",
    steps=["anscombe.steps"],
    settings=Settings,
    profiles=HERE / "profiles",
    claims=HERE / "claims",
)
