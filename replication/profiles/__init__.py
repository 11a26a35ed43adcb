"""The bundled profiles, and reading a profile into settings."""
