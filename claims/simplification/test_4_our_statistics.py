"""The cells, intervals, chance levels, pairings and Figure 1 of this run, recomputed from their definitions."""

import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from replication import claim, for_each, within
from replication.studies.simplification.correlations import resampling
from replication.studies.simplification.correlations.pairings import Pairing, Sides, diagnose

from .paper import DATASETS, MODES, PANELS, PRINTED_TABLES, sign_of_delta

SOURCE = "Not in the paper"


def noise(rows, columns, seed):
    return pd.DataFrame(np.random.default_rng(seed).normal(size=(rows, columns)))


def weighted_r(x, y, weights):
    """For each column of weights."""
    x, y = (np.asarray(each, float)[:, None] for each in (x, y))
    x, y = (each - (each * weights).sum(axis=0) / weights.sum(axis=0) for each in (x, y))
    return (weights * x * y).sum(axis=0) / np.sqrt((weights * x**2).sum(axis=0) * (weights * y**2).sum(axis=0))


@claim(
    "simplification.correlation.cells",
    kind="method",
    source="Tables 1 to 4",
    needs=["pairs", "overlap", "norms", "correlations"],
    checks=["correlations", "tool-correlations"],
)
class TestCells:
    """A cell is r between a measure of each row's texts and that row's target. Its interval is the central 95% of a
    bootstrap over originals."""

    def test_copies_of_a_row_do_not_narrow_the_interval(self):
        values, targets, originals = noise(100, 1, seed=0), noise(100, 1, seed=1), pd.Series(range(100))
        once = resampling.intervals(values, targets, originals, 500, seed=0)
        copied = resampling.intervals(*(pd.concat([each] * 5) for each in (values, targets, originals)), 500, seed=0)
        np.testing.assert_allclose(copied[["low", "high"]], once[["low", "high"]])
        assert (once["high"] - once["low"]).item() == pytest.approx(2 * 1.96 / 100**0.5, rel=0.2)

    @pytest.mark.parametrize(
        "scores",
        [
            pytest.param(scores, id=f"{dataset}-{scores}", marks=within(dataset=dataset, scores=scores, family="norms"))
            for dataset, scores in [("simplicity-da", "pairs"), ("d-wikipedia", "pairs"), ("d-wikipedia", "overlap")]
        ],
    )
    def test_this_run(self, simplification, row, scores):
        names, words = simplification["pairs"]["names"], simplification["norms"]["table"]["Word Count"]
        cells = simplification["correlations"]["coefficients"].query("measure == 'Word Count'")
        targets = simplification[scores]["targets"]
        original, simplified = (words[names[side]].to_numpy() for side in ("original", "simplified"))
        values = {"simp": simplified, "delta": sign_of_delta(row) * (original - simplified)}
        weights = resampling.bootstrap_weights(
            names["original"], row.assumed("simplification.bootstrap"), row.assumed("seed")
        )
        assert len(cells) == len(MODES) * targets.shape[1]
        for cell in cells.itertuples():
            assert (cell.r, cell.p) == pytest.approx(tuple(stats.pearsonr(values[cell.mode], targets[cell.target])))
            with np.errstate(invalid="ignore"):
                drawn = weighted_r(values[cell.mode], targets[cell.target], weights)
            assert [cell.low, cell.high] == pytest.approx(np.nanquantile(drawn, [0.025, 0.975]), abs=0.002)


@claim("simplification.correlation.permutations", kind="method", source=SOURCE, needs=["pairs", "measures", "survey"])
class TestPermutations:
    """The chance level is the 95th percentile of the largest |r|, when originals trade their targets."""

    def test_the_rows_of_an_original_move_together(self):
        originals = pd.Series(list("abcabcddd"))
        orders = resampling.permute(originals, 50, seed=0)
        for order in orders.T:
            assert sorted(order) == list(range(9))
            assert (originals[order].groupby(originals.to_numpy()).nunique() == 1).all()
        assert set(orders[0]) == set(range(6))

    def test_the_best_of_many_independent_measures(self):
        orders = resampling.permute(pd.Series(range(400)), 500, seed=0)
        levels = resampling.chance_levels(noise(400, 100, seed=0), noise(400, 1, seed=1), orders)
        assert levels[0] == pytest.approx(3.47 / 400**0.5, rel=0.04)  # the normal quantile under Sidak's correction

    @within(dataset="d-wikipedia", scores="pairs")
    def test_this_run(self, simplification, row):
        pairs, survey, values = simplification["pairs"], simplification["survey"], simplification["measures"]["delta"]
        originals, targets, seed = pairs["names"]["original"], pairs["targets"][["meaning"]], row.assumed("seed")
        orders = resampling.permute(originals, row.assumed("simplification.permutations"), seed)
        assert survey["chance"]["delta"]["meaning"] == pytest.approx(
            resampling.chance_levels(values, targets, orders)["meaning"]
        )
        weights = resampling.bootstrap_weights(originals, row.assumed("simplification.bootstrap"), seed)
        limits = survey["coefficients"].query("mode == 'delta' and target == 'meaning'")[["least", "most"]]
        np.testing.assert_allclose(
            limits, resampling.simultaneous_intervals(values, targets, weights)[["least", "most"]], atol=1e-9
        )


