"""The run's own fine-tuned encoder, for claims that put their own questions to it."""


def tuned_model(readability):
    from replication.studies.readability.neural import vocabulary

    return vocabulary.tuned_network(readability["encoder"], readability.resource("tokens", "model"), "cpu")
