"""Each task's function: stored parts in, the steps, parts out. Steps are imported where they are used."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from replication.resources.data import Files
from replication.runtime.errors import UsageError
from replication.runtime.tasks import Parts


def _pairs(texts: pd.DataFrame, targets: pd.DataFrame) -> dict[str, object]:
    from replication.simplification.corpora import SIDES, distinct_texts, name_of

    return {"texts": texts, "names": texts[SIDES].map(name_of), "distinct": distinct_texts(texts), "targets": targets}


def sentence_pairs(files: Files, ratings: str, references: str) -> Parts:
    from replication.simplification.corpora import read_simplicity_da

    paths = files.paths["simplicity_DA.csv"], files.paths["metrics_simplicity_DA.csv"]
    return _pairs(*read_simplicity_da(*paths, ratings, references))


def document_pairs(files: Files, simplicity: str) -> Parts:
    from replication.simplification.corpora import read_d_wikipedia

    texts, targets, ratings = read_d_wikipedia(files.paths["dwiki_final.jsonl"], simplicity)
    return _pairs(texts, targets) | {"ratings": ratings}


def raters(files: Files) -> Parts:
    ratings = pd.read_csv(files.paths["simplicity_DA_ratings.csv"])
    return {"ratings": ratings[["sent_id", "sys_name", "simplicity"]]}


def sentence_overlap(pairs: Parts, files: Files, references: str) -> Parts:
    from replication.simplification.corpora import read_references
    from replication.simplification.metrics.overlap import bleu_and_sari

    originals, sets = read_references(files.paths, references)
    scores = bleu_and_sari(
        (originals[number - 1], text, [lines[number - 1] for members in sets.values() for lines in members])
        for number, text in pairs["texts"][["sent_id", "simplified"]].to_numpy()
    )
    return {"targets": scores, "references": {name: len(members) for name, members in sets.items()}}


def document_overlap(pairs: Parts, splitter: Files) -> Parts:
    from replication.simplification.metrics.bleu import document_bleu
    from replication.simplification.metrics.sari import d_sari
    from replication.simplification.metrics.tokens import punkt

    split = punkt(splitter.paths)
    scores = [
        {
            "BLEU": document_bleu(output, references),
            "D-SARI": d_sari(split(original), split(output), list(map(split, references))),
        }
        for original, output, references in pairs["texts"][["original", "simplified", "references"]].to_numpy()
    ]
    return {"targets": pd.DataFrame(scores)}


def bertscore(pairs: Parts, encoder: Path, layer: int, device: str) -> Parts:
    from replication.simplification.metrics.bertscore import bertscore

    texts = pairs["texts"]
    scores = bertscore(texts["simplified"].tolist(), texts["references"].tolist(), encoder, layer, device)
    return {"targets": pd.DataFrame({"BERTScore_F1": scores})}


def lens(pairs: Parts, file: Path) -> Parts:
    from replication.simplification.corpora import pair_names
    from replication.simplification.exchange import read_scores

    scores = read_scores(file, "pair", pair_names(pairs["texts"])).rename(columns=str.upper)
    if "LENS" not in scores or not scores["LENS"].between(0, 100).all() or scores["LENS"].nunique() < 2:
        raise UsageError(f"{str(file)!r} needs a column 'LENS' that varies within 0 to 100; use `nox -s lens`")
    return {"targets": scores[["LENS"]].reset_index(drop=True), "by_pair": scores["LENS"].to_dict()}


def tool_output(pairs: Parts, file: Path) -> Parts:
    from replication.simplification.exchange import read_scores

    return {"table": read_scores(file, "filename", list(pairs["distinct"]))}


def correlations(pairs: Parts, measures: Parts, scores: Parts, delta: str, draws: int, seed: int) -> Parts:
    from replication.simplification.correlation import correlate, modes
    from replication.simplification.resampling import intervals

    names, targets = pairs["names"], scores["targets"]
    coefficients = [
        correlate(values, targets).merge(intervals(values, targets, names["original"], draws, seed)).assign(mode=mode)
        for mode, values in modes(names, measures["table"], delta).items()
    ]
    return {"coefficients": pd.concat(coefficients, ignore_index=True)}


def measures(pairs: Parts, delta: str, tools: Mapping[str, str], **sources: Parts) -> Parts:
    """All measures side by side, as TOOL:measure. A later source replaces an earlier one's measure of that name."""
    from replication.simplification.correlation import modes

    tables = {source: sources[source]["table"].add_prefix(f"{tool}:") for source, tool in tools.items()}
    chosen = {name.lower(): (name, source) for source, table in tables.items() for name in table}
    table = pd.DataFrame({name: tables[source][name] for name, source in chosen.values()})
    return {"table": table, "sources": dict(chosen.values()), **modes(pairs["names"], table, delta)}


def survey(pairs: Parts, measures: Parts, scores: Parts, draws: int, seed: int) -> Parts:
    from replication.simplification.correlation import correlate
    from replication.simplification.resampling import chance_levels, permutations

    targets, values = scores["targets"], {mode: measures[mode] for mode in ("simp", "delta")}
    orders = permutations(pairs["names"]["original"], draws, seed)
    coefficients = [correlate(table, targets).assign(mode=mode) for mode, table in values.items()]
    return {
        "coefficients": pd.concat(coefficients, ignore_index=True),
        "chance": {mode: chance_levels(table, targets, orders) for mode, table in values.items()},
        "sources": measures["sources"],
    }


def matrices(measures: Parts, dataset: str) -> Parts:
    from replication.runtime.figures import stored
    from replication.simplification.matrices import by_tool, draw, matrix

    parts: dict[str, object] = {}
    for mode in ("simp", "delta"):
        r, title = matrix(measures[mode]), f"Figure 1, {dataset}, {mode}"
        parts[mode] = blocks = by_tool(r)
        parts[f"{mode}-figure"] = stored(title, draw(r, title), blocks)
    return parts
