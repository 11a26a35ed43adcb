"""TCAV, and the tests of its scores."""
