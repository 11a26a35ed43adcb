"""The automatic metrics of simplification."""
