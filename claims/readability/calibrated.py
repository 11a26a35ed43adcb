from replication.engine.errors import Unavailable


def calibrated_tests(readability):
    """The paper's tests, with the calibrated p-value beside each."""
    if not readability["calibration"]["testable"]:
        raise Unavailable(
            "Not testable: the calibrated threshold is below the smallest p-value that the placebos allow",
            "raise readability.calibration.placebos",
        )
    return readability["calibration"]["tests"]
