"""The study's settings, and the reason for each that fills a gap in the paper. Values are in the profiles."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationInfo

from replication.engine.sections import Section
from replication.engine.tasks import Assumed
from replication.studies.readability.data.vowels import VowelMarks

Language = Annotated[str, Field(pattern="^[a-z]{2,3}(-han[st])?$")]  # `probe` adds its own to the paper's five
Role = Literal["specific", "multilingual"]
Share = Annotated[float, Field(gt=0, lt=1)]
Name = Annotated[str, Field(min_length=1)]
Several = Annotated[int, Field(ge=2)]
NotEmpty = Field(min_length=1)

GRID = "The paper searches a grid and does not give it."


def _has_entry_in(table: str) -> AfterValidator:
    def check(language: str, info: ValidationInfo) -> str:
        if language not in info.data.get(table, [language]):
            raise ValueError(f"it is not among the {table}")
        return language

    return AfterValidator(check)


class Split(Section):
    validation: Annotated[float, Field(gt=0, lt=0.5)]
    test: Annotated[float, Field(gt=0, lt=0.5)]


class Pool(Section):
    added_share: Annotated[float, Field(ge=0, le=1)]


class Features(Section):
    parsers: dict[Language, Name]
    languages: list[Annotated[Language, _has_entry_in("parsers")]]
    stanza_folder: str  # checked when a step needs it, so that other claims run without
    keep_slips: bool  # those of LFTK 1.0.9, which the paper ran with
    unrated_words: Annotated[
        Literal["skip", "zero"],
        Assumed(
            "A few words are in LFTK's age-of-acquisition list without a rating, which makes a sentence's sum "
            "NaN, and the paper does not say what it did then. `skip` treats them as unlisted.",
            alternatives=["zero"],
        ),
    ]
    vowel_marks: Annotated[
        VowelMarks,
        Assumed(
            "A third of the Arabic sentences have vowel marks, and the paper names no step that removes them. So the "
            "parser reads them, and they count as characters.",
            alternatives=["strip"],
        ),
    ]
    second_parser: dict[Language, Name]  # a spaCy pipeline, with which our control repeats the feature half


class Selection(Section):
    cut: Share
    tie: Annotated[
        Literal["first", "last"],
        Assumed(
            "Some LFTK features are duplicates, so they tie for representative. LFTK's order decides.",
            alternatives=["last"],
        ),
    ]
    seeds: Annotated[
        PositiveInt,
        Assumed("The count depends on the split, so it is judged over this many consecutive seeds."),
    ]


class Classifiers(Section):
    folds: Several
    linear_c: Annotated[list[PositiveFloat], NotEmpty, Assumed(GRID, alternatives=[[0.1, 1.0, 10.0]])]
    forest_trees: Annotated[list[PositiveInt], NotEmpty, Assumed(GRID, alternatives=[[200]])]
    forest_depth: Annotated[list[NonNegativeInt], NotEmpty, Assumed(GRID, alternatives=[[0]])]


class Shap(Section):
    samples: Annotated[
        PositiveInt, Assumed("shap's linear explainer samples feature orders; its default is 1,000 of them.")
    ]


class Borda(Section):
    concepts_per_end: PositiveInt
    tie: Annotated[
        Literal["best-rank", "name"],
        Assumed(
            "Rank 1 is the most important. The paper does not say how equal Borda scores are ordered.",
            alternatives=["name"],
        ),
    ]


class Encoders(Section):
    models: Annotated[
        dict[Language | Literal["multilingual"], Name],
        Assumed(
            "The paper names encoders and not checkpoints. For BERT it does not say cased or uncased.",
            alternatives={"en": ["google-bert/bert-base-cased"]},
        ),
    ]
    languages: list[Annotated[Language, _has_entry_in("models")]]
    roles: list[Role]
    multilingual_only: list[Language]  # these languages' own encoders are left out
    epochs: PositiveInt
    rates: Annotated[list[PositiveFloat], NotEmpty]
    all_rates: dict[Role, bool]
    batch_size: Annotated[
        PositiveInt, Assumed("The paper gives no batch size; 16 is usual for these encoders.", alternatives=[32])
    ]
    precision: Annotated[
        Literal["auto", "float32", "bfloat16"],
        Assumed(
            "The paper gives no precision. `auto` trains in mixed bfloat16 on a GPU or a processor that has the "
            "instructions, and otherwise in float32. Weights, validation and probing are always float32.",
            alternatives=["float32"],
        ),
    ]
    max_tokens: Annotated[int, Field(ge=3, le=512)]
    vowel_marks: Annotated[
        VowelMarks,
        Assumed(
            "The paper names no step that removes Arabic vowel marks, so the tokenizer reads them. AraBERT's authors "
            "strip them first.",
            alternatives=["strip"],
        ),
    ]


class Tcav(Section):
    set_size: Annotated[int, Field(ge=5)]
    random_sets: dict[Language, Several]
    exclude_concept: Annotated[
        bool,
        Assumed(
            "The paper does not say whether a random set may hold sentences of the concept set.", alternatives=[False]
        ),
    ]
    c: Annotated[
        PositiveFloat,
        Assumed("The paper gives no regularisation; scikit-learn's default is C = 1.", alternatives=[0.01, 100.0]),
    ]
    holdout: Annotated[
        float,
        Field(ge=0, le=0.5),
        Assumed(
            "The paper does not say on which sentences a CAV's accuracy is taken. On those that it was fitted "
            "to it is nearly always 1, so this share of both sets is held out. At 0.2 our CAVs are fitted on 80 "
            "and 80 sentences, where the paper's may be fitted on 100 and 100.",
            alternatives=[0.0],
        ),
    ]


class Significance(Section):
    alpha: Share
    one_plot_per: Annotated[
        list[Literal["end", "concept", "level", "layer"]],
        Assumed(
            "The divisor depends on the paper's plots, which we don't have. An empty list puts all of an "
            "encoder's results in one plot, the strictest reading.",
            alternatives=[["concept"]],
        ),
    ]
    zero_variance: Annotated[
        Literal["limit", "untested"],
        Assumed(
            "t is undefined when all scores are equal. `limit` gives p = 0, or p = 1 if they are 0.5.",
            alternatives=["untested"],
        ),
    ]


class Placebos(Section):
    concepts: Annotated[PositiveInt, Assumed("Our control: this many meaningless concepts take the paper's test.")]


class Calibration(Section):
    placebos: Annotated[
        int, Field(ge=19), Assumed("Our test: with N placebo concepts, the smallest p-value is 1 / (N + 1).")
    ]
    random_sets: Annotated[
        PositiveInt, Assumed("Our test is exact for any number of random sets, so it takes few to save time.")
    ]
    trials: Annotated[PositiveInt, Assumed("Our test's power is measured on this many sets of each positive control.")]
    fresh_placebos: Annotated[
        PositiveInt, Assumed("Our test's rate of false alarms is measured on this many further placebos.")
    ]


class ReadabilitySettings(Section):
    split: Split
    pool: Pool
    features: Features
    selection: Selection
    classifiers: Classifiers
    shap: Shap
    borda: Borda
    encoders: Encoders
    tcav: Tcav
    significance: Significance
    placebos: Placebos
    calibration: Calibration
