"""The steps that read the corpora and divide them."""

from pathlib import Path

from replication.engine.steps import Context, step
from replication.engine.tasks import Find, Finder, Parts
from replication.resources.files import find_file
from replication.resources.pins import Files, pinned
from replication.resources.printed import printed_values
from replication.studies.readability.data.corpus import read_added, read_readme, read_small
from replication.studies.readability.data.pool import concept_pool
from replication.studies.readability.data.repeats import recurring
from replication.studies.readability.scopes import PER_LANGUAGE

ADDED_CORPUS = {"en": "cefr-sp", "ar": "dares"}
SPLIT = ["split.validation", "split.test", "seed"]


def added_corpus(context: Context) -> Find | None:
    name = ADDED_CORPUS.get(context.scope["language"])
    return pinned(name)(context) if name else None


def pool_settings(context: Context) -> list[str]:
    """A pool with nothing added does not rest on the share that is taken."""
    return ["seed", "pool.added_share"] if context.scope["language"] in ADDED_CORPUS else ["seed"]


@step(per=PER_LANGUAGE, resources={"files": pinned("readme-{language}")}, libraries=["openpyxl"])
def corpus(files: Files, language: str) -> Parts:
    if files.small:
        return {"sentences": read_small(files.paths["readability.toml"], language)}
    return {"sentences": read_readme(files.paths.values())}


def authors_split(context: Context) -> Find | None:
    path = printed_values(context.study)["authors_split"].get(language := context.scope["language"])
    return Finder(find_file, (f"authors' split ({language})", Path(path), True)) if path else None


@step(per=PER_LANGUAGE, settings=SPLIT, resources={"authors": authors_split})
def split(corpus: Parts, validation: float, test: float, seed: int, authors: Path | None = None) -> Parts:
    from replication.studies.readability.data import given_split, splitting

    sentences = corpus["sentences"]
    if authors:
        parts = given_split.read_split(authors, sentences["text"])
    else:
        parts = splitting.split(sentences["level"].to_numpy(), validation, test, seed)
    return {part: sentences.iloc[rows] for part, rows in parts.items()}


@step(per=PER_LANGUAGE, resources={"files": added_corpus}, libraries=["openpyxl"])
def added(files: Files | None = None) -> Parts:
    return {"texts": read_added(files.paths.values()) if files else []}


@step(per=PER_LANGUAGE, settings=pool_settings)
@step("whole-pool", per=PER_LANGUAGE, settings=["seed"])
def pool(split: Parts, added: Parts, seed: int, added_share: float = 1.0) -> Parts:
    return {"sentences": concept_pool(split["train"]["text"].tolist(), added["texts"], added_share, seed)}


@step(per=PER_LANGUAGE, settings=[*SPLIT, "selection.seeds"])
def repeats(corpus: Parts, added: Parts, validation: float, test: float, seed: int, seeds: int) -> Parts:
    splits = [split(corpus, validation, test, seed + offset) for offset in range(seeds)]
    counts = [recurring(each["test"]["text"], [*each["train"]["text"], *added["texts"]]) for each in splits]
    return {"counts": counts, "test_sentences": len(splits[0]["test"])}
