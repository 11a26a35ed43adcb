"""The papers' claims as tests: one folder per study, one file per section of its paper."""
