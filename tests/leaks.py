"""Finding corpus text and local paths in a report."""

import re

from replication.engine.executor import Executor
from replication.engine.resolving import Built
from replication.engine.store.store import Store

from .commands import read_report, tasks_of

LOCAL_PATH = re.compile(r"""(?:^|[\s"'=(])(?:/[\w.-]+/|~/|[A-Za-z]:\\)|--profile .*--(?:data|cache) """)
QUOTATION = 7  # words in a row
TEXTS = {
    "readability.corpus": lambda parts: parts["sentences"]["text"],
    "readability.added": lambda parts: parts["texts"],
    "simplification.pairs": lambda parts: parts["texts"][["original", "simplified"]].to_numpy().ravel(),
}


def strings_in(folder):
    """Those of report.json, from which the other files are rendered."""

    def walk(value):
        if isinstance(value, dict):
            yield from walk([item for item in value.items() if item[0] != "png"])
        elif isinstance(value, list | tuple):
            for item in value:
                yield from walk(item)
        elif isinstance(value, str):
            yield value

    return set(walk(read_report(folder)))


def local_paths(strings):
    return [text for text in strings if LOCAL_PATH.search(text)]


def corpus_texts(data, cache, real_only=False):
    """As the studies read them. The small corpus stands in for what the folder lacks."""
    tasks = [task for task in tasks_of("paper", data=data) if task.step in TEXTS]
    (executor := Executor(Store(cache))).run(tasks)
    return [
        text
        for task in tasks
        if isinstance(built := executor.outcomes[task], Built)
        and not (real_only and any(stand_in.blocks_results for stand_in in built.stand_ins))
        for text in TEXTS[task.step](built.artifact)
    ]


def quoted(texts, strings):
    def runs(text):
        words = re.findall(r"[^\W\d]+", text.lower())
        return {tuple(words[start : start + QUOTATION]) for start in range(len(words) - QUOTATION + 1)}

    said = set().union(*map(runs, strings))
    return [text for text in texts if runs(text) & said]
