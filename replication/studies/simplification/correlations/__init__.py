"""Measures against ratings and metrics, and against each other."""
