from replication.engine.errors import Unavailable


def require_power(readability):
    """Before a row rests on what our test did not confirm. What it did confirm stands without power."""
    if why := readability["calibration"]["not_testable"]:
        remedy = "see readability.calibration.power and readability.encoders.learned"
        raise Unavailable(f"Not testable: {why}", remedy)
