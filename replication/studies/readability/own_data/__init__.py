"""`probe`: the whole method on a researcher's own corpus."""
