"""One module per tool whose measures the paper uses."""
