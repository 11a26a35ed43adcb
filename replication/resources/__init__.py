"""Pinned data, parsers and models."""
