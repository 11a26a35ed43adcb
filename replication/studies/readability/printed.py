"""What `--printed` may give of the values that our copy of the paper lacks."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, FilePath, PositiveInt

Language = Literal["ar", "en", "fr", "hi", "ru"]
Model = Literal["logistic", "svm", "forest", "specific", "multilingual"]
Scores = dict[Literal["qwk", "accuracy", "macro_f1"], Annotated[float, Field(ge=-1, le=1, strict=True)]]


class Given(BaseModel):
    split_sizes: dict[Language, dict[Literal["train", "validation", "test"], PositiveInt]]
    scores: dict[Language, dict[Model, Scores]]
    top_features: dict[Language, Annotated[list[str], Field(min_length=1)]]
    authors_split: dict[Language, FilePath]


def check_printed(values: dict[str, Any]) -> None:
    given = Given.model_validate(values)
    if given.top_features:
        from replication.studies.readability.linguistic.glossary import is_feature

        for name in (name for names in given.top_features.values() for name in names if not is_feature(name)):
            raise ValueError(f"{name!r} in readability.top_features is none of LFTK's features")
