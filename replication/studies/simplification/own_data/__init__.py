"""`measure` and `correlate`: the method on a researcher's own texts."""
