"""The study's settings, and the reason for each that fills a gap in the paper. Values are in the profiles."""

from typing import Annotated, Literal

from pydantic import Field

from replication.engine.sections import OptionalPath, Section
from replication.engine.tasks import Assumed


class Taaled(Section):
    empty_root_ttr: Annotated[
        float,
        Assumed(
            "TAALED 1.4.1 fails on a text with no word of a class, and the paper does not say what such a "
            "text got. The printed root-TTR cells come out when it gets 1.",
            fitted=True,
            alternatives=[0.0],
        ),
    ]


class Taaco(Section):
    skip_repeats: Annotated[
        bool, Assumed("TAACO's search counts a connective that is doubled only once.", alternatives=[False])
    ]
    fewest_words: Annotated[
        int,
        Field(ge=0),
        Assumed(
            "TAACO skips a text of one word. The printed cells come out when its indices count as undefined.",
            fitted=True,
            alternatives=[0],
        ),
    ]


class Taales(Section):
    separators: Annotated[
        str,
        Assumed(
            "TAALES's tokeniser is not published. The printed word counts come out when these characters and "
            "spaces separate words, and apostrophes at a word's edge go.",
            fitted=True,
            alternatives=['.!?,:;"()[]{}—…'],
        ),
    ]
    skip_after_hit: Annotated[
        bool,
        Assumed(
            "Concreteness over all words skips the word after each listed one, as the library of TAALES's author "
            "does. The printed cells come out only so.",
            fitted=True,
            alternatives=[False],
        ),
    ]
    neighbours_among: Annotated[
        Literal["all", "tested"],
        Assumed(
            "The English Lexicon Project counts a word's neighbours among the 40,481 words that it tested, or among "
            "all its 79,672. The printed cells come out with all.",
            fitted=True,
            alternatives=["tested"],
        ),
    ]
    og_n_h_slip: Annotated[
        bool,
        Assumed(
            "The paper prints the same r for OG_N_H and Freq_N_OGH three times, so we take TAALES to give the "
            "second's values under both names.",
            fitted=True,
            alternatives=[False],
        ),
    ]
    root_depth: Annotated[
        int,
        Field(ge=0, le=1),
        Assumed(
            "TAALES's WordNet tables are not published. Of the readings tried, the closest to the printed cells "
            "takes the shortest path as the first, counts its nodes, follows instances, "
            "and takes in base forms, proper nouns and auxiliaries.",
            fitted=True,
            alternatives=[0],
        ),
    ]


class Bertscore(Section):
    run: bool
    model: Annotated[str, Field(min_length=1), Assumed("The code that comes with D-Wikipedia uses roberta-large.")]
    layer: Annotated[int, Field(ge=1), Assumed("bert-score's own choice for roberta-large is layer 17.")]
    reading: Annotated[
        Literal["best-reference", "in-order"],
        Assumed(
            "A row gets the score of its best reference. D-Wikipedia's script lists a score for each reference and "
            "then reads one for each row, so `in-order` gives later rows the scores of earlier ones.",
            alternatives=["in-order"],
        ),
    ]


class Outputs(Section):
    """Paths of CSV files that the real tools wrote. Empty is none."""

    taales: OptionalPath
    taassc: OptionalPath
    taaco: OptionalPath
    lens: OptionalPath


class SimplificationSettings(Section):
    parser: Annotated[
        str,
        Field(min_length=1),
        Assumed("TAALED and TAACO tag with spaCy's small English pipeline, of an older release."),
    ]
    delta: Annotated[
        Literal["original-simplified", "simplified-original"],
        Assumed(
            "The paper names the difference in both orders. The printed signs follow this one.",
            fitted=True,
            alternatives=["simplified-original"],
        ),
    ]
    ratings: Annotated[
        Literal["raw", "zscore"],
        Assumed(
            "Simplicity-DA has raw ratings and z-scores. The paper describes the raw scale of 0 to 100.",
            alternatives=["zscore"],
        ),
    ]
    references: Annotated[
        Literal["all", "asset", "turk", "hsplit"],
        Assumed(
            "Simplicity-DA publishes its metrics per reference set. The paper says that it uses them all, "
            "and counts 12, which is nearest to ASSET's 10.",
            alternatives=["asset"],
        ),
    ]
    simplicity: Annotated[
        Literal["simplicity-overall", "simplicity-word", "simplicity-sent"],
        Assumed(
            "D-Wikipedia has three ratings of simplicity. The printed cells follow this one.",
            fitted=True,
            alternatives=["simplicity-word", "simplicity-sent"],
        ),
    ]
    undefined: Annotated[
        Literal["zero", "omit"],
        Assumed(
            "The tools report 0 for an index that is undefined, such as MTLD for a text without repeats.",
            alternatives=["omit"],
        ),
    ]
    bootstrap: Annotated[int, Field(ge=1), Assumed("Our intervals come from this many draws of originals.")]
    permutations: Annotated[int, Field(ge=1), Assumed("Our chance levels come from this many permutations.")]
    taaled: Taaled
    taaco: Taaco
    taales: Taales
    bertscore: Bertscore
    outputs: Outputs
