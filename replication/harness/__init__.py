"""Claims, verdicts, tolerances and the pytest plugin. Knows no paper."""
