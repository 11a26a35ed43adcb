"""Trains small Stanza models, for a machine that can't get the published ones. Not part of the wheel."""
