"""Renders report.json as HTML, Markdown and JUnit. Knows no paper."""
