from replication.engine.errors import Unavailable


def calibrated_tests(readability):
    """The paper's tests, with the calibrated p-value beside each."""
    if why := readability["calibration"]["not_testable"]:
        remedy = "see readability.calibration.power and readability.encoders.learned"
        raise Unavailable(f"Not testable: {why}", remedy)
    return readability["calibration"]["tests"]
