import numpy as np

from replication.studies.readability.linguistic.attribution import explain_linear


def test_the_linear_explainer_follows_its_seed_and_leaves_the_global_generator_alone():
    random = np.random.default_rng(0)
    rows = random.normal(size=(50, 5)) @ random.normal(size=(5, 5))
    model = random.normal(size=(3, 5)), np.zeros(3)

    np.random.seed(7)
    untouched = np.random.random()
    np.random.seed(7)
    first, again, other = (explain_linear(*model, rows, rows, samples=5, seed=seed).values for seed in (0, 0, 1))
    assert np.random.random() == untouched
    assert np.array_equal(first, again)
    assert not np.allclose(first, other)
