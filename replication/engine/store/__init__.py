"""The artifact cache."""
