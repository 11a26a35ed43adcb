"""The run's own fine-tuned encoder, for claims that put their own questions to it."""

import copy

_LATEST = {}  # restoring it takes longer than most of these claims


def tuned_model(readability):
    from replication.studies.readability.neural import vocabulary

    tuned, folder = readability["encoder"], readability.resource("tokens", "model")
    if (key := (tuned.checksum, folder)) not in _LATEST:
        _LATEST.clear()
        _LATEST[key] = vocabulary.tuned_network(tuned, folder, "cpu")
    return copy.deepcopy(_LATEST[key])
