"""A small report with one of everything, made by the real harness."""

from replication.engine.errors import Unavailable
from replication.engine.tasks import Assumed, Setting, StandIn
from replication.harness.outline import Outline, Sentence
from replication.harness.provenance import record_run
from replication.harness.records import DeviationRecord, Report, ResultPart, Table
from replication.report import folder

from .toy import check, task

MARKUP = '</script><img src=x onerror="document.title=1">'

CLAIMS = rf"""
import pandas as pd
from replication.harness.records import PrintedPanel
from replication.harness.records import Revisit

MARKUP = {MARKUP!r}
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="

@claim("toy.count", kind="result", source="Section 2")
def test_count(row):
    "There are <script>8</script> | *rows*."
    row.show(note=MARKUP)
    row.attach(MARKUP, pd.DataFrame({{MARKUP: [MARKUP]}}))
    row.attach_figure({{"title": MARKUP, "png": DOT, "csv": "a,b\n1,2\n"}})
    row.compare(7, 8, Exactly())

def panel(name):
    return PrintedPanel("Table 1", "Some correlations.", name, f"Panel {{name}}", "r")

@claim("toy.table.a", kind="result", source="Table 1a", panel=panel("1a"))
@pytest.mark.parametrize("name", ["length", "rarity", MARKUP])
def test_a(row, name):
    "Panel a is as printed."
    ours, printed = {{"length": (-0.4, 0.4), "rarity": (0.2, 0.2), MARKUP: (0.12, 0.1)}}[name]
    row.compare(ours, printed, Correlation(True))

@claim("toy.table.b", kind="result", source="Table 1b", panel=panel("1b"))
def test_depth(row):
    "Panel b is as printed."
    row.compare(0.3, 0.1, Correlation(True))

@claim("toy.reversed", kind="control", source="Table 1")
def test_reversed(row):
    "The scale runs upwards."
    row.revisits = Revisit(claim="toy.table.a", row="length", how="scale reversed")
    row.compare(0.401, -0.4, Correlation(True), "Length comes out on a reversed scale.")

@claim("toy.ours", kind="method", source="Section 3")
def test_ours():
    "It works."
    assert False, "\x1b[31m<b>"

@claim("toy.small", kind="result", source="Abstract", needs=["small"])
def test_small(results, row):
    "It is 7."
    row.compare(results["small"]["value"], 7, Exactly())

@claim("toy.absent", kind="result", source="Section 9", needs=["absent"])
def test_absent(results, row):
    "It is 7."
    row.compare(results["absent"]["value"], 7, Exactly())
"""

OUTLINE = Outline(
    conclusion="small",
    limits="We lack the appendix.",
    sections={"Abstract": ["small"], "Data": ["count", "ours"], "Results": ["table", "reversed"], "Empty": ["none"]},
    questions={"count": "Where is the eighth row?", "small": "Is it really 7?"},
    sentences=[
        Sentence(paragraph="Section 2", number=1, find="eight long rows", claims=["count"]),
        Sentence(paragraph="Section 2", number=2, find="we chose", uncheckable="a reason for a choice"),
        Sentence(paragraph="Section 2", number=3, find="took a week", unchecked="we kept no time"),
    ],
)


def publish_toy_report(scratch):
    size = Setting("size", 1, Assumed("The paper gives no size.", fitted=True), StandIn("size", "smaller"))
    tasks = [task("small", settings={"size": size}), task("absent", left_out=Unavailable("Gone", "find it"))]
    claims, executor = check(scratch, CLAIMS, tasks)
    for claim in claims:
        claim.rerun = f"rerun {claim.id}"
    planted = [DeviationRecord(name="off by one", caught=True, detail="by test_ours")]
    claims = [claim.with_deviations(planted) if claim.kind == "method" else claim for claim in claims]
    run = record_run("run", None, "quick", {"seed": Setting("seed", 0)}, {"toy": "A toy paper"}, executor, started=0)
    (out := scratch / "out").mkdir()
    claims[-1].rows[0].about = ["Welsh", "tiny-bert"]
    scores = Table(title="Scores", columns=["model", "r"], rows=[["=a_1 & 5% [b]", -0.5]])
    results = {
        "toy": [ResultPart(heading="Welsh", summary=["It scores."], shown=[scores], stand_ins=["size: smaller"])]
    }
    folder.publish(Report(run=run, outlines={"toy": OUTLINE}, results=results, claims=claims), out)
    return out
