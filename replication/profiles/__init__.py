"""The bundled profiles, reading a profile into settings, and what it costs to run."""
