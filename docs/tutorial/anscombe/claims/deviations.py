from replication import Deviation

DEVIATIONS = {
    "least-squares": [Deviation("x regressed on y", "anscombe.steps:line", "x.var()", "y.var()")],
}
