"""Wong and Tanner, arXiv 2609.10792: one module per step, wired by `study`."""
