"""Readability Measures and Automatic Text Simplification: In the Search of a Construct."""
