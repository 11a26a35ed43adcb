"""The run's own fine-tuned encoder, for claims that put their own questions to it."""


def tuned_model(readability):
    from replication.studies.readability.neural import encoders

    return encoders.restore(readability["encoder"]["config"], readability["encoder"]["weights"], "cpu")