@claim("simplification.correlation.metrics", kind="method", source=SOURCE, needs=["pairs", "metrics-and-ratings"])
@within(dataset="simplicity-da", scores="pairs")
def test_metrics_and_ratings(simplification):
    """Each metric is correlated with each rating, inside its interval."""
    r, cells = simplification["pairs"]["targets"].corr(), simplification["metrics-and-ratings"]["coefficients"]
    stated = PRINTED_TABLES.values["simplicity-da"]
    expected = {
        (metric, rating): r.loc[metric, rating] for metric in stated["comes_with"] for rating in stated["criteria"]
    }
    assert cells.set_index(["measure", "target"])["r"].to_dict() == pytest.approx(expected)
    assert cells["r"].abs().between(cells["least"], cells["most"]).all()


@claim(
    "simplification.correlation.pairing-search", kind="method", source=SOURCE, needs=["pairs", "measures", "pairing"]
)
class TestPairingSearch:
    """Our search finds a planted pairing, clears a panel that is aligned, and finds nothing in unrelated values."""

    distinct, simplified = noise(60, 6, seed=0).to_numpy(), noise(300, 6, seed=1).to_numpy()
    sides = Sides("delta", distinct.repeat(5, axis=0), simplified, np.arange(0, 300, 5))
    target = noise(300, 1, seed=2)[0]

    def printed(self, values):
        return pd.DataFrame(values).corrwith(self.target).round(3)

    def test_a_planted_shift(self):
        found = diagnose(self.sides, self.target, self.printed(self.distinct[1:] - self.simplified[1:60]))
        assert (found.is_affected, found.best, found.n, found.p) == (True, Pairing(1, 1, distinct=True), 59, 1 / 200)
        assert found.cells["matches"].all()

    def test_only_the_first_two_cells_choose(self):
        aligned, shifted = self.sides.original - self.simplified, self.distinct[1:] - self.simplified[1:60]
        printed = pd.concat([self.printed(aligned)[:2], self.printed(shifted)[2:]])
        found = diagnose(self.sides, self.target, printed)
        assert (found.best, found.cells["finder"].tolist()) == (Pairing(), [True, True, False, False, False, False])

    def test_an_aligned_panel(self):
        found = diagnose(self.sides, self.target, self.printed(self.sides.original - self.simplified))
        assert (found.is_affected, found.is_significant, found.best) == (False, True, Pairing())

    @pytest.mark.parametrize("predicted", [None, Pairing(1, 1, distinct=True)], ids=["searched", "predicted"])
    def test_unrelated_values(self, predicted):
        assert not diagnose(self.sides, self.target, self.printed(noise(300, 6, seed=3)), predicted).is_affected

    @within(dataset="d-wikipedia", scores="pairs")
    def test_this_run(self, simplification):
        pairs, measures, made = simplification["pairs"], simplification["measures"], simplification["pairing"]
        table, sources, names = measures["table"], measures["sources"], pairs["names"]
        for name, search in made["searches"].items():
            panel, cells = PANELS[name], made[f"cells-{name}"]
            columns = [PRINTED_TABLES.locate_among_all(variable, sources) for variable in cells.index]
            assert cells["printed"].to_dict().items() <= panel.cells.items()
            assert (cells["matches"] == ((cells["best"] - cells["printed"]).abs() <= 0.005)).all()
            for column, pairing in {"aligned": Pairing(), "best": Pairing(*search["pairing"])}.items():
                originals = names["original"].drop_duplicates() if pairing.distinct else names["original"]
                original, simplified = (
                    table.loc[side, columns].reset_index(drop=True) for side in (originals, names["simplified"])
                )
                values = simplified.rename(index=lambda at, by=pairing.simplified: at - by)
                if panel.mode == "delta":
                    values = original.rename(index=lambda at, by=pairing.original: at - by) - values
                with np.errstate(all="ignore"):
                    r = values.corrwith(pairs["targets"][panel.target]).to_numpy()
                known = cells[column].notna().to_numpy()
                np.testing.assert_allclose(cells[column][known], r[known], atol=1e-7, err_msg=f"{name} {column}")


@claim("simplification.figure1.blocks", kind="method", source="Figure 1", needs=["measures", "matrices"])
@pytest.mark.parametrize("mode", MODES)
@for_each(dataset=DATASETS)
def test_blocks(simplification, mode):
    """Figure 1's numbers are Pearson's r between this dataset's measures, in this mode."""
    values, made = simplification["measures"][mode], simplification["matrices"]
    blocks = pd.read_csv(io.StringIO(made[f"{mode}-figure"]["csv"])).set_index(["tool", "with"])
    sizes = values.filter(regex="^textstat:").corr().abs().dropna(how="all").dropna(axis=1, how="all").to_numpy()
    own = sizes[~np.eye(len(sizes), dtype=bool)]
    assert blocks.loc[("textstat", "textstat")].tolist() == pytest.approx([own.mean(), len(own)], abs=1e-3)
    if not values.isna().any(axis=None):  # the means fill in what is undefined, and the figure leaves it out
        assert made[mode]["all"][0] == pytest.approx(np.average(blocks["mean"], weights=blocks["pairs"]), abs=1e-3)
