"""The study's settings, and the reason for each that fills a gap in the paper. Values are in the profiles."""

from typing import Annotated, Literal

from pydantic import Field

from replication.runtime.sections import Section
from replication.runtime.tasks import Assumed


class Taaled(Section):
    undefined: Annotated[
        Literal["zero", "omit"],
        Assumed("TAALED reports 0 for an index that is undefined, such as MTLD for a text without repeats."),
    ]
    empty_root_ttr: Annotated[
        float,
        Assumed(
            "TAALED 1.4.1 fails on a text with no word of a class, and the paper does not say what such a "
            "text got. The printed root-TTR cells come out when it gets 1.",
            fitted=True,
        ),
    ]


class SimplificationSettings(Section):
    parser: Annotated[
        str,
        Field(min_length=1),
        Assumed("TAALED tags with spaCy's small English pipeline, of an older release."),
    ]
    delta: Annotated[
        Literal["original-simplified", "simplified-original"],
        Assumed("The paper names the difference in both orders. The printed signs follow this one.", fitted=True),
    ]
    ratings: Annotated[
        Literal["raw", "zscore"],
        Assumed("Simplicity-DA has raw ratings and z-scores. The paper describes the raw scale of 0 to 100."),
    ]
    references: Annotated[
        Literal["all", "asset", "turk", "hsplit"],
        Assumed("Simplicity-DA publishes its metrics per reference set. The paper says that it uses them all."),
    ]
    taaled: Taaled
